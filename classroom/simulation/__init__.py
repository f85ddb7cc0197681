"""A made-up class on the sample reading, driven through the real services."""
