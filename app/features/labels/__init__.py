"""Honours three parts of a LifeViewer script: its labels, and the view and the speed to open with."""
