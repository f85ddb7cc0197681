"""What "this" means in a message that names nothing."""

from dialogue.engine.meaning import Act
from dialogue.understanding.scene import Scene
from documents.rhetoric import Excerpt, gist
from documents.text import Sentence

MOST_SELECTED = 3


def in_view(scene: Scene) -> tuple[tuple[Excerpt, ...], Excerpt]:
    """What the last entry with a subject of its own cited, or else the unit's heart; and the best of it."""
    known = scene.reading.sentences
    for said in reversed(scene.history):
        if said.unit != scene.unit.position:
            break
        is_follow_up = said.understanding and said.understanding.act in (Act.REQUEST, Act.STUCK, Act.HINT)
        if said.cited and (said.is_anchor or not is_follow_up):
            passages = tuple(scene.rhetoric.passage(known[id_]) for id_ in said.cited)
            return passages, max(passages, key=lambda each: (each.sentence.id == said.focus, gist(each)))
    heart = max(scene.rhetoric.passages(scene.unit.position), key=gist)
    return (heart,), heart


def selected(selection: str, scene: Scene) -> tuple[Excerpt, ...]:
    """The sentences that a selection touches, looked for in the current unit first."""
    wanted = _squeezed(selection)
    if not wanted:
        return ()
    for unit in (scene.unit, *scene.reading.units):
        texts = [_squeezed(sentence.text) for sentence in unit.sentences]
        if (start := "".join(texts).find(wanted)) >= 0:
            touched = _touched(unit.sentences, texts, start, start + len(wanted))
            break
    else:  # It runs over a heading, or from one unit into the next.
        sentences = scene.reading.sentences.values()
        touched = [each for each in sentences if " " in each.text and _squeezed(each.text) in wanted]
    return tuple(map(scene.rhetoric.passage, touched[:MOST_SELECTED]))


def _squeezed(text: str) -> str:
    """A browser's selection differs from the text in its white space."""
    return "".join(text.split())


def _touched(sentences: tuple[Sentence, ...], texts: list[str], start: int, end: int) -> list[Sentence]:
    touched, offset = [], 0
    for sentence, text in zip(sentences, texts, strict=True):
        if offset < end and start < offset + len(text):
            touched.append(sentence)
        offset += len(text)
    return touched
