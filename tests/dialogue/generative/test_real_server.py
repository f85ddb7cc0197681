"""Against llama.cpp: run scripts/llama-server, and set TEST_RQSM_LLM_BASE_URL and TEST_RQSM_LLM_MODEL."""

from dataclasses import replace

import pytest

from dialogue.voices.generative import Draft, build_prompt
from inference.chat import Call, Outcome, estimate_prompt, stream_chat
from inference.usage import site_server

pytestmark = pytest.mark.llama


async def test_a_second_role_speaks_from_the_cached_prefix_within_the_estimate(brief):
    server = replace(site_server(), timeout=300)
    for role in brief.panel.roles[:2]:
        turn, call = replace(brief, role=role), Call()
        prompt = build_prompt(turn, context_tokens=server.context_tokens)
        draft = Draft(prompt, turn)
        async for delta in stream_chat(server, prompt.messages, max_tokens=40, call=call):
            draft.feed(delta)
        assert (call.outcome, call.estimated) == (Outcome.OK, False)
        assert call.input_tokens <= estimate_prompt(prompt.messages)
        assert "[S" not in draft.speech(hit_limit=call.hit_limit).text
    assert call.cached_tokens > call.input_tokens / 2
