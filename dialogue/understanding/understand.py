"""Read a message once, into the event that the engine and the later steps go by."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from dialogue.engine.events import MessageHeard
from dialogue.engine.meaning import Act, Question, Understanding
from dialogue.engine.state import OTHER, TOPIC_PIVOT, Message, State, Work
from dialogue.understanding.addressing import Address, address_of
from dialogue.understanding.answers import is_answer, option_in
from dialogue.understanding.classifier import Heard, classify
from dialogue.understanding.planning import plan_for
from dialogue.understanding.questions import question_about, questions_in
from dialogue.understanding.requests import Constraint, Request, merged, read_request
from dialogue.understanding.scene import Scene
from dialogue.understanding.wording import wording_for
from documents.retrieval import index_of, subject_of
from inference.encoder import load_encoder
from roles.spec import INTENTS

ASKING = (Act.QUESTION, Act.FOLLOW_UP)
ABOUT_THE_READING = (*ASKING, Act.REQUEST, Act.VIEW, Act.ANSWER, Act.OVERVIEW, Act.HINT, Act.STUCK)
# To take a question for small talk or a command costs the student an answer, so that has to be likelier.
SURE_OF_ASIDE = 0.6
SURE_OF_BARE_REQUEST = 0.9
BY_SUBJECT_WORD, MOST_SUBJECT_WORDS = 2.0, 6
CONNECTED = 0.5  # the cosine with a sentence in view, below which a question opens a new topic
COMPARING = ("compare", "extend")
WITH_NO_SEARCH = ("about", "constraint", "goal")


def understand(
    message: Message, scene: Scene, state: State, scope: Sequence[int], *, translation: str = ""
) -> MessageHeard:
    """`scope` holds the units that it may move to. A `translation` is read in place of its words."""
    address = address_of(translation or message.text, scene)
    if message.to in state.place.queue and not message.intent:
        address = Address("addressed", message.to, translation or message.text)
    text, point = address.text, scene.open_point
    heard = _classified(message, address, scene)
    request = Request()
    if not message.act and not message.selection:
        comparing = bool(state.seminar.table)
        request = read_request(text, comparing=comparing, panel=scene.panel, language=scene.language)
    act = message.act or _act(text, heard, request, scene, is_told=bool(message.intent))
    intent = message.intent or _intent(heard, act, request)

    questions = _questions(text, act, request, scene, message.selection)
    claim = _statement(text, scene) if act in (Act.VIEW, Act.ANSWER) else ""
    option = option_in(text, point, scene.reading.language) if point and act == Act.ANSWER else None
    route, role = address.route or ("remark" if intent == OTHER else "intent"), address.role
    if point and act in (Act.ANSWER, Act.STUCK, Act.HINT) and route not in ("addressed", "panel"):
        route, role = "answer", scene.memo.role
    elif act == Act.VIEW and route == "remark":
        route, role = "view", scene.panel.on_duty("corrector", "objection").key
    event = MessageHeard(
        message.number,
        intent,
        1.0 if message.intent else round(heard.confidence, 3),
        route=route,
        role=role,
        asked="" if translation or text == message.text else text,
        work=_work(request, scene, state),
        new_topic=act == Act.QUESTION
        and request.kind != "extend"
        and not state.detour
        and _leaves(text, scene),
        understanding=Understanding(act, questions, claim, option),
    )
    if intent != TOPIC_PIVOT:
        return event
    match = index_of(scene.reading).find_units(text, scope, state.unit)
    return replace(event, target=match.position, nearest=match.nearest)


def _classified(message: Message, address: Address, scene: Scene) -> Heard:
    heard = classify(address.text, scene.panel.intent_examples)
    if message.intent:
        return replace(heard, intent=message.intent)
    is_bare = address.route == "addressed" and not subject_of(address.text, scene.language)
    is_small_talk = heard.act in (Act.THANKS, Act.GREETING, Act.FAREWELL)
    if is_bare and not is_small_talk and heard.confidence < SURE_OF_BARE_REQUEST:
        # It asks nothing plain, as in "Challenger, your view?", so the role does its job.
        return replace(
            heard, intent=max(INTENTS, key=scene.panel.role(address.role).aligned), act=Act.REQUEST
        )
    return heard


def _act(text: str, heard: Heard, request: Request, scene: Scene, *, is_told: bool) -> Act:
    """`is_told`: the student has said what the intent is."""
    if request.kind in WITH_NO_SEARCH:
        return Act.REQUEST
    if request.kind == "view":
        return Act.ANSWER if scene.open_point and scene.open_point.guiding else Act.VIEW
    if request.kind != "plain":
        return Act.QUESTION
    if not is_told and scene.open_point and is_answer(text, heard, scene.open_point, scene):
        return Act.ANSWER
    act = Act(heard.act) if is_told else _weighed(heard, text, scene)
    has_subject = bool(subject_of(text, scene.language) or index_of(scene.reading).place_in(text))
    is_overruled = is_told and heard.intent != OTHER and (act, heard.intent) != (Act.VIEW, "objection")
    is_doubtful = act not in ABOUT_THE_READING and has_subject and heard.act_confidence < SURE_OF_ASIDE
    if is_doubtful:
        act = Act.QUESTION
    elif is_overruled and act not in (*ASKING, Act.REQUEST):
        # The words of small talk, as in "my brain is melting", are nothing to search for.
        act = Act.QUESTION if act in ABOUT_THE_READING else Act.REQUEST
    if act == Act.OVERVIEW and index_of(scene.reading).place_in(text):
        return Act.QUESTION
    if act == Act.QUESTION and not has_subject:
        return Act.FOLLOW_UP if scene.history and not is_told else Act.REQUEST
    if act == Act.VIEW and not has_subject:
        return Act.REQUEST if heard.intent in INTENTS else Act.ASSENT
    return act


def _weighed(heard: Heard, text: str, scene: Scene) -> Act:
    """A request is about what was just said. The more a message names, the less likely it is one."""
    if heard.act != Act.REQUEST or heard.intent == TOPIC_PIVOT or not heard.acts:
        return Act(heard.act)
    rival = max((*ASKING, Act.VIEW), key=heard.acts.__getitem__)
    named = min(len(subject_of(text, scene.language).split()), MOST_SUBJECT_WORDS)
    is_likelier = heard.acts[rival] * BY_SUBJECT_WORD ** max(named - 2, 0) > heard.acts[Act.REQUEST]
    return rival if is_likelier else Act.REQUEST


def _intent(heard: Heard, act: Act, request: Request) -> str:
    """The intent chooses who replies and may move the session, so it has to agree with the act."""
    if act == Act.OVERVIEW:
        return "summary_request"
    if act in (Act.STUCK, Act.HINT):
        return "clarification"
    if act == Act.VIEW:
        return heard.intent if heard.intent == "objection" else OTHER
    if act not in (*ASKING, Act.REQUEST):
        return OTHER
    # "Only chapter 3" and "compare rule 3 and rule 4" name places, but do not ask to go there.
    if heard.intent == TOPIC_PIVOT and (request.kind != "plain" or act == Act.FOLLOW_UP):
        return OTHER if act == Act.REQUEST else "clarification"
    return "clarification" if act in ASKING and heard.intent == OTHER else heard.intent


def _questions(text: str, act: Act, request: Request, scene: Scene, selection: str) -> tuple[Question, ...]:
    if request.kind in COMPARING:
        return tuple(question_about(item, scene) for item in request.items)
    names_a_subject = act == Act.HINT and subject_of(text, scene.language) and not scene.open_point
    if act not in ASKING and not names_a_subject:
        return ()
    is_variation = request.kind == "what_if" and not (
        subject_of(text, scene.language) and _leaves(text, scene)
    )
    follows = act == Act.FOLLOW_UP or is_variation
    return questions_in(text, scene, follows=follows, selection=selection)


def _statement(text: str, scene: Scene) -> str:
    """Without "so basically" and ", right?", which an entailment model reads as doubt."""
    bare = wording_for(scene.language).without("hedge", text.replace("’", "'")).rstrip("?!. ") or text
    return f"{bare[:1].upper()}{bare[1:]}."


def _work(request: Request, scene: Scene, state: State) -> Work | None:
    if request.kind == "plain" and not request.constraint.touches_turn:
        return None
    constraint, plan = request.constraint, None
    if request.kind == "constraint" and constraint.touches_plan:
        earlier = Constraint(**state.seminar.limits)
        constraint = merged(Constraint(minutes=earlier.minutes, only=earlier.only), constraint)
        plan = plan_for(scene.reading, state, constraint)
    return Work(request.kind, request.aspect, asdict(constraint), plan)


def _leaves(question: str, scene: Scene) -> bool:
    """Whether it is about neither the unit nor what was last cited."""
    vector = load_encoder(scene.reading.encoder).encode([question])[0]
    cited = [scene.rhetoric.passage(sentence).vector for sentence in scene.last_cited]
    return max(float(other @ vector) for other in (*scene.unit.vectors, *cited)) < CONNECTED
