"""Check what was said against the reading, and bring in a correction where the reading contradicts it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from django.conf import settings
from django.db import transaction

from dialogue import log, queries, services
from dialogue.engine.events import ContradictionFound, Spoke
from dialogue.engine.state import OTHER, PANEL, Cue, Reason
from dialogue.listening.statements import statements_of
from dialogue.live import Live
from dialogue.models import Contradiction, Event, PreparedTurn
from dialogue.prepared import Shelf
from dialogue.voices.generative import claims_of
from documents.text import ReadingText, Sentence
from documents.verification import Label, Verdict, verify
from inference.encoder import Vectors, load_encoder
from inference.entailment import DEFAULT_ENTAILMENT, load_entailment
from roles.spec import RoleSpec

EARLIER_TURNS = 10
MOST_CLAIMS = 12
# A wrong correction misleads more than a missed one, so a conversation asks more of a verdict than `verify`
# does. Entailment models take any denial for a contradiction, so a denial needs the most.
SURE, SURE_OF_DENIAL = 0.7, 0.9
SAME_SUBJECT = 0.55  # a cosine
DENIAL = re.compile(r"\b(?:no|not|never|cannot)\b|n['’]t\b", re.IGNORECASE)
# Requests are not claims, and so are never corrected.
STATING_INTENTS = (OTHER, "objection", "clarification")
CORRECTOR = "corrector"
# In these modes a model repeats wrong answers on purpose, and a correction would give the right one away.
QUOTE_THE_STUDENT = ("socratic", "quiz", "teach", "challenge")

Conflict = tuple[str, Sentence]


def needs_check(spoke: Spoke) -> bool:
    return spoke.voice in ("generative", "prepared") or bool(statements_in(spoke.cue))


def statements_in(cue: Cue) -> list[str]:
    """In a mode the lead takes up a wrong answer itself, and a correction would come before its hints."""
    if not cue.message or cue.message.intent or cue.mode != PANEL:
        return []
    # A supposition or a goal asserts nothing, and a message that two roles answer is checked once.
    if (cue.work and cue.work.kind != "view") or cue.reason == Reason.SECOND_OF_TWO:
        return []
    return statements_of(cue.asked or cue.message.text) if cue.intent in STATING_INTENTS else []


def judge(claim: str, texts: Sequence[str], reading: ReadingText, vectors: Vectors | None = None) -> Verdict:
    entailment = load_entailment(settings.RQSM_ENTAILMENT_MODEL)
    encoder = load_encoder(reading.encoder)
    verdict = verify(claim, texts, encoder, entailment, vectors)
    if verdict.label != Label.CONTRADICTED or verdict.evidence is None:
        return verdict
    said, evidence = encoder.encode([claim, texts[verdict.evidence]])
    is_sure = verdict.confidence >= (SURE_OF_DENIAL if DENIAL.search(claim) else SURE)
    return verdict if is_sure and said @ evidence >= SAME_SUBJECT else Verdict(Label.NOT_IN_TEXT, None, 0.0)


def against_reading(
    claims: Sequence[str], reading: ReadingText
) -> Iterator[tuple[str, str, Sentence | None]]:
    """Each claim with its label and the sentence behind the label."""
    sentences = list(reading.sentences.values())
    texts, vectors = [each.text for each in sentences], np.vstack([unit.vectors for unit in reading.units])
    for claim in claims[:MOST_CLAIMS]:
        verdict = judge(claim, texts, reading, vectors)
        yield claim, verdict.label, None if verdict.evidence is None else sentences[verdict.evidence]


def first_conflict(claims: Sequence[str], reading: ReadingText) -> Conflict | None:
    """One correction at a time is as much as a conversation can take."""
    verdicts = against_reading(claims, reading)
    return next(((claim, by) for claim, label, by in verdicts if label == "contradicted" and by), None)


def panel_conflict(claims: Sequence[str], earlier: Sequence[str], reading: ReadingText) -> Conflict | None:
    """A claim that the reading contradicts; or, where two turns conflict, the one that it does not back."""
    for claim, label, sentence in against_reading(claims, reading):
        if label == "contradicted" and sentence:
            return claim, sentence
        clash = judge(claim, earlier, reading) if earlier else None
        if not clash or clash.label != "contradicted" or clash.evidence is None:
            continue
        _, other_label, other_sentence = next(against_reading([earlier[clash.evidence]], reading))
        if label == "supported" and other_label != "supported" and sentence:
            return earlier[clash.evidence], sentence
        if other_label == "supported" and label != "supported" and other_sentence:
            return claim, other_sentence
    return None


def can_check(reading: ReadingText, language: str) -> bool:
    """The default entailment model reads English alone, and no model is trusted across two languages."""
    languages = {language[:2], reading.language[:2] or "en"}
    return languages == {"en"} or (
        len(languages) == 1 and settings.RQSM_ENTAILMENT_MODEL != DEFAULT_ENTAILMENT
    )


def check_event(*, session_id: int, number: int) -> None:
    row = Event.objects.filter(session=session_id, number=number, unchecked=True)
    for _, spoke in queries.numbered(row):
        assert isinstance(spoke, Spoke)
        live = Live.load(session_id)
        if spoke.voice == "prepared" and (turn := _prepared_turn(live, spoke)):
            check_prepared(turn.pk)  # In case the student got to it before its own check did.
        found = list(_conflicts(live, spoke)) if can_check(live.reading, live.session.course.language) else []
        with transaction.atomic():
            if row.update(unchecked=False):
                for speaker, (claim, sentence) in found:
                    name = speaker.name if speaker else ""
                    _list(claim, sentence, name, live.session.reading_id, session=live.session)
                    _correct(live, claim, sentence.id, speaker)
                if spoke.voice == "prepared":
                    _repeat_corrections(live, spoke)


def _prepared_turn(live: Live, spoke: Spoke) -> PreparedTurn | None:
    """The student may have switched panels since."""
    return replace(Shelf.of(live), panel_version_id=spoke.cue.panel).find(spoke.cue.unit, spoke.cue.role)


def _repeat_corrections(live: Live, spoke: Spoke) -> None:
    """A prepared turn was checked and listed once, but everyone who hears it needs the correction."""
    turn = _prepared_turn(live, spoke)
    heard = claims_of(log.load_speech(spoke.parts))
    for known in turn.contradictions.filter(claim__in=heard) if turn else ():
        if known.sentence in live.reading.sentences:
            _correct(live, known.claim, known.sentence, live.speaker_of(spoke.cue))


def _conflicts(live: Live, spoke: Spoke) -> Iterator[tuple[RoleSpec | None, Conflict]]:
    """Each with the role that made the claim; None for the student."""
    cue = spoke.cue
    if cue.message and (conflict := first_conflict(statements_in(cue), live.reading)):
        yield None, conflict
    if spoke.voice != "generative" or cue.mode in QUOTE_THE_STUDENT:
        return
    lately = queries.spoken(live.session, last=2 * EARLIER_TURNS)
    before = [said for said in lately if said.cue.number < cue.number]
    speakers = {
        claim: live.speaker_of(said.cue)
        for said in before[-EARLIER_TURNS:]
        for claim in claims_of(log.load_speech(said.parts))
    }
    corrected = {said.cue.claim for said in before}
    earlier = [claim for claim in speakers if claim not in corrected]
    if conflict := panel_conflict(claims_of(log.load_speech(spoke.parts)), earlier, live.reading):
        yield speakers.get(conflict[0], live.speaker_of(cue)), conflict


def _correct(live: Live, claim: str, sentence: str, speaker: RoleSpec | None) -> None:
    corrector = live.panel.on_duty(CORRECTOR, "clarification")
    event = ContradictionFound(corrector.key, claim, sentence, not speaker, speaker.key if speaker else "")
    services.append(session_id=live.session.pk, event=event)


def check_prepared(turn_id: int) -> None:
    written = PreparedTurn.objects.filter(pk=turn_id, status=PreparedTurn.Status.WRITTEN)
    for turn in written.select_related("course", "reading_version"):
        shelf = Shelf.holding(turn)
        claims = claims_of(shelf.speech_of(turn)) if can_check(shelf.reading, turn.course.language) else []
        conflict = first_conflict(claims, shelf.reading)
        with transaction.atomic():
            if written.update(status=PreparedTurn.Status.READY, claimed_until=None) and conflict:
                _list(
                    *conflict,
                    shelf.panel.role(turn.role).name,
                    turn.reading_version.reading_id,
                    prepared=turn,
                )


def _list(claim: str, sentence: Sentence, speaker: str, reading_id: int, **source: object) -> None:
    Contradiction.objects.create(
        reading_id=reading_id,
        speaker=speaker,
        claim=claim,
        sentence=sentence.id,
        quote=sentence.text,
        page=sentence.page,
        **source,
    )
