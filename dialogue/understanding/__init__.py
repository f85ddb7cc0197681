"""The first step: what a student is doing in a message. No later step decides by its wording."""
