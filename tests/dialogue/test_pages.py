import pytest
from django.urls import reverse

from dialogue.listening.statements import statements_of
from dialogue.markup import to_html
from dialogue.models import Session
from tests.dialogue.talk import go, say


def test_a_reload_shows_the_conversation_with_the_students_text_as_text(session, student, client):
    turn = go(session)
    say(session, "<script>alert(1)</script>")
    client.force_login(student)
    page = client.get(session.get_absolute_url()).text
    assert "&lt;script&gt;alert(1)" in page and "<script>alert" not in page
    sentence = turn.speech.citations[0].sentence
    assert f'data-sentence="{sentence}"' in page and f'id="s-{sentence}"' in page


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


@pytest.mark.parametrize(
    ("message", "statements"),
    [
        ("ok so I think the moon is made of cheese", ["The moon is made of cheese"]),
        ("I disagree. Tides are caused by the wind.", ["Tides are caused by the wind."]),
        ("why are tides caused by the moon", []),
        ("Tides come from the wind, right?", []),
        ("I don't understand the second part", []),
    ],
)
def test_only_a_students_assertions_are_checked(message, statements):
    assert statements_of(message) == statements
