"""A page to revise from, made with no language model."""
