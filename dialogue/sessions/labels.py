"""The words that pages use for the engine's terms."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from dialogue.engine.meaning import Verdict
from dialogue.engine.state import Pace


@dataclass(frozen=True)
class IntentLabel:
    chip: Promise | str  # as the student would say it
    noun: Promise | str


CHIPS = {
    "clarification": IntentLabel(_("I don't understand"), _("a request to explain")),
    "example_request": IntentLabel(_("Give me an example"), _("a request for an example")),
    "objection": IntentLabel(_("I disagree"), _("an objection")),
    "depth_request": IntentLabel(_("Go deeper"), _("a request to go deeper")),
    "summary_request": IntentLabel(_("Sum it up"), _("a request for a summary")),
    "topic_pivot": IntentLabel(_("Another topic"), _("a change of topic")),
}
INTENT_LABELS = CHIPS | {"other": IntentLabel(_("Just a remark"), _("a remark"))}

VERDICTS = {
    Verdict.RIGHT: _("Right"),
    Verdict.PARTLY: _("Partly right"),
    Verdict.WRONG: _("Not as the reading has it"),
    Verdict.UNSETTLED: _("Not judged"),
}

PACES = {Pace.QUICK: _("Quick"), Pace.STANDARD: _("Standard"), Pace.FULL: _("Full panel")}
