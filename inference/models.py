from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class ModelCall(models.Model):
    """What one call to the language model cost. It keeps no words.

    The ids are plain integers: this app knows no other, and a bill outlives the course that ran it up.
    """

    time = models.DateTimeField(_("time"), default=timezone.now, db_index=True)
    course_id = models.BigIntegerField(_("course"), null=True, blank=True)
    student_id = models.BigIntegerField(_("student"), null=True, blank=True)
    session_id = models.BigIntegerField(_("session"), null=True, blank=True)
    purpose = models.CharField(_("purpose"), max_length=40)
    mode = models.CharField(_("mode"), max_length=20, blank=True)  # the session's, at the time
    model = models.TextField(_("model"), blank=True)
    built_in = models.BooleanField(_("built-in model"), default=False)  # then no budget counts it
    input_tokens = models.PositiveBigIntegerField(_("input tokens"), default=0)
    cached_tokens = models.PositiveBigIntegerField(_("cached tokens"), default=0)
    output_tokens = models.PositiveBigIntegerField(_("output tokens"), default=0)
    estimated = models.BooleanField(_("tokens are estimated"), default=False)
    latency = models.FloatField(_("seconds"), default=0)
    time_to_first_token = models.FloatField(_("seconds to first token"), null=True, blank=True)
    outcome = models.CharField(_("outcome"), max_length=20)

    class Meta:
        verbose_name = _("model call")
        verbose_name_plural = _("model calls")
        ordering = ["-time"]
        indexes = [models.Index(fields=["course_id", "time"]), models.Index(fields=["student_id", "time"])]

    def __str__(self) -> str:
        return f"{self.purpose}: {self.outcome}"
