"""The words of an interjection, of the chair's ruling and of the speaker's response: a line and its citation.

Both voices use them, so that a reaction costs no call to a model.
"""

import zlib
from collections.abc import Sequence

from dialogue.voices.brief import Brief
from dialogue.voices.quoting.draft import shortened
from dialogue.voices.seminar.grounds import FIGURE, MAX_WORDS
from dialogue.voices.seminar.work import SeminarDraft
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.text import Sentence
from roles.spec import RoleSpec

INTENSE = 0.7
APPROVING_CAUSES = ("support", "striking")


def interject(
    brief: Brief,
    *,
    kind: str,
    cause: str,
    target: RoleSpec,
    sentence: Sentence,
    intensity: float,
    chorus: Sequence[RoleSpec] = (),
) -> Speech:
    """`brief.role` reacts to `target`, along with `chorus` if the kind is collective."""
    draft = SeminarDraft(brief)
    is_collective = kind == "collective"
    # A chorus that dissents raises the cry of objection, together.
    tone = "objection" if is_collective and cause not in APPROVING_CAUSES else kind
    cry = _cry(draft, tone, sentence, f"cry.{tone}_{'loud' if intensity >= INTENSE else 'mild'}")
    factions = {role.faction for role in (brief.role, *chorus)}
    faction = factions.pop() if len(factions) == 1 else ""
    together = draft.word("cry.faction" if faction else "cry.together", faction=faction) if chorus else ""
    return _line(sentence, cry, together, draft.word(f"cause.{cause}", **_values(draft, target, sentence)))


def rule(brief: Brief, *, cause: str, upheld: bool, target: RoleSpec, sentence: Sentence) -> Speech:
    """The chair, `brief.role`, rules on a point that was raised against `target`."""
    draft, outcome = SeminarDraft(brief), "upheld" if upheld else "overruled"
    key = f"{outcome}.{cause}" if f"{outcome}.{cause}" in draft.phrasebook.says else f"{outcome}.other"
    values = _values(draft, target, sentence)
    if target.key == brief.role.key:
        key = f"{outcome}.own"
    return _line(sentence, _cry(draft, outcome, sentence, f"cry.{outcome}"), draft.word(key, **values))


def respond(brief: Brief, *, kind: str, target: RoleSpec, sentence: Sentence) -> Speech:
    """The speaker, `brief.role`, answers `target`, who interrupted."""
    draft = SeminarDraft(brief)
    is_rival = kind == "objection" and brief.role.relationships.get(target.key, 0) < 0
    return _line(
        sentence, draft.word(f"response.{'rival' if is_rival else kind}", **_values(draft, target, sentence))
    )


def _cry(draft: SeminarDraft, kind: str, sentence: Sentence, usual: str) -> str:
    """One of the panel's own cries if it has any. The sentence picks it, so that a replay hears the same."""
    own = draft.brief.panel.cries.get(kind)
    if not own:
        return draft.word(usual)
    return own[zlib.crc32(f"{sentence.id} {draft.brief.role.key}".encode()) % len(own)]


def _values(draft: SeminarDraft, target: RoleSpec, sentence: Sentence) -> dict[str, str]:
    passage = draft.rhetoric.passage(sentence)
    is_elsewhere = draft.title(sentence.unit) != draft.title(draft.brief.unit.position)
    is_figure = FIGURE.search(sentence.text)
    cue = passage.claim.cue if passage.claim and not is_figure else ""
    return {
        "role": target.name,
        "words": shortened(sentence.text, MAX_WORDS),
        "title": draft.title(sentence.unit) if is_elsewhere else "",
        "detail": draft.rhetoric.vocabulary.uncapitalised(cue) if cue else "",
    }


def _line(sentence: Sentence, *pieces: str) -> Speech:
    return Speech((Part(PartKind.PROSE, " ".join(filter(None, pieces)), (Citation.of(sentence),)),))
