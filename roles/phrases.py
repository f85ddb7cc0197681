"""A panel in another language.

Texts are looked up by their English, so a copy of a built-in panel is translated until a text is edited.
A model's instructions stay as they are: the prompt names the language to answer in.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from languages.phrases import PhraseFiles
from roles.defaults import builtin_panels
from roles.spec import ModeSpec, PanelSpec, RoleSpec

Translate = Callable[[str], str]

UNWRAPPED = 10_000  # as a line's width


class PanelPhrases(PhraseFiles):
    def original(self) -> str:
        """There is no English file: the texts are those of the built-in panels."""
        texts: dict[str, str] = {}
        for panel in builtin_panels().values():
            _panel_with(panel, lambda text: text and texts.setdefault(text, text))
        return yaml.safe_dump(texts, sort_keys=False, allow_unicode=True, width=UNWRAPPED)


PANELS = PanelPhrases("panels", Path(__file__).parent / "data" / "phrases")

_phrases_in = cache(PANELS.read)


def text_in(text: str, language: str) -> str:
    return _phrases_in(language).get(text, text)


def panel_in(panel: PanelSpec, language: str) -> PanelSpec:
    return _panel_with(panel, lambda text: text_in(text, language)) if _phrases_in(language) else panel


def _panel_with(panel: PanelSpec, translate: Translate) -> PanelSpec:
    return replace(
        panel,
        name=translate(panel.name),
        description=translate(panel.description),
        roles=tuple(_role_with(role, translate) for role in panel.roles),
        modes={key: _mode_with(mode, translate) for key, mode in panel.modes.items()},
        cries={kind: _each(cries, translate) for kind, cries in panel.cries.items()},
    )


def _role_with(role: RoleSpec, translate: Translate) -> RoleSpec:
    name = translate(role.name)
    is_marked_by_initials = role.name.startswith(role.mark)
    return replace(
        role,
        name=name,
        mark=name[: len(role.mark)] if is_marked_by_initials else role.mark,
        description=translate(role.description),
        faction=translate(role.faction),
        openers=_each(role.openers, translate),
        closers=_each(role.closers, translate),
    )


def _mode_with(mode: ModeSpec, translate: Translate) -> ModeSpec:
    return replace(
        mode,
        name=translate(mode.name),
        description=translate(mode.description),
        opening=translate(mode.opening),
    )


def _each(texts: Iterable[str], translate: Translate) -> tuple[str, ...]:
    return tuple(map(translate, texts))
