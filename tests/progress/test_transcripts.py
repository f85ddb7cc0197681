import pytest
from django.urls import reverse
from markdown_it import MarkdownIt

from dialogue.sessions.services import start_session
from dialogue.voices.speech import Part, PartKind, Speech
from progress import markdown, transcripts
from progress.sharing import may_read_transcript
from tests.conftest import make_user
from tests.dialogue.talk import go, say
from tests.progress.learning import private_copy

NOTICE = "Your instructors can read this whole conversation."


def test_search_ignores_case_accents_and_width_in_any_script(client, course, student, session):
    say(session, "Die STRASSE, le Café, ο ΛΌΓΟΣ, Причина, 因果関係とは, ＡＢＣ, 100%_sure")
    expected = {
        "straße": "STRASSE",
        "cafe причина": "Café",
        "λογος": "ΛΌΓΟΣ",
        "因果": "因果",
        "abc": "ＡＢＣ",
        "%_": "%_",
    }
    for query, match in expected.items():
        hit = next(transcripts.search([session], query))
        assert (hit.speaker, hit.match) == ("You", match)
    client.force_login(student)
    url = reverse("course-transcripts", args=[course.pk])
    assert "<mark>Café</mark>" in client.get(url, {"q": "CAFE"}).text
    for query in ("cafe zebra", "\x00", "\N{COMBINING ACUTE ACCENT}"):
        assert "Nothing that was said" in client.get(url, {"q": query}).text


def test_a_student_finds_only_their_own_conversations(client, course, student, assistant, session):
    turn = go(session)
    url, query = reverse("course-transcripts", args=[course.pk]), {"q": turn.speech.citations[0].quote[:40]}
    link = reverse("transcript", args=[session.pk])
    client.force_login(student)
    assert link in client.get(url).text and f"{link}#said-{turn.order}" in client.get(url, query).text
    assert f'id="said-{turn.order}"' in client.get(link).text
    client.force_login(assistant)
    assert link not in client.get(url).text + client.get(url, query).text


def test_the_markdown_has_every_speaker_and_quote_and_the_students_text_as_text(client, student, session):
    turn = go(session)
    say(session, "# Is <b>this</b> a [cause](x)?")
    client.force_login(student)
    response = client.get(reverse("transcript-markdown", args=[session.pk]))
    assert response["Content-Disposition"] == f'attachment; filename="cause-or-coincidence-{session.pk}.md"'
    html = MarkdownIt().render(response.text)
    assert f"<h2>{turn.unit.title}</h2>\n<p><strong>{turn.role.name}</strong>" in html
    assert turn.speech.citations[0].quote in html and "<blockquote>" in html
    assert "<p># Is &lt;b&gt;this&lt;/b&gt; a [cause](x)?</p>" in html


@pytest.mark.parametrize("words", ["<img src=x>", r"\\<img src=x>", "![a](x)", "![a]\n\n[a]: x"])
def test_a_models_markdown_is_exported_without_tags_or_images(words):
    html = MarkdownIt().render(markdown.of_speech(Speech((Part(PartKind.MARKDOWN, f"*So* {words}"),))))
    assert "<em>So</em>" in html and "<img" not in html


def test_teachers_read_only_sessions_begun_and_labelled_while_the_course_shares(
    client, course, owner, assistant, student, reading
):
    def share(**setting):
        client.force_login(owner)
        client.post(reverse("course-settings", args=[course.pk]), {"title": "T", "language": "en", **setting})
        reading.course.refresh_from_db()

    def statuses(session):
        client.force_login(assistant)
        names = ("transcript", "transcript-markdown")
        return {client.get(reverse(name, args=[session.pk])).status_code for name in names}

    earlier = start_session(student=student, reading=reading)
    share(shares_transcripts="on")
    shared = start_session(student=student, reading=reading)
    private = start_session(student=student, reading=private_copy(student, reading))
    assert [statuses(each) for each in (earlier, shared, private)] == [{404}, {200}, {404}]
    classmate = course.enrolments.create(user=make_user("classmate")).user
    assert not may_read_transcript(classmate, shared)

    client.force_login(student)
    told = [NOTICE in client.get(each.get_absolute_url()).text for each in (earlier, shared, private)]
    assert told == [False, True, False]
    assert "This course has chosen" in client.get(reverse("course-privacy", args=[course.pk])).text
    share()
    assert statuses(shared) == {404}
