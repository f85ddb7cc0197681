"""Every route of the site with its line in tests/access_rules.py, and the people who visit them."""

from fnmatch import fnmatchcase

from django.urls import URLResolver, get_resolver, reverse

from accounts.models import User
from courses.access import Rank
from courses.services import enrol
from rqsm_site.asgi import application
from tests.access_rules import RULES
from tests.conftest import make_user


def routes_in(patterns, prefix=""):
    """Each route's name and pattern. One with no name goes by its pattern, and so has no rule."""
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes_in(
                pattern.url_patterns, f"{pattern.namespace}:" if pattern.namespace else prefix
            )
        # The admin's nameless routes only redirect to its named ones.
        elif pattern.name or prefix != "admin:":
            yield prefix + (pattern.name or str(pattern.pattern)), pattern.pattern


PAGES = dict(routes_in(get_resolver().url_patterns))
SOCKETS = dict(routes_in(application.application_mapping["websocket"].routes))


def line_for(name):
    return next((line for line in RULES if fnmatchcase(name, line)), None)


def ruled(routes):
    return [(name, RULES[line_for(name)]) for name in routes if line_for(name)]


def arguments_of(pattern, rule, world):
    row = world.get(rule.row)
    stated = {name: str(value).format(**world) for name, value in rule.arguments.items()}
    values = {**world, "pk": row, "object_id": row, **stated}
    return {name: values[name] for name in pattern.regex.groupindex}


def address_of(name, rule, world):
    path = reverse(name, kwargs=arguments_of(PAGES[name], rule, world))
    return f"{path}?{rule.query.format(**world)}" if rule.query else path


def everyone(course, owner, assistant, student, outsider):
    User.objects.filter(pk=owner.pk).update(may_teach=True)
    return {
        "anonymous": None,
        "outsider": make_user("stranger"),
        "student": student,
        "assistant": assistant,
        "co-instructor": enrol(course=course, user=make_user("colleague"), rank=Rank.INSTRUCTOR).user,
        "owner": owner,
        "rival": outsider,
        "administrator": User.objects.create_superuser("root@example.org"),
    }
