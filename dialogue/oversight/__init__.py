"""What instructors see of the panel's work."""
