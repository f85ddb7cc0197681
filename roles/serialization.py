"""Between PanelSpec and plain data: the built-in files, stored versions, exports and imports.

The fields, their types, defaults and limits all come from roles.spec, so a new field needs nothing here.
"""

from dataclasses import asdict, replace
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from documents.parsers.decoding import decode
from languages.marking import gettext_noop
from roles.assignment import AFFINITIES
from roles.spec import PanelSpec, RoleSpec, default_modes
from roles.validation import InvalidPanel, Problem, problems_of

FORMAT = 1
MOST_DEPTH = 12
LINE_WIDTH = 100

_PANEL = TypeAdapter(PanelSpec)
_NUMBER = gettext_noop("This must be a number.")
_WHOLE_NUMBER = gettext_noop("This must be a whole number.")
_FIELDS = gettext_noop("This must be a set of fields, each written as “name: value”.")
# By pydantic's name for the error. Its own messages speak of Python types, and are not translated.
_MESSAGES = {
    "missing": gettext_noop("This is required."),
    "unexpected_keyword_argument": gettext_noop("There is no such field. Check its spelling."),
    "string_type": gettext_noop("This must be text. If it holds a colon, put it in quotation marks."),
    "string_too_short": gettext_noop("This cannot be empty."),
    "string_too_long": gettext_noop("Use at most %(max_length)d characters."),
    "too_long": gettext_noop("Give at most %(max_length)d entries."),
    "greater_than_equal": gettext_noop("This cannot be less than %(ge)g."),
    "less_than_equal": gettext_noop("This cannot be more than %(le)g."),
    "tuple_type": gettext_noop("This must be a list, like [one, two]."),
    "float_type": _NUMBER,
    "float_parsing": _NUMBER,
    "int_type": _WHOLE_NUMBER,
    "int_parsing": _WHOLE_NUMBER,
    "int_from_float": _WHOLE_NUMBER,
    "dict_type": _FIELDS,
    "dataclass_type": _FIELDS,
}


def to_data(panel: PanelSpec) -> dict[str, Any]:
    """Every field, even at its default, so that a later change of default leaves stored versions alone."""
    return {"format": FORMAT, **_PANEL.dump_python(panel, mode="json")}


def from_data(data: object) -> PanelSpec:
    """Read a panel from outside. Raises InvalidPanel, whose problems name their fields."""
    panel = _read(data, unknown_fields="forbid")
    if problems := list(problems_of(panel)):
        raise InvalidPanel(problems)
    return replace(panel, roles=tuple(map(_with_ordered_affinities, panel.roles)))


def from_snapshot(data: object) -> PanelSpec:
    """Read a stored version, which must still open after a field is dropped or a rule is added."""
    return _read(data, unknown_fields="ignore")


def to_yaml(panel: PanelSpec) -> str:
    data = to_data(panel)
    data["roles"] = data.pop("roles")  # last, since they are long
    data["modes"] = data.pop("modes")
    data["tuning"] = data.pop("tuning")
    return yaml.dump(data, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=LINE_WIDTH)


def from_yaml(text: str) -> PanelSpec:
    try:
        data = yaml.load(text, _Reader)
    except InvalidPanel:
        raise
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        message = gettext_noop("Line %(line)d cannot be read: %(cause)s.")
        raise _refusal(message, line=line, cause=error.problem) from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise _refusal(gettext_noop("This is not a panel file. Export a panel to see one.")) from error
    return from_data(data)


def from_file(content: bytes) -> PanelSpec:
    """An export, in whatever encoding an editor has since saved it."""
    return from_yaml(decode(content))


def _read(data: object, unknown_fields: Any) -> PanelSpec:
    if not isinstance(data, dict):
        raise _refusal(gettext_noop("This is not a panel file. Export a panel to see one."))
    fields = dict(data)
    if str(fields.pop("format", FORMAT)) != str(FORMAT):
        message = gettext_noop("This site reads format %(format)d only. The file may be from a newer RQSM.")
        raise InvalidPanel([Problem(("format",), message, {"format": FORMAT})])
    if isinstance(fields.get("modes"), dict):
        fields["modes"] = _over_defaults(fields["modes"])
    try:
        return _PANEL.validate_python(fields, extra=unknown_fields)
    except ValidationError as error:
        raise InvalidPanel(map(_problem, error.errors())) from error


def _over_defaults(given: dict[str, Any]) -> dict[str, Any]:
    """A panel need give only the modes that it changes, and of those only the fields."""
    modes: dict[str, Any] = {key: asdict(mode) for key, mode in default_modes().items()}
    for key, mode in given.items():
        modes[key] = modes.get(key, {}) | mode if isinstance(mode, dict) else mode
    return modes


def _with_ordered_affinities(role: RoleSpec) -> RoleSpec:
    """Their order means nothing, so it must not make two versions differ."""
    return replace(role, affinities=tuple(name for name in AFFINITIES if name in role.affinities))


def _problem(error: ErrorDetails) -> Problem:
    message = _MESSAGES.get(error["type"], gettext_noop("This value cannot be used."))
    return Problem(error["loc"], message, error.get("ctx", {}))


def _refusal(message: str, **values: object) -> InvalidPanel:
    return InvalidPanel([Problem((), message, values)])


class _Reader(yaml.BaseLoader):
    """Reads every value as text, so that the trigger "no" stays a word, and builds no objects."""

    def fetch_more_tokens(self) -> None:
        # The scanner's time grows with the square of the depth.
        if self.flow_level + len(self.indents) > MOST_DEPTH:
            message = gettext_noop("Line %(line)d cannot be read: values nest at most %(limit)d deep.")
            raise _refusal(message, line=self.line + 1, limit=MOST_DEPTH)
        super().fetch_more_tokens()

    def compose_node(self, parent: Any, index: Any) -> Any:
        # Nested aliases can unfold a small file into gigabytes.
        if self.check_event(yaml.AliasEvent):
            message = gettext_noop("Line %(line)d cannot be read: write the value out in place of *alias.")
            raise _refusal(message, line=self.peek_event().start_mark.line + 1)
        return super().compose_node(parent, index)

    def construct_scalar(self, node: Any) -> str:
        # JSON, which is also YAML, escapes an emoji as two halves. A half on its own could not be stored.
        halves = str(super().construct_scalar(node)).encode("utf-16", "surrogatepass")
        return halves.decode("utf-16", "replace")

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for name, _ in node.value:
            if name.value in seen:
                message = gettext_noop("Line %(line)d cannot be read: “%(name)s” is given twice.")
                raise _refusal(message, line=name.start_mark.line + 1, name=name.value)
            seen.add(name.value)
        return mapping


class _Writer(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
