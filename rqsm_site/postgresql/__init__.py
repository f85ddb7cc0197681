"""The site's database backend for PostgreSQL."""
