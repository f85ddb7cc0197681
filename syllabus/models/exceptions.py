from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _


class OtherTerms(models.Model):
    """Other terms for one student or one section, on an assignment or a check. What is empty stays as set."""

    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    section = models.ForeignKey("courses.Section", models.CASCADE, null=True, related_name="+")
    opens_at = models.DateTimeField(_("opens"), null=True, blank=True)
    excused = models.BooleanField(_("excused"), default=False)

    work_id: int
    TERMS: tuple[str, ...]  # the fields that stand in for the work's own

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(fields=["work", "student"], name="one_%(class)s_per_student"),
            models.UniqueConstraint(fields=["work", "section"], name="one_%(class)s_per_section"),
            models.CheckConstraint(
                condition=models.Q(student=None) ^ models.Q(section=None), name="%(class)s_is_for_one"
            ),
        ]

    def __str__(self) -> str:
        return str(self.student or self.section)

    @property
    def who(self) -> str:
        """As a form names them."""
        return f"section-{self.section_id}" if self.section_id else f"student-{self.student_id}"

    @property
    def terms(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in self.TERMS}
        return {
            name: value for name, value in values.items() if value not in (None, "") and value is not False
        }
