"""The panel at work in a session: the four steps, joined to the database and the language model."""
