import math

import pytest

from inference.chat import ChatFailure, Outcome
from tests.inference.mock_server import MockServer, Reply, chunk, refusal

QUESTION = [{"role": "user", "content": "Is it so?"}]


def token(text, odds):
    event = chunk(text)
    alternatives = [{"token": other, "logprob": math.log(share)} for other, share in odds.items()]
    event["choices"][0]["logprobs"] = {"content": [{"token": text, "top_logprobs": alternatives}]}
    return event


def answering(*events):
    return Reply(events=[*events, chunk(finish="stop")])


async def choice(*replies):
    with MockServer(*replies) as mock:
        return await mock.served().choose(QUESTION, ["Yes", "No"])


@pytest.mark.parametrize(
    "reply",
    [
        answering(token("Yes", {"Yes": 0.4, " yes": 0.2, "Maybe": 0.2, "NO": 0.2})),
        answering(token("**", {"**": 0.9, "No": 0.1}), token("Yes", {"Yes": 0.6, "No": 0.2})),
        answering(token("\n", {"\n": 0.6, "Yes": 0.3, "No": 0.1})),
        answering(
            chunk("<think>"), token("No", {"No": 1}), chunk("</think>"), token("Yes", {"Yes": 0.3, "No": 0.1})
        ),
    ],
)
async def test_the_odds_are_those_of_the_labels_in_all_their_spellings(reply):
    assert await choice(reply) == pytest.approx({"Yes": 0.75, "No": 0.25})


async def test_without_probabilities_the_label_that_was_written_is_certain():
    assert await choice("Nothing suggests it: no.") == {"Yes": 0, "No": 1}


@pytest.mark.parametrize("status", [400, 403])
async def test_a_server_that_refuses_probabilities_is_asked_without(status):
    def reply(request):
        asked = {"logprobs", "top_logprobs"} & request.body.keys()
        return refusal(status, "You are not allowed to request logprobs") if asked else "Yes"

    assert await choice(reply) == {"Yes": 1, "No": 0}


async def test_an_answer_with_no_label_is_malformed():
    with pytest.raises(ChatFailure) as failure:
        await choice(answering(token("Perhaps", {"Perhaps": 1})))
    assert failure.value.outcome == Outcome.MALFORMED
