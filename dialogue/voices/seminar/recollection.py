"""Work that needs only the log or the notebook: nothing here searches the reading."""

from collections.abc import Sequence

from dialogue.listening.names import find_names
from dialogue.listening.wording import wording_for
from dialogue.voices.brief import Brief, Said
from dialogue.voices.quoting.fit import fit
from dialogue.voices.seminar.work import SeminarDraft, Worked, direction, one_line
from documents.rhetoric import Passage
from roles.spec import RoleSpec

MAX_NOTES = 20
NOTE_KINDS = ("goal", "constraint", "view", "conclusion")


def about(brief: Brief) -> Worked:
    """Answer a question about the conversation itself."""
    draft, wording = SeminarDraft(brief), wording_for(brief.language)
    if wording.search("about_student", brief.message):
        return _student_again(draft)
    mentions = find_names(brief.message, brief.panel, wording).mentions
    named = brief.panel.role(mentions[0].role) if mentions else None
    turn = _turn_meant(brief, named)
    if turn is None:
        draft.say("about.unspoken" if named else "about.nothing", role=named.name if named else "")
        return draft.worked(direction("about_nothing"))
    is_own, ending = turn.role == brief.role.name, _ending(turn)
    passages = draft.passages_of(turn.cited)
    speaker = next((role for role in brief.panel.roles if role.name == turn.role), None)
    if ending and (wording.search("about_question", brief.message) or not passages):
        draft.say("about.own_words" if is_own else "about.words", role=turn.role, words=ending)
        if passages:
            draft.say("about.concerning")
            draft.quote(_main(passages, speaker))
    elif passages:
        was_reply = any(not said.role and said.round == turn.round for said in brief.history)
        move = "reply" if was_reply or speaker is None else speaker.move
        main = passages[0] if move in ("reply", "explain") else _main(passages, speaker)
        draft.say(f"about.{'own' if is_own else 'their'}_{move}", role=turn.role)
        draft.quote(main)
        _say_why(draft, move, main, ending)
    return draft.worked(direction("about", role=one_line(turn.role), words=one_line(turn.text)))


def _turn_meant(brief: Brief, named: RoleSpec | None) -> Said | None:
    """The last turn of the role that is named or spoken to, passing over earlier answers of this kind."""
    wording = wording_for(brief.language)
    asked_about = {
        said.round
        for said in brief.history
        if not said.role and wording.search("about", find_names(said.text, brief.panel, wording).masked)
    }
    turns = [said for said in reversed(brief.history) if said.role and said.round not in asked_about]
    wanted = (named or brief.role).name
    return next((said for said in turns if said.role == wanted), None if named else next(iter(turns), None))


def _student_again(draft: SeminarDraft) -> Worked:
    brief = draft.brief
    messages = [said.text for said in brief.history if not said.role and said.text != brief.message]
    if not messages:
        draft.say("about.no_message")
        return draft.worked(direction("about_nothing"))
    draft.say("about.message", words=one_line(messages[-1]))
    return draft.worked(direction("about_student", words=one_line(messages[-1])))


def _ending(turn: Said) -> str:
    """The role's own last paragraph, unless the turn ends on a quote or a table."""
    ending = turn.text.strip().rpartition("\n")[2]
    return "" if ending.startswith(("“", "|")) and ending.endswith(("”", "|")) else one_line(ending)


def _main(passages: list[Passage], speaker: RoleSpec | None) -> Passage:
    return max(passages, key=lambda passage: fit(speaker, passage)) if speaker else passages[0]


def _say_why(draft: SeminarDraft, move: str, passage: Passage, ending: str) -> None:
    cues = {"challenge": passage.claim, "contrast": passage.contrast}
    form = cues.get(move)
    cue = draft.rhetoric.vocabulary.uncapitalised(form.cue) if form else ""
    term = passage.defines if move == "explain" else ""
    has_example = move == "exemplify" and passage.example
    draft.say(
        f"because.{move}" if cue or term or has_example or move == "reply" else "because.central",
        cue=cue,
        term=term,
    )
    if ending.endswith("?"):
        draft.say("about.still_open", words=ending)


def noted(brief: Brief, kind: str) -> Worked:
    """The message, a "goal" or a "view", was written in the notebook."""
    draft = SeminarDraft(brief)
    draft.say(f"noted.{kind}")
    return draft.worked(direction(f"noted_{kind}"))


def notebook_directions(notes: Sequence[tuple[str, str]]) -> tuple[str, ...]:
    """What every role is told of the notebook: its latest notes, each a kind and a text."""
    lines = [
        direction(f"note_{kind if kind in NOTE_KINDS else 'other'}", text=one_line(text))
        for kind, text in notes[-MAX_NOTES:]
        if text.strip()
    ]
    return (direction("notebook", notes="\n".join(lines)),) if lines else ()
