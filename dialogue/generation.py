"""One metered call to the language model for one cue."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing

from courses.models import Course
from dialogue.choices import context_for
from dialogue.voices.brief import Brief
from dialogue.voices.generative import Draft, build_prompt
from dialogue.voices.speech import Speech
from documents.text import Sentence
from inference.chat import ChatFailure, ChatServer, Outcome, stream_chat
from inference.usage import SLOT_WAIT_SECONDS, Payer, metered


class Generation:
    def __init__(
        self,
        server: ChatServer,
        brief: Brief,
        course: Course,
        prompt_version: str,
        payer: Payer,
        purpose: str,
        instructions: Sequence[str] = (),
        found: Sequence[Sentence] | None = None,
    ) -> None:
        self.server, self.payer, self.purpose = server, payer, purpose
        self.prompt = build_prompt(
            brief,
            context_tokens=server.context_tokens,
            whole_reading=context_for(course, payer.student_id) == Course.Context.WHOLE,
            redacted=course.redact,
            version=prompt_version,
            instructions=instructions,
            found=found,
        )
        self.draft = Draft(self.prompt, brief)
        self.shown = ""

    async def run(
        self, show: Callable[[str], None] | None = None, *, wait: float = SLOT_WAIT_SECONDS
    ) -> Speech:
        """Raises `ChatFailure`. Cancelling it closes the request and leaves the words so far in `draft`."""
        async with (
            metered(self.payer, self.purpose, wait=wait) as call,
            aclosing(
                stream_chat(self.server, self.prompt.messages, max_tokens=self.prompt.max_tokens, call=call)
            ) as deltas,
        ):
            async for delta in deltas:
                added = self.draft.feed(delta)
                self.shown += added
                if added and show:
                    show(self.shown)
                if self.draft.is_over:
                    break
        # Finding the sentences that support it runs the encoder.
        speech = await asyncio.to_thread(self.draft.speech, hit_limit=call.hit_limit)
        if not speech.parts:
            raise ChatFailure(Outcome.EMPTY)
        return speech
