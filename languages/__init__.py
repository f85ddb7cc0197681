"""What every app needs to speak another language. docs/translating.md has the whole picture."""
