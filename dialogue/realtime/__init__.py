"""The socket of a session."""
