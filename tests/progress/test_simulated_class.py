"""A simulated class with three confusing units and one miskeyed question planted in it."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from assessment import bank
from classroom.simulation import term
from classroom.simulation.script import Script
from courses.sections import Cohort
from dialogue.models import Event
from documents.queries import text_of
from progress.models import Ask, Miss, Placement, RoleUse, Tally
from progress.teaching import overview, topics, usage
from progress.teaching.brief import brief_on
from progress.teaching.items import items_of

PAGES = ("students", "brief", "items", "usage", "gradebook", "gradebook-csv", "experiments")


def queries_for(client, urls):
    for ask in Ask.objects.all():
        topics.analyse(ask.pk)
    counts = []
    for url in urls:
        with CaptureQueriesContext(connection) as queries:
            assert "imulated" in client.get(url).text
        assert not any("dialogue_event" in query["sql"] for query in queries)
        # The margins are filled once the whole class is there, and their own tests count their queries.
        counts.append(sum(not re.search("margins_|guidinganswer", query["sql"]) for query in queries))
    return counts


@pytest.mark.whole_site
def test_the_dashboards_find_what_was_planted_in_as_many_queries_for_any_class(
    client, course, owner, reading, monkeypatch
):
    bank.write(reading.pk)
    script, live = Script(text_of(reading.version.pk)), term._live

    def interrupted(student, number, *rest):
        live(student, number, *rest)
        if number == 4:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(term, "_live", interrupted)
        term.simulate(reading)
    client.force_login(owner)
    urls = [reverse(f"class-{page}", args=[course.pk]) for page in PAGES]
    urls.append(course.experiments.get().get_absolute_url())
    urls.append(reverse("class-student", args=[course.pk, User.objects.get(email=term.address_of(1)).pk]))
    for_three = queries_for(client, urls)

    term.simulate(reading)
    events = Event.objects.count()
    term.simulate(reading)
    assert (Event.objects.count(), course.checks.count(), reading.assignments.count()) == (events, 1, 1)
    assert queries_for(client, urls) == for_three

    brief = brief_on(reading, Cohort(course.pk))
    assert len(script.confusions) == 3
    assert {heat.unit.key for heat in brief["standouts"]} == set(script.confusions)
    flagged = [item.question.prompt for item in items_of(reading, Cohort(course.pk)) if item.flag]
    assert flagged == [question.prompt for question in script.questions if question.miskeyed]
    assert any("Bayesian" in topic.wordings[0] for topic in brief["gaps"])
    assert any(all("p-value" in words for words in topic.wordings) for topic in brief["topics"])
    assert "Simulated student" not in client.get(urls[1]).text

    statuses = [each.status for each in overview.standings(Cohort(course.pk), overview.tasks_of(course.pk))]
    unfinished = {number: status for number, status in enumerate(statuses, 1) if status != "finished"}
    assert unfinished == {term.ABSENT: "behind", term.STALLED: "stalled", term.UNDER_WAY: "under_way"}
    discussions = usage.discussions_in(course, Cohort(course.pk))
    assert 0 < discussions.followed == discussions.misses[1] < discussions.attempts

    User.objects.exclude(pk=owner.pk).delete()
    assert not any(model.objects.exists() for model in (Ask, Miss, Placement, RoleUse, Tally))
