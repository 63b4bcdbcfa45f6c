"""What lasts between launches, other than the tabs."""
