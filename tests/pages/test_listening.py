"""The study page by ear: through a screen reader, and read aloud."""

import pytest

from tests.dialogue.talk import agree
from tests.inference.mock_server import Reply
from tests.pages.studying import SAID, wait_for_panel, write

pytestmark = pytest.mark.browser

# Notes all that changes in any live region, and each draft of a turn that is drawn on the way.
WATCH = """() => {
    const LIVE = "[aria-live]:not([aria-live=off]), [role=status], [role=alert], [role=log], output";
    Object.assign(window, { heard: [], drafts: 0 });
    new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes) {
            const isLive = (target.closest ? target : target.parentElement)?.closest(LIVE);
            for (const node of type === "characterData" ? [target] : addedNodes) {
                if (isLive) heard.push(node.textContent);
                if (node.matches?.(".speaking")) drafts += 1;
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
SENTENCES = [f"Trial {n} compared {n * 7} with {n * 13} today." for n in range(8)]


def test_a_screen_reader_hears_a_streamed_reply_once_and_whole(model, studying, student):
    agree(student)
    model.script(Reply(" ".join(SENTENCES), delay=0.03))
    studying.reload()
    wait_for_panel(studying, 0)
    studying.evaluate(WATCH)
    write(studying, "sum it up")
    wait_for_panel(studying, 1)
    [heard] = studying.evaluate("heard")
    assert heard.startswith(f"Summarizer: {SENTENCES[0]}") and SENTENCES[-1] in heard
    assert studying.evaluate("drafts") > 1


@pytest.mark.parametrize("voices", [["Ann", "Bob", "Cy", "Di", "Ed"], ["Ann"]])
def test_read_aloud_gives_each_role_a_voice_and_speaks_each_turn_once(studying, voices):
    studying.add_init_script(FAKE_SPEECH % voices)
    studying.reload()
    wait_for_panel(studying, 0)
    studying.get_by_text("Options", exact=True).click()
    studying.get_by_label("Read turns aloud").check()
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
