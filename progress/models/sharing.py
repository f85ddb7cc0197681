from django.db import models


class SharedTranscript(models.Model):
    """The session began while its course shared transcripts, and its page has said so from the start."""

    session = models.OneToOneField(
        "dialogue.Session", models.CASCADE, primary_key=True, related_name="sharing"
    )

    def __str__(self) -> str:
        return f"Session {self.session_id}"
