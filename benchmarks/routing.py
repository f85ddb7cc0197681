"""Score routing on messages in context, with the real intent classifier, beside routing by intent alone.

Usage: python benchmarks/routing.py benchmarks/data/routing.yaml
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from dialogue.listening.intent import classify
from dialogue.listening.routing import route
from dialogue.voices.brief import Said
from roles.defaults import builtin_panels
from roles.spec import OTHER, PanelSpec

TO_TWO_ROLES = ("panel", "unclear")


@dataclass(frozen=True)
class Case:
    panel: PanelSpec
    history: tuple[Said, ...]
    text: str
    label: str  # how it should be routed, then the role's key if there is one


def cases_in(path: Path) -> Iterator[Case]:
    for scene in yaml.safe_load(path.read_text(encoding="utf-8")):
        history = tuple(Said(role, text, unit=0, round=0, topic=0) for role, text in scene["history"])
        for label, messages in scene["messages"].items():
            yield from (Case(builtin_panels()[scene["panel"]], history, text, label) for text in messages)


def who_answers(label: str) -> str:
    how, _, role = label.partition(" ")
    return role or ("two roles" if how in TO_TWO_ROLES else how)


def main(path: Path) -> None:
    totals: Counter[str] = Counter()
    right: Counter[str] = Counter()
    same_speaker = by_intent_alone = 0
    for case in cases_in(path):
        heard, threshold = classify(case.text), case.panel.tuning.confidence_threshold
        routed = route(case.text, heard=heard, panel=case.panel, history=case.history, threshold=threshold)
        label, how = f"{routed.how} {routed.role}".strip(), case.label.partition(" ")[0]
        totals[how] += 1
        right[how] += label == case.label
        same_speaker += who_answers(label) == who_answers(case.label)
        last = next(role.key for role in case.panel.roles if role.name == case.history[-1].role)
        is_confident = heard.intent != OTHER and heard.confidence >= threshold
        by_intent_alone += ("intent" if is_confident else last) == who_answers(case.label)
        if label != case.label:
            print(f"{case.text!r}: {label}, not {case.label} ({heard.intent} {heard.confidence:.2f})")
    count = totals.total()
    for how, total in totals.items():
        print(f"{how:<10}{right[how]:>4} of {total}")
    print(f"right rule and role: {right.total()} of {count}, {right.total() / count:.1%}")
    print(f"right speaker: {same_speaker / count:.1%}")
    print(f"right speaker by intent or else the last speaker: {by_intent_alone / count:.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("messages", type=Path)
    main(parser.parse_args().messages)
