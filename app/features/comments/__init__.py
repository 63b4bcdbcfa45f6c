"""Shows and edits a document's comments."""
