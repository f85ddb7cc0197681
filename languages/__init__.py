"""What every app needs to speak another language. docs/reference/translating.md has the whole picture."""
