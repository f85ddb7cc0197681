from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Card(models.Model):
    """A review card. One made from a miss shows an answer, so pages read cards through `cards_of`."""

    class Origin(models.IntegerChoices):
        """In the order in which new cards are introduced."""

        MISS = 1, _("A question you missed")
        TURN = 2, _("A turn you saved")
        TERM = 3, _("A key term")
        MARK = 4, _("Your highlight")

    student = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="cards", db_index=False
    )
    reading = models.ForeignKey("documents.Reading", models.CASCADE, related_name="cards")
    unit = models.CharField(max_length=16)  # UnitText.id
    origin = models.PositiveSmallIntegerField(choices=Origin)
    subject = models.CharField(max_length=200)  # which question, turn, term or highlight
    answer = models.ForeignKey("assessment.Answer", models.CASCADE, null=True, related_name="cards")
    front = models.TextField()  # plain text
    back = models.TextField()  # Markdown
    removed = models.BooleanField(default=False)  # the row stays, so that the card is not made again
    created_at = models.DateTimeField(default=timezone.now)

    memory = models.JSONField(null=True)  # FSRS's state, from the first review on
    due_at = models.DateTimeField(null=True)
    review_count = models.PositiveIntegerField(default=0)
    introduced_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["student", "reading", "origin", "subject"], name="one_card_per_subject"
            )
        ]

    def __str__(self) -> str:
        return self.front


class CardReview(models.Model):
    class Rating(models.IntegerChoices):
        AGAIN = 1, _("Forgot")
        HARD = 2, _("Hard")
        GOOD = 3, _("Good")
        EASY = 4, _("Easy")

    card = models.ForeignKey(Card, models.CASCADE, related_name="reviews")
    rating = models.PositiveSmallIntegerField(choices=Rating)
    reviewed_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.get_rating_display()
