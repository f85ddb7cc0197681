"""What those who teach see of a class, and the small rows that it is read from."""
