"""A message in a language other than the reading's: which it is, and the same in the reading's."""

from pathlib import Path

from dialogue.understanding.scene import Scene
from documents.parsers.language import language_of
from documents.retrieval import index_of
from documents.retrieval.phrasebook import phrasebook_for
from documents.retrieval.words import stems_of, words_of
from inference.chat import Message, Model
from inference.chat.content import as_content
from languages.codes import base_language, language_name
from languages.phrases import fill

PROMPT = Path(__file__).with_name("translate.txt")
FEWEST_WORDS = 3
FAMILIAR_SHARE = 0.5  # of its words that the reading uses, from which a message is in the reading's language
SPARE_TOKENS, MOST_TOKENS = 40, 400


def foreign_language(text: str, scene: Scene) -> str:
    """Empty for the reading's own. A detector alone misreads short, casual English too often."""
    own = base_language(scene.reading.language)
    stems = [stem for stem in stems_of(text, own) if stem.isalpha()]
    if len(stems) < FEWEST_WORDS or index_of(scene.reading).share_known(stems) >= FAMILIAR_SHARE:
        return ""
    # A short reading lacks many everyday words, as in "sum it up".
    phrasebook, words = phrasebook_for(own), words_of(text.lower())
    if sum(word in phrasebook.filler or word in phrasebook.framing for word in words) > len(words) / 2:
        return ""
    found = base_language(language_of(text) or own)
    return "" if found == own else found


async def translated(text: str, language: str, model: Model) -> str:
    """Empty if it was cut short, since a verdict on part of a message could be wrong."""
    instruction = fill(PROMPT.read_text(encoding="utf-8").strip(), {"language": language_name(language)})
    messages = [Message(role="system", content=instruction), Message(role="user", content=as_content(text))]
    most = min(len(text) + SPARE_TOKENS, MOST_TOKENS)
    words = "".join([piece async for piece in model.write(messages, max_tokens=most)])
    return "" if model.hit_limit else words.strip()
