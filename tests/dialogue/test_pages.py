import re

import pytest
from django.urls import reverse

from dialogue.models import Note, Session
from dialogue.pages import reading_pane
from dialogue.pages.markup import to_html
from tests.dialogue.talk import go, say


def test_a_reload_shows_the_conversation_with_the_students_text_as_text(session, student, client):
    turn = go(session)
    say(session, "<script>alert(1)</script>")
    client.force_login(student)
    page = client.get(session.get_absolute_url()).text
    assert "&lt;script&gt;alert(1)" in page and "<script>alert" not in page
    sentence = turn.speech.citations[0].sentence
    assert f'data-sentence="{sentence}"' in page and f'id="s-{sentence}"' in page


def units_in(response):
    return [int(position) for position in re.findall(r'id="unit-(\d+)"', response.text)]


def test_the_page_holds_only_the_part_in_view_and_the_rest_is_fetched(session, student, client, monkeypatch):
    monkeypatch.setattr(reading_pane, "UNITS_EITHER_SIDE", 1)
    client.force_login(student)
    last = session.unit_count - 1
    assert units_in(client.get(session.get_absolute_url())) == [0, 1]
    assert units_in(client.get(reverse("study-text", args=[session.pk, last]))) == [last - 1, last]
    assert client.get(reverse("study-text", args=[session.pk, last + 1])).status_code == 404


def test_a_discussion_is_sent_no_text_but_its_excerpt(session, student, client):
    Session.objects.filter(pk=session.pk).update(excerpt=[1])
    client.force_login(student)
    assert units_in(client.get(reverse("study-text", args=[session.pk, 3]))) == [1]


def test_a_note_that_is_posted_twice_is_written_once(session, student, client):
    client.force_login(student)
    written = []
    for _ in range(2):
        client.post(reverse("study-notebook", args=[session.pk]), {"kind": "goal", "text": "Pass."})
        written.append(Note.objects.get().pk)
    assert written[0] == written[1]


def test_what_if_opens_another_track_from_a_turn_only_once_the_first_is_in_use(session, student, client):
    turn = go(session)
    client.force_login(student)

    def what_if():
        client.post(reverse("study-tracks", args=[session.pk]), {"cue": turn.order})
        return session.tracks.count()

    assert [what_if(), what_if()] == [1, 1]
    say(session.tracks.get(), "what is a placebo?")
    assert what_if() == 2


def test_each_cell_of_a_table_names_its_column():
    html = to_html('| Item | *What* "it" is |\n|-|-|\n| a | b | c |\n| d |\n\n| Other |\n|-|\n| e |')
    columns = re.findall('data-column="(.*?)"', html)
    assert columns == [*["Item", "What &quot;it&quot; is"] * 2, "Other"]


def test_why_this_speaker_gives_the_scores_the_intent_and_the_locks(session, student, client):
    entries = [go(session), say(session, "I don't understand"), go(session)]
    client.force_login(student)
    turn, reply, reordered = (
        client.get(reverse("study-why", args=[session.pk, entry.order])).text for entry in entries
    )
    assert "Trigger words" in turn and "Locked" not in turn
    assert "a request to explain" in reply and "0.90 out of 1" in reply and "13.00" in reply
    assert "reordered the queue" in reordered and "Locked at the back" in reordered


def test_a_teacher_rehearses_with_the_panel_of_their_choice(reading, owner, client):
    client.force_login(owner)
    response = client.post(reverse("rehearse", args=[reading.pk]), follow=True)
    assert Session.objects.get().rehearsal and "Rehearsal" in response.text
    assert client.post(reverse("rehearse", args=[reading.pk]), {"panel": "0"}).status_code == 404


@pytest.mark.parametrize(
    "markdown",
    [
        "<img src=x onerror=alert(1)>",
        "![a](http://example.org/a.png)",
        "[a](javascript:alert(1))",
        r"$\href{javascript:alert(1)}{x}$",
        r"$\text{<img src=x onerror=alert(1)>}$",
    ],
)
def test_a_models_markdown_can_load_and_run_nothing(markdown):
    html = to_html(markdown)
    assert "<img" not in html and "<a " not in html and "href=" not in html


def test_maths_is_mathml_and_prices_are_not_maths():
    assert "<msup>" in to_html("So $x^2$ grows.")
    assert to_html("It costs $5 and $10.") == "<p>It costs $5 and $10.</p>\n"
