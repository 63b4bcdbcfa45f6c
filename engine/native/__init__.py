"""Holds the tools that all compiled code shares. Raw memory has no bounds checks, so callers validate first."""

from engine.native.compiling import has_loaded, inline, kernel, load_kernels, recursive_kernel
