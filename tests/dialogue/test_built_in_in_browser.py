"""The whole path of a default site, checks and all, with SmolLM2-135M as its model."""

import re
import signal
import threading

import pytest
from playwright.sync_api import expect

from dialogue.floor import speaking
from dialogue.voices.generative import Writing
from inference.purposes import available
from tests.pages.studying import SAID, wait_for_panel, write
from tests.site import WAIT_SECONDS, wait_until

pytestmark = [pytest.mark.llama, pytest.mark.browser]

GO_ON = re.compile("^(Begin|Continue)")
TERMS = ("a confounder", "a placebo", "blinding", "a correlation", "replication", "the counterfactual")


class Brake:
    """Suspends the model's process once a sentence has passed, so that a test can act in mid-speech."""

    def __init__(self, supervisor):
        self.supervisor, self.is_wanted, self.is_on = supervisor, False, threading.Event()

    def around(self, take):
        async def braking(writing, sentence, *, is_last=False):
            if is_last or not self.is_wanted:
                return await take(writing, sentence, is_last=is_last)
            self.supervisor.process.send_signal(signal.SIGSTOP)
            if has_passed := await take(writing, sentence):
                self.is_wanted = False
                self.is_on.set()
            else:
                self.release()
            return has_passed

        return braking

    def release(self):
        self.is_on.clear()
        self.supervisor.process.send_signal(signal.SIGCONT)

    def catch(self, page, messages):
        """So small a model often fails the checks, so it gets several tries. None is Continue.

        Returns how many things were said before the one that is caught.
        """
        self.is_wanted = True
        for message in messages:
            said = page.locator(SAID).count()
            write(page, message) if message else page.get_by_role("button", name=GO_ON).click()
            wait_until(lambda said=said: self.is_on.is_set() or page.locator(SAID).count() > said)
            if self.is_on.is_set():
                expect(page.locator(".speaking .written")).to_be_visible()
                return said
        pytest.fail("No sentence of the model's passed its check.")


@pytest.fixture
def brake(no_worker, built_in, monkeypatch):
    for patience in ("WAIT_SECONDS", "FIRST_WORDS_SECONDS"):
        monkeypatch.setattr(speaking, patience, WAIT_SECONDS)
    brake = Brake(built_in)
    monkeypatch.setattr(Writing, "_take", brake.around(Writing._take))
    return brake


def test_a_turn_streams_in_the_models_words_and_a_message_cuts_it_short(brake, studying):
    expect(studying.locator("#voice")).to_contain_text("own language model")
    said = brake.catch(studying, [None] * 10)
    expect(studying.locator(".speaking .source")).to_be_visible()
    words = studying.locator(".speaking .written").inner_text()
    write(studying, "thanks")
    turn = studying.locator(SAID).nth(said)
    expect(turn).to_contain_text("interrupted")
    brake.release()
    wait_for_panel(studying, said + 2)
    assert turn.locator(".written").inner_text() == words


def test_a_reply_whose_model_is_killed_ends_in_a_quote_and_the_model_comes_back(brake, built_in, studying):
    questions = [f"What is {term}?" for term in TERMS]
    said, killed = brake.catch(studying, questions), built_in.process
    killed.kill()
    brake.is_on.clear()
    wait_for_panel(studying, said + 1)
    expect(studying.locator(SAID).last).to_contain_text("answer broke off")
    expect(studying.locator(SAID).last.locator(".words > .quote").first).to_be_visible()

    wait_until(lambda: built_in.process is not killed and available())
    said = brake.catch(studying, reversed(questions))
    brake.release()
    wait_for_panel(studying, said + 1)
    expect(studying.locator(SAID).last.locator(".written").first).to_be_visible()
