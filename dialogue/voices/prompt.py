"""Tell a model what to write for a move."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from dialogue.engine.meaning import Act
from dialogue.engine.state import PANEL, Cue, Reason
from dialogue.evidence.prompting import PROMPTS as SHARED_PROMPTS
from dialogue.evidence.prompting import Prompter
from dialogue.moves.debating import SHARPEST
from dialogue.moves.move import Move
from dialogue.understanding.requests import STYLES
from documents.text import shortened
from inference.chat import Message
from languages.codes import DEFAULT_LANGUAGE, base_language, language_name

PROMPTS = Path(__file__).with_name("prompts.yaml")
ANY_ROLES = ("exercise", "display", "notice")  # jobs that the text calls for, whoever speaks
NOTE_WORDS = 40
MOST_NOTES, MOST_NOTES_BUILT_IN = 20, 2


@cache
def prompts() -> dict[str, Any]:
    return yaml.safe_load(PROMPTS.read_text(encoding="utf-8"))


@cache
def prompts_digest() -> str:
    """Turns that were prepared with other prompts are written again."""
    return hashlib.sha256(PROMPTS.read_bytes() + SHARED_PROMPTS.read_bytes()).hexdigest()


def prompt_for(
    move: Move, cue: Cue, prompter: Prompter, language: str, notes: Sequence[str]
) -> list[Message]:
    assert move.task
    says, values = prompts(), move.task.values
    manner = [says["styles"][style] for style in STYLES if getattr(prompter.scene.constraint, style)]
    if cue.sharpness and not cue.message:
        manner.append(says["debate"][min(cue.sharpness, SHARPEST) - 1])
    if (
        base_language(language) != DEFAULT_LANGUAGE
        or base_language(prompter.scene.reading.language) != DEFAULT_LANGUAGE
    ):
        manner.append(prompter.filled(says["language"], language=language_name(language)))
    job = " ".join([prompter.filled(says["tasks"][move.task.name], **values), *manner])
    role, notebook = _role(move, cue, prompter), _notebook(notes, prompter)
    if not cue.message:
        return prompter.messages(move.sentences, notebook, job, first=role)
    asked = _students_words(move, cue, prompter)
    # Every word is a wait for the student, and an answer from the passage is the same in any role's mouth.
    is_plain = prompter.model.is_built_in and asked and cue.mode == PANEL and cue.reason != Reason.ADDRESSED
    if not asked and cue.understanding.act == Act.REQUEST:  # as in "explain it with football"
        asked = prompter.filled(says["request"], message=shortened(cue.message.text, NOTE_WORDS))
    return prompter.messages(move.sentences, asked, notebook, "" if is_plain else role, job)


def _students_words(move: Move, cue: Cue, prompter: Prompter) -> str:
    """As the judge was given them."""
    assert move.task
    if claim := move.task.values.get("claim"):
        return prompter.stated(claim)
    return "\n".join(map(prompter.asked, move.task.questions))


def _notebook(notes: Sequence[str], prompter: Prompter) -> str:
    latest = notes[-(MOST_NOTES_BUILT_IN if prompter.model.is_built_in else MOST_NOTES) :]
    lines = "\n".join(f"- {shortened(note, NOTE_WORDS)}" for note in latest)
    return prompter.filled(prompts()["notebook"], notes=lines) if lines else ""


def _role(move: Move, cue: Cue, prompter: Prompter) -> str:
    """A whole prompt would slow the built-in model's reply, or overrule a job that is not the role's own."""
    assert move.task
    panel = prompter.scene.panel
    role = panel.role(cue.role)
    lines = [role.description]
    if not (prompter.model.is_built_in and (cue.message or move.task.name in ANY_ROLES)):
        lines = [role.system_prompt or role.description, *role.guidelines]
    if cue.mode != PANEL:
        lines = [role.description, panel.modes[cue.mode].instructions]
    return prompter.filled(
        prompts()["role"], name=" ".join(role.name.split()), manner=" ".join(lines).strip()
    )
