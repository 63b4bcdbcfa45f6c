"""Holds the device for any card that has a Vulkan, Metal or Direct3D 12 driver."""
