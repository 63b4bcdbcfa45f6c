"""The catalogue of named patterns, the index of what files hold, and the language that searches both."""
