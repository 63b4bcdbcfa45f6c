"""The stepper that runs on a graphics card. docs/gpu.md describes how its parts fit together."""
