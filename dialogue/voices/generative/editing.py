"""Make one sentence of a model's answer fit to show: labels out, false quotation marks off."""

import re
from dataclasses import dataclass, field

from dialogue.voices.brief import Brief
from dialogue.voices.generative.evidence import Evidence
from dialogue.voices.generative.sentences import BRACKETED_LABELS, FENCE, LABELS, words_of
from dialogue.voices.prompts import TAGS
from documents.text import Sentence

OUR_TAG = re.compile(rf"[<‹]/?(?:{TAGS}|analogy|answer|response)>|<\|\w+\|>", re.IGNORECASE)
CODE = re.compile(r"(`[^`\n]+`)")
BARE_LABEL = r"\bS\d{1,6}\b"
REFERENCE = rf"(?:{BRACKETED_LABELS}|\[{LABELS}\b[^\[\]]{{0,40}}\]|{BARE_LABEL})"
REFERENCES = re.compile(
    rf"(?P<before>\s*)(?:(?i:(?:the )?(?:sentences?|statements?|labels?)) )?"
    rf"(?P<labels>{REFERENCE}(?:(?:[ ,;–-]*|,? and ){REFERENCE})*)"
)
TAKES_A_NOUN = re.compile(r"(?:^|\s)(?:in|from|to|by|of|see|per|at|with)$", re.IGNORECASE)
REPORTING_VERB = re.compile(
    r" (?:also )?(?:say|state|show|tell|explain|note|claim|mention|describe|suggest)s?\b"
)
RANGE = re.compile(r"(\d+)(?:\]? ?(?:[–-]|to) ?\[?[Ss]? ?(\d+))?")
LONGEST_RANGE = 12
# A number or page in brackets looks like a citation, and nothing has checked it.
UNCHECKED_REFERENCE = re.compile(r" (?:\[\^?\d{1,3}\]|\[S[#nNxX]?\]|[(\[](?:pp?\.|pages?) ?\d[\d ,–-]*[)\]])")
QUOTATION = re.compile(
    r'(?<!\d)"(?P<straight>[^"]+)"|[“„](?P<curly>[^“”]+)[”“]|«(?P<angled>[^»]+)»|「(?P<corner>[^」]+)」'
    r"|(?<![\w.,])['‘](?P<single>\w[^\n]*?)['’](?!\w)"
)
OPEN_QUOTATION = re.compile(r'(?:(?<!\S)["‘]|[“„«「])(?P<words>\w[^"”’»」]*)$')
BLOCK_QUOTATION = re.compile(r"^\s*> ?(?P<words>.*)", re.DOTALL)
ELLIPSIS = re.compile(r"\[?(?:…|\.\.\.)\]?")
CITABLE_QUOTATION_WORDS = 4
HEADING = re.compile(r"^#{1,6} +")


@dataclass
class Edited:
    text: str
    cited: list[Sentence] = field(default_factory=list)  # labels that exist, as yet unchecked
    quoted: list[Sentence] = field(default_factory=list)  # sentences whose words it quotes
    speaker: str = ""  # the name that it began with, in lower case


class Editor:
    def __init__(self, brief: Brief, evidence: Evidence) -> None:
        self.evidence = evidence
        self.own_names = {brief.role.name.casefold(), "tutor", "assistant", "answer", "response", "reply"}
        names = "|".join(
            map(re.escape, {*self.own_names, "student", "user", *(r.name for r in brief.panel.roles)})
        )
        self._speaker = re.compile(rf"^[#*_\[ ]*(?:the )?({names})[*_\] ]*(?::[*_ ]*|$)", re.IGNORECASE)
        self._in_role = re.compile(rf"^(?:speaking )?as (?:the|an?|your) (?:{names}), (\w)", re.IGNORECASE)
        self._english = brief.language.startswith("en")

    def edit(self, sentence: str, *, own_story: bool) -> Edited:
        """`own_story`: the sentence is part of an analogy, whose characters may speak."""
        if FENCE in sentence:
            return Edited(sentence.strip() + (f"\n{FENCE}" if sentence.count(FENCE) % 2 else ""))
        edited = Edited(OUR_TAG.sub("", sentence).strip())
        if speaker := self._speaker.match(edited.text):
            edited.speaker, edited.text = speaker[1].casefold(), edited.text[speaker.end() :]
        text = self._in_role.sub(lambda found: found[1].upper(), HEADING.sub("", edited.text))
        pieces = CODE.split(text)
        pieces[::2] = [self._without_labels(prose, edited) for prose in pieces[::2]]
        if edited.cited or not own_story:
            pieces[::2] = [self._without_misquotes(prose, edited) for prose in pieces[::2]]
        edited.text = "".join(pieces).strip()
        return edited

    def _without_labels(self, text: str, edited: Edited) -> str:
        def replace(found: re.Match[str]) -> str:
            labels, before, after = found["labels"], text[: found.start()], text[found.end() :]
            if labels.startswith("S") and self.evidence.quoted(labels.split()[0]):
                return found[0]  # the reading's own word, as in "Amazon S3"
            edited.cited += self._sentences_named(labels)
            opens = not words_of(before)
            if self._english and (TAKES_A_NOUN.search(before) or REPORTING_VERB.match(after)):
                return found["before"] + ("The reading" if opens else "the reading")
            return ""

        text = UNCHECKED_REFERENCE.sub("", REFERENCES.sub(replace, text))
        return re.sub(r"^\s*[:,] |(?<=[.!?])(?<!\.\.)\.$| \(\)", "", text)

    def _sentences_named(self, labels: str) -> list[Sentence]:
        numbers: list[int] = []
        for first, last in RANGE.findall(labels):
            numbers += range(int(first), int(last or first) + 1)[:LONGEST_RANGE]
        return [
            self.evidence.labels[f"S{number}"] for number in numbers if f"S{number}" in self.evidence.labels
        ]

    def _without_misquotes(self, text: str, edited: Edited) -> str:
        def replace(found: re.Match[str]) -> str:
            words = found[found.lastgroup or 0]
            return found[0] if self._is_faithful(words, edited) else words

        for pattern in (BLOCK_QUOTATION, QUOTATION, OPEN_QUOTATION):
            text = pattern.sub(replace, text)
        return text

    def _is_faithful(self, words: str, edited: Edited) -> bool:
        fragments = [fragment for fragment in ELLIPSIS.split(words) if words_of(fragment)]
        sources = [self.evidence.quoted(fragment) for fragment in fragments]
        if not all(sources):
            return self.evidence.is_students(words)
        if len(words_of(words)) >= CITABLE_QUOTATION_WORDS:
            edited.quoted += [sentence for source in sources for sentence in source]
        return True
