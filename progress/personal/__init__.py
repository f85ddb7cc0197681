"""A person's own data: take a copy of it, or erase it."""
