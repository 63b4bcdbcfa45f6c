"""The compiled loop that takes a soup from its hash to its census. `layout` explains its memory."""
