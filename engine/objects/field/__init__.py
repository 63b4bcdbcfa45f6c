"""The compiled field, which runs a small scene until it has settled. `layout` explains its memory."""
