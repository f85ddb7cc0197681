"""The generative voice: what a model is told, and what may be shown of its answer. It does no I/O.

    prompt = build_prompt(brief, context_tokens=server.context_tokens)
    draft = Draft(prompt, brief)
    async for delta in stream_chat(server, prompt.messages, max_tokens=prompt.max_tokens, call=call):
        show(draft.feed(delta))
    speech = draft.speech(hit_limit=call.hit_limit)

The speech replaces what was streamed. It has no parts if nothing in the answer was fit to show.
"""

from dialogue.voices.generative.claims import claims_of
from dialogue.voices.generative.draft import Draft
from dialogue.voices.generative.prompt import ANSWER_TOKENS, Prompt, build_prompt
from dialogue.voices.prompts import PROMPT_VERSION

__all__ = ["ANSWER_TOKENS", "PROMPT_VERSION", "Draft", "Prompt", "build_prompt", "claims_of"]
