"""What the studio calls each field of a panel, and how it explains it.

The forms and the list of changes are built from these tables: a field of roles.spec is editable once it
has an entry here. Its type and limits come from the spec.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from roles.validation import Problem

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Entry:
    label: "StrOrPromise"
    help: "StrOrPromise" = ""
    control: str = ""  # "paragraph", "words" or "colour", where the field's type does not say enough
    choices: "Mapping[str, StrOrPromise] | None" = None
    needs_model: bool = False


@dataclass(frozen=True)
class Group:
    title: "StrOrPromise"
    entries: dict[str, Entry]
    help: "StrOrPromise" = ""


INTENTS = {
    "clarification": Entry(_("Is confused"), _("“I don't understand.”")),
    "objection": Entry(_("Objects"), _("“I disagree.”")),
    "topic_pivot": Entry(_("Changes the topic"), _("“Can we go to the methods?”")),
    "depth_request": Entry(_("Wants more depth"), _("“Tell me more.”")),
    "example_request": Entry(_("Wants an example"), _("“Give me an example.”")),
    "summary_request": Entry(_("Wants a summary"), _("“Sum it up.”")),
}
EXAMPLE_INTENTS = {**INTENTS, "other": Entry(_("Means none of these"), _("“Thanks, that helps.”"))}

SECTIONS = {
    "introduction": Entry(_("Introduction"), _("Also an overview or background")),
    "body": Entry(_("Main text"), _("Whatever is none of the others")),
    "methodology": Entry(_("Methods"), _("Also an approach or implementation")),
    "technical": Entry(_("Technical"), _("Mostly formulae or code")),
    "conclusion": Entry(_("Conclusion"), _("Also a summary")),
}

AFFINITIES = {
    **{section: entry.label for section, entry in SECTIONS.items()},
    "definitions": _("Defines terms"),
    "arguments": _("Argues a point"),
    "transitions": _("Turns to a new part"),
    "abstract": _("Abstract"),
    "theoretical": _("Theoretical"),
    "nuanced": _("Hedged or nuanced"),
    "exceptions": _("Makes exceptions"),
    "examples": _("Gives examples"),
    "complex": _("Hard to read"),
}

MOVES = {
    "explain": _("Explain: quote the terms that a unit defines or relies on"),
    "challenge": _("Challenge: quote its strongest claim and ask about its limits"),
    "summarize": _("Sum up: quote its three to five central sentences"),
    "exemplify": _("Illustrate: quote its examples, or the nearest elsewhere"),
    "contrast": _("Contrast: quote its distinctions and exceptions"),
}

DUTIES = {
    "corrector": Entry(
        _("Corrects mistakes"), _("Answers when a student states a view, and says whether it is right.")
    ),
    "chair": Entry(
        _("Chairs the panel"), _("Speaks for the panel as a whole, and rules on points of order.")
    ),
}

TRAITS = {
    "acclamation": Entry(_("Acclamation"), _("Backs the speaker up from the text")),
    "objection": Entry(_("Objection"), _("Raises a limit or contrast that was left out")),
    "procedural": Entry(_("Point of order"), _("Asks the chair for a ruling")),
    "emotional": Entry(_("Emotion"), _("Reacts to a striking claim")),
    "collective": Entry(_("Chorus"), _("Speaks together with its faction")),
}
CRIES = {
    "acclamation": Entry(_("Acclamation"), _("“Hear, hear!”")),
    "objection": Entry(_("Objection"), _("“Not so fast!” A chorus that dissents uses these too.")),
    "procedural": Entry(_("Point of order"), _("“Point of order!”")),
    "emotional": Entry(_("Emotion"), _("“Remarkable!”")),
    "collective": Entry(_("Chorus"), _("Several roles in approval: “Hear, hear!”")),
    "upheld": Entry(_("The chair upholds a point"), _("“Upheld.”")),
    "overruled": Entry(_("The chair overrules a point"), _("“Overruled.”")),
}
REGISTERS = {
    "collegial": _("Collegial: the roles advise"),
    "debate": _("Debate: the roles argue hard, against claims and never the student"),
}
RELATIONSHIPS = _("Relationships")

MODE = {
    "name": Entry(_("Name")),
    "description": Entry(_("Description"), _("One sentence on what it does for the student.")),
    "lead": Entry(_("Led by"), _("The one role that speaks in this mode.")),
    "intent": Entry(
        _("The role that fits best"),
        _("With no lead chosen, it is the role that answers when a student…"),
        choices={intent: entry.label for intent, entry in INTENTS.items()},
    ),
    "opening": Entry(_("Opening phrase"), _("The lead's first words.")),
    "instructions": Entry(
        _("Instructions"),
        _("How to speak in this mode. Which question or hint comes next is not the model's choice."),
        "paragraph",
        needs_model=True,
    ),
}

PANEL = {
    "name": Entry(_("Name")),
    "description": Entry(_("Description"), _("What this panel is good for."), "paragraph"),
    "register": Entry(_("Register"), _("How a session opens. A student can change it."), choices=REGISTERS),
    "interjects": Entry(
        _("Roles react to each other"), _("They always do in debate. A student can turn it on or off.")
    ),
}

ROLE_GROUPS = (
    Group(
        _("How students see it"),
        {
            "name": Entry(_("Name")),
            "mark": Entry(_("Mark"), _("One or two letters.")),
            "colour": Entry(_("Colour"), _("Dark enough for white letters."), "colour"),
            "description": Entry(_("Description"), _("One sentence on what it does for the student.")),
            "faction": Entry(_("Faction"), _("Optional. Roles with the same one react together.")),
        },
    ),
    Group(
        _("What it says"),
        {
            "move": Entry(_("Move"), _("Which sentences of the reading it picks."), choices=MOVES),
            "cue_words": Entry(
                _("Cue words"), _("It prefers sentences that hold these. One a line."), "words"
            ),
            "openers": Entry(_("Opening phrases"), _("One a line. Leave empty for the move's own.")),
            "closers": Entry(_("Closing phrases"), _("One a line. Leave empty for the move's own.")),
        },
        _(
            "With no language model, a role quotes the reading and frames the quotes with its phrases. "
            "In a phrase, {term} stands for a key term, {unit} for the unit's title and {reading} for "
            "the reading's."
        ),
    ),
    Group(
        _("How a language model plays it"),
        {
            "system_prompt": Entry(
                _("Instructions"),
                _("Brief it as you would a teaching assistant. Your words are sent as written."),
                "paragraph",
                needs_model=True,
            ),
            "guidelines": Entry(_("Guidelines"), _("Short rules, one a line."), needs_model=True),
        },
    ),
    Group(
        _("When it speaks early"),
        {
            "weight": Entry(_("Weight"), _("A small head start in every unit, from 0 to 10.")),
            "complexity_bonus": Entry(
                _("Bonus on hard units"), _("For long sentences, rare terms or formulae.")
            ),
            "triggers": Entry(_("Triggers"), _("Words that draw it to a unit. One a line."), "words"),
            "affinities": Entry(_("Affinities"), _("The kinds of unit that suit it."), choices=AFFINITIES),
        },
        _("A reading is studied in units of a few paragraphs. In each, the best-suited role speaks first."),
    ),
)

TUNING_GROUPS = (
    Group(
        _("The order of speakers in a unit"),
        {
            "weight_share": Entry(
                _("Share of the weight"), _("Raise it and the same roles lead everywhere.")
            ),
            "structural_share": Entry(
                _("Share of the section bonus"),
                _("How much the part of the reading matters, such as its conclusion."),
            ),
            "lexical_share": Entry(_("Share of the triggers"), _("How much a role's trigger words matter.")),
            "topic_share": Entry(_("Share of the affinities"), _("How much the kind of content matters.")),
            "lexical_factor": Entry(
                _("Points for a trigger"),
                _("For each one in a hundred words, beyond what is usual in that reading."),
            ),
            "lexical_cap": Entry(
                _("Most points from triggers"), _("Keeps a much-repeated word from deciding.")
            ),
            "affinity_bonus": Entry(_("Points for an affinity"), _("For each one that the unit matches.")),
        },
        _("A role's score adds up four parts, each multiplied by its share. The highest score speaks first."),
    ),
    Group(
        _("When a student interrupts"),
        {
            "confidence_threshold": Entry(
                _("Confidence threshold"),
                _("How sure RQSM must be of what the student wants before it reorders."),
            ),
            "alignment_factor": Entry(
                _("Pull of the request"),
                _("How much “Who answers” counts in the new order, beside the weights."),
            ),
            "use_penalty": Entry(_("Cost of a recent turn"), _("Raise it to give quieter roles more room.")),
            "use_window": Entry(_("Turns that count as recent"), _("How far back that cost looks.")),
            "hold_turns": Entry(
                _("Turns that a new order is held"), _("The delay before it may change again.")
            ),
            "lock_share": Entry(
                _("Share of roles that stay at the back"),
                _("Hysteresis: the least fitting roles stay last, so that the order stays steady."),
            ),
            "lock_turns": Entry(
                _("Turns that they stay there"), _("They still answer, and take their turns.")
            ),
            "context_turns": Entry(
                _("Turns that a role remembers"), _("A longer context window costs more."), needs_model=True
            ),
        },
        _("Every message is answered at once. A clear request also reorders the roles still to speak."),
    ),
    Group(
        _("When roles interject"),
        {
            "interjection_chance": Entry(
                _("Chance in a turn"), _("Before traits and relationships are added.")
            ),
            "relationship_factor": Entry(
                _("Pull of a relationship"), _("What a full ally or rival of the speaker adds to the chance.")
            ),
            "interjections_per_unit": Entry(
                _("Most in a unit"), _("With 0, a collegial panel never interjects.")
            ),
            "debate_interjections_per_unit": Entry(
                _("Most in a unit of debate"), _("Rulings and responses are extra.")
            ),
        },
        _("A role that does not have the floor may react in a line, if the text gives it a reason."),
    ),
)


def entries_of(groups: tuple[Group, ...]) -> dict[str, Entry]:
    return {name: entry for group in groups for name, entry in group.entries.items()}


ROLE = entries_of(ROLE_GROUPS)
TUNING = entries_of(TUNING_GROUPS)

# The fields that hold a table of their own, with what to call the table and its rows.
PANEL_TABLES = {
    "duties": Group(_("Duties"), DUTIES),
    "intent_examples": Group(_("Students' phrases"), EXAMPLE_INTENTS),
    "cries": Group(_("Cries"), CRIES),
    "tuning": Group(_("Tuning"), TUNING),
}
ROLE_TABLES = {
    "alignment": Group(_("Who answers"), INTENTS),
    "section_bonuses": Group(_("Who leads"), SECTIONS),
    "traits": Group(_("Traits"), TRAITS),
}


def translated(problem: Problem) -> str:
    return gettext(problem.message) % problem.values


def placed(problem: Problem) -> str:
    return ": ".join(filter(None, (problem.place, translated(problem))))
