"""What the study page makes of the frames of an entry, sent here by a stand-in for its socket."""

import json

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from dialogue.pages import reading_pane
from dialogue.realtime import frames
from dialogue.sessions.live import LiveSession
from tests.pages.audit import assert_accessible
from tests.pages.studying import SAID, wait_for_panel

pytestmark = pytest.mark.browser

ORDER = 7


class Server:
    def __init__(self, session):
        self.live, self.received = LiveSession.load(session.pk), []

    def accept(self, socket):
        self.socket = socket
        socket.on_message(lambda message: self.received.append(json.loads(message)))
        self.send(frames.update_frame(self.live, []))

    def send(self, frame):
        self.socket.send(json.dumps(frame))

    def speak(self, words, cited=(), *, finished=False):
        citations = [{"sentence": each.id, "unit": each.unit, "quote": each.text} for each in cited]
        buttons = render_to_string("dialogue/entries/citations.html", {"part": {"citations": citations}})
        html = f"""<div class="entry reply{"" if finished else " speaking"}" data-order="{ORDER}"
            data-role="Explainer"><div class="words">{words}{buttons}</div></div>"""
        entry = {"kind": "reply", "order": ORDER, "html": html}
        update = frames.update_frame(self.live, []) | {"entries": [entry]}
        self.send(update if finished else {"type": "words", "entry": entry})


@pytest.fixture
def server(studying, session, monkeypatch):
    monkeypatch.setattr(reading_pane, "UNITS_EITHER_SIDE", 0)
    server = Server(session)
    studying.route_web_socket("**/ws/sessions/**", server.accept)
    studying.set_viewport_size({"width": 1280, "height": 400})
    studying.reload()
    wait_for_panel(studying, 0)
    return server


def test_all_that_an_entry_cites_is_marked_before_it_has_any_words(studying, server):
    units = server.live.reading.units
    near, far = units[0].sentences[-1], units[-1].sentences[-1]
    expect(studying.locator(f"#s-{far.id}")).to_have_count(0)
    server.speak("", [far])
    expect(studying.locator(f"#s-{far.id}.cited")).to_be_in_viewport()

    server.speak("A long first try at an answer.", [far, near])
    expect(studying.locator(".cited")).to_have_text([near.text, far.text])
    server.speak("Shorter.", [far, near])
    expect(studying.locator(".speaking")).to_contain_text("Shorter.")
    server.speak("No.", [far, near], finished=True)
    expect(studying.locator(SAID)).to_contain_text("No.")
    expect(studying.locator(f"#s-{far.id}")).to_be_in_viewport()

    studying.locator(".citation").last.click()
    expect(studying.locator(f"#s-{near.id}.chosen")).to_be_in_viewport()
    expect(studying.locator(".cited")).to_have_count(2)


def test_a_button_asks_once_for_an_explanation_and_again_only_if_that_is_refused(studying, server):
    server.speak('<button data-explain="6">Explain</button>', finished=True)
    button = studying.get_by_role("button", name="Explain")
    button.dblclick()
    expect(button).to_be_disabled()
    [action] = server.received
    assert action == {"type": "explain", "message": 6, "id": action["id"]}
    server.send({"type": "error", "id": action["id"], "message": "Not now."})
    expect(button).to_be_enabled()


def test_verdicts_analogies_and_sources_are_accessible_and_a_source_stays_open(studying, server):
    verdicts = ("right", "partly", "wrong", "unsettled")
    words = "".join(f'<span class="badge verdict {name}">{name}</span>' for name in verdicts)
    words += '<div class="written analogy"><span class="badge">Mine</span><p>Like a tide.</p></div>'
    words += '<details class="source"><summary>The passage</summary><p>Its words.</p></details>'
    server.speak(words)
    studying.get_by_text("The passage").click()
    server.speak(words, finished=True)
    expect(studying.locator(SAID).get_by_text("Its words.")).to_be_visible()
    assert_accessible(studying)
