"""Announce a changed plan."""

from dialogue.planning import Plan
from dialogue.voices.brief import Brief
from dialogue.voices.seminar.work import SeminarDraft, Worked, direction

NAMED_UNITS = 6


def planned(brief: Brief, plan: Plan) -> Worked:
    draft = SeminarDraft(brief)
    if not plan.units:
        draft.say("plan.empty")
        return draft.worked(direction("plan", plan=draft.speech().text))
    titles = list(dict.fromkeys(map(draft.place, plan.units)))
    draft.say("plan.met" if plan.met else "plan.nearest")
    draft.say(
        "plan.size",
        parts=_counted(draft, "parts", len(plan.units)),
        turns=_counted(draft, "turns", plan.turns_per_unit),
        minutes=_counted(draft, "minutes", plan.minutes),
    )
    if len(titles) <= NAMED_UNITS:
        draft.say("plan.titles", titles=draft.listing(titles))
    else:
        draft.say("plan.span", first=titles[0], last=titles[-1])
    return draft.worked(direction("plan", plan=draft.speech().text))


def _counted(draft: SeminarDraft, name: str, count: int) -> str:
    return draft.word(f"plan.{name}_{'one' if count == 1 else 'many'}", count=str(count))
