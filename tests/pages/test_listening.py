"""The study page by ear: through a screen reader, and read aloud."""

import threading

import pytest
from playwright.sync_api import expect

from tests.dialogue.talk import agree
from tests.inference.mock_server import Reply
from tests.pages.studying import SAID, open_menu, wait_for_panel, write
from tests.site import WAIT_SECONDS

pytestmark = pytest.mark.browser

# Notes all that changes in any live region.
WATCH = """() => {
    const LIVE = "[aria-live]:not([aria-live=off]), [role=status], [role=alert], [role=log], output";
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes) {
            const isLive = (target.closest ? target : target.parentElement)?.closest(LIVE);
            for (const node of type === "characterData" ? [target] : addedNodes) {
                if (isLive) heard.push(node.textContent);
            }
        }
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
}"""
FAKE_SPEECH = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voice = (name, lang, localService) => ({ name, lang, localService });
    const voices = [voice("Remote", "en-US", false), voice("Greta", "de-DE", true)];
    voices.push(...%s.map((name) => voice(name, "en-GB", true)));
    const speak = ({ text, voice, pitch }) => spoken.push({ text, voice: voice.name, pitch });
    const value = { getVoices: () => voices, speak, cancel() {} };
    Object.defineProperty(window, "speechSynthesis", { value });
"""
SENTENCES = [
    "Two quantities that tend to vary together are correlated.",
    "Changing a cause, and nothing else, would change the outcome.",
    "Nobody can both take a pill and not take it, so causes are hard to find.",
]


def test_a_screen_reader_hears_a_streamed_reply_once_and_whole(model, studying, student):
    half_is_shown, tokens = threading.Event(), Reply(" ".join(SENTENCES)).stream()

    def pausing_half_way():
        yield from tokens[: len(tokens) // 2]
        half_is_shown.wait(WAIT_SECONDS)
        yield from tokens[len(tokens) // 2 :]

    agree(student)
    model.script(
        lambda request: Reply(events=pausing_half_way()) if "sum it up" in request.prompt else "It helps."
    )
    studying.reload()
    wait_for_panel(studying, 0)
    studying.evaluate(WATCH)
    write(studying, "sum it up")
    expect(studying.locator(".speaking")).to_contain_text(SENTENCES[0])
    assert studying.evaluate("heard") == []
    half_is_shown.set()
    wait_for_panel(studying, 1)
    [heard] = studying.evaluate("heard")
    assert heard.startswith(f"Summarizer: {SENTENCES[0]}") and SENTENCES[-1] in heard


@pytest.mark.parametrize("voices", [["Ann", "Bob", "Cy", "Di", "Ed"], ["Ann"]])
def test_read_aloud_gives_each_role_a_voice_and_speaks_each_turn_once(studying, voices):
    studying.add_init_script(FAKE_SPEECH % voices)
    studying.reload()
    wait_for_panel(studying, 0)
    open_menu(studying, "Pace and listening").get_by_label("Read turns aloud").check()
    studying.keyboard.press("Escape")
    for said in range(1, 8):
        studying.locator("#continue").click()
        wait_for_panel(studying, said)

    spoken = studying.evaluate("spoken")
    roles = [entry.get_attribute("data-role") for entry in studying.locator(SAID).all()]
    assert [each["text"].partition(".")[0] for each in spoken] == roles
    sounds = [(each["voice"], each["pitch"]) for each in spoken]
    assert len(set(zip(roles, sounds, strict=True))) == len(set(roles)) == len(set(sounds)) == 5
    assert {name for name, _ in sounds} == set(voices)

    studying.reload()
    wait_for_panel(studying, 7)
    assert studying.evaluate("spoken") == []
