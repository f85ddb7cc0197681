import asyncio
import logging
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from inference.chat import Call, ChatFailure, ChatServer, Outcome, complete, stream_chat
from inference.chat.habits import Habits
from inference.chat.thinking import ThoughtFilter
from tests.inference.mock_server import MockServer, Reply, chunk, refusal

HELLO = [{"role": "user", "content": "Say hello."}]
KEY = "sk-a-made-up-key-0123456789"


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setattr("inference.chat.streaming.RETRY_SECONDS", (0.001, 0.001))
    with MockServer() as mock:
        yield mock


async def ask(server, messages=HELLO, max_tokens=100):
    call = Call()
    return await complete(server, messages, max_tokens=max_tokens, call=call), call


async def fail(server, messages=HELLO):
    call = Call()
    with pytest.raises(ChatFailure) as raised:
        await complete(server, messages, max_tokens=100, call=call)
    assert call.outcome == raised.value.outcome
    return raised.value, call


async def test_an_answer_streams_in_pieces_with_the_servers_own_counts(mock):
    mock.script("Hello there, reader.")
    call = Call()
    pieces = [piece async for piece in stream_chat(mock.server(), HELLO, max_tokens=50, call=call)]
    assert pieces == ["Hello", " there,", " reader."]
    assert (call.input_tokens, call.cached_tokens, call.output_tokens) == (100, 60, 20)
    assert (call.outcome, call.estimated, call.hit_limit) == (Outcome.OK, False, False)
    assert 0 < call.time_to_first_token <= call.latency
    assert mock.requests[0].body == {
        "model": mock.model,
        "messages": HELLO,
        "stream": True,
        "stream_options": {"include_usage": True},
        "temperature": 0,
        "max_tokens": 50,
    }


async def test_tokens_are_estimated_when_the_server_counts_none(mock):
    mock.script(Reply("One two three four", usage=None, finish="length"))
    _, call = await ask(mock.server())
    assert (call.estimated, call.output_tokens, call.hit_limit) == (True, 4, True)
    assert call.input_tokens > 3


async def test_requests_that_share_a_call_add_up(mock):
    _, call = await ask(mock.server())
    await complete(mock.server(), HELLO, max_tokens=10, call=call)
    assert (call.input_tokens, call.output_tokens) == (200, 40)


async def test_usage_repeated_in_every_chunk_counts_once_and_includes_reasoning(mock):
    first = {"prompt_tokens": 50, "completion_tokens": 1, "total_tokens": 81}
    last = {"prompt_tokens": 50, "completion_tokens": 2, "total_tokens": 82}
    mock.script(Reply(events=[chunk("Hi", usage=first), chunk("!", finish="stop", usage=last)]))
    _, call = await ask(mock.server())
    assert (call.input_tokens, call.output_tokens) == (50, 32)


async def test_chunks_without_choices_or_text_are_passed_over(mock):
    odd = [{"choices": []}, {"choices": None}, {"choices": [{"delta": None}]}, ": keep-alive"]
    mock.script(Reply(events=[*odd, chunk("\n Fi\0ne\ud83d."), chunk(finish="stop")]))
    assert (await ask(mock.server()))[0] == "Fine."


@pytest.mark.parametrize("name", ["reasoning", "reasoning_content"])
async def test_reasoning_fields_are_paid_for_but_never_shown(mock, name):
    mock.script(Reply(events=[chunk(**{name: "let me see now"}), chunk("Yes", finish="stop")]))
    answer, call = await ask(mock.server())
    assert (answer, call.output_tokens > 3) == ("Yes", True)


async def test_think_tags_are_never_shown(mock):
    mock.script(Reply(["<th", "ink>a secret</", "think", ">\n\nYes, 1 <", " 2 <"]))
    assert (await ask(mock.server()))[0] == "Yes, 1 < 2 <"


@pytest.mark.parametrize("size", range(1, 12))
def test_think_tags_are_found_wherever_the_chunks_break(size):
    text, thoughts = "A<think>x < y</think> <b> B<THINKING>z</THINKING>.", ThoughtFilter()
    assert "".join(thoughts.feed(text[at : at + size]) for at in range(0, len(text), size)) == "A <b> B."


async def pieces_from(server):
    return [piece async for piece in stream_chat(server, HELLO, max_tokens=50, call=Call())]


async def test_a_server_that_never_opens_its_think_tag_shows_no_reasoning_even_in_its_first_answer(mock):
    mock.script("hmm so </think> First.", "well now </think> Second.", "Third.", "Fourth and last.")
    server = mock.server(is_known=False)
    assert [(await ask(server))[0] for _ in range(3)] == ["First.", "Second.", "Third."]
    assert len(await pieces_from(server)) == 3


async def test_only_the_first_answer_of_a_server_that_does_not_reason_is_held_back(mock):
    mock.script("One two three.")
    server = mock.server(is_known=False)
    assert [await pieces_from(server) for _ in range(2)] == [["One two three."], ["One", " two", " three."]]


async def test_a_first_answer_that_runs_out_of_tokens_is_shown_only_if_a_whole_one_has_no_reasoning(mock):
    mock.script(Reply("so the user wants", finish="length"), "hmm </think> OK")
    assert (await ask(mock.server(is_known=False)))[0] == "OK"
    mock.script(Reply("On and on", finish="length"), "OK")
    answer, call = await ask(mock.server(is_known=False, model="another"))
    assert (answer, call.hit_limit) == ("On and on", True)


@pytest.mark.parametrize("thought", [[], [("No", 0.0), ("</think>", 0.0)]])
async def test_a_first_choice_is_read_from_the_probabilities_of_its_answer(mock, thought):
    def token(text, logprob):
        likeliest = [{"token": text, "logprob": logprob}, {"token": "No", "logprob": -2.0}]
        event = chunk(text)
        event["choices"][0]["logprobs"] = {"content": [likeliest[0] | {"top_logprobs": likeliest}]}
        return event

    mock.script(Reply(events=[*(token(*each) for each in (*thought, ("Yes", -0.2))), chunk(finish="stop")]))
    assert 0.8 < (await mock.served(is_known=False).choose(HELLO, ["Yes", "No"]))["Yes"] < 0.9


@pytest.mark.parametrize(
    ("reply", "outcome", "requests"),
    [
        (refusal(429), Outcome.RATE_LIMITED, 3),
        (refusal(429, headers={"Retry-After": "60"}), Outcome.RATE_LIMITED, 1),
        (refusal(429, code="insufficient_quota"), Outcome.QUOTA_SPENT, 1),
        (refusal(402), Outcome.QUOTA_SPENT, 1),
        (refusal(401), Outcome.KEY_REFUSED, 1),
        (refusal(400, "API key not valid."), Outcome.KEY_REFUSED, 1),
        (refusal(404), Outcome.NOT_FOUND, 1),
        (refusal(400, "max_tokens is over the maximum context length"), Outcome.TOO_LONG, 1),
        (refusal(400, code="content_filter"), Outcome.FILTERED, 1),
        (refusal(400), Outcome.REFUSED, 1),
        (refusal(503), Outcome.SERVER_ERROR, 3),
        (Reply(events=[{"error": {"code": 402, "message": "Pay."}}]), Outcome.QUOTA_SPENT, 1),
        (Reply(events=["data: <html>"]), Outcome.MALFORMED, 1),
    ],
)
async def test_a_refusal_is_named_costs_nothing_and_is_retried_only_if_it_may_pass(
    mock, reply, outcome, requests
):
    mock.script(reply)
    failure, call = await fail(mock.server())
    assert (failure.outcome, len(mock.requests), call.tokens) == (outcome, requests, 0)


async def test_a_passing_refusal_is_waited_out(mock):
    mock.script(refusal(429, headers={"Retry-After": "0.05"}), refusal(500), "Now.")
    answer, call = await ask(mock.server())
    assert (answer, call.input_tokens, call.latency >= 0.05) == ("Now.", 100, True)


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Reply("Half a", finish=None), Outcome.CUT_SHORT),
        (Reply("Half a", finish=None, drop=True), Outcome.CUT_SHORT),
        (Reply(events=[chunk("Half"), {"error": {"code": 502, "message": "Gone."}}]), Outcome.SERVER_ERROR),
        (Reply("Half a", finish="content_filter"), Outcome.FILTERED),
    ],
)
async def test_an_answer_that_breaks_off_fails_is_paid_for_and_is_not_begun_again(mock, reply, outcome):
    mock.script(reply)
    failure, call = await fail(mock.server())
    assert (failure.outcome, len(mock.requests), call.output_tokens > 0) == (outcome, 1, True)


@pytest.mark.parametrize(
    "reply", [Reply("Late.", delay=5), Reply(body={}, delay=5), Reply(events=[": working"] * 500, delay=0.01)]
)
async def test_silence_times_out_even_behind_keep_alive_comments(mock, reply):
    mock.script(reply)
    assert (await fail(mock.server(timeout=0.2)))[0].outcome == Outcome.TIMED_OUT


async def test_a_server_that_has_stopped_is_unreachable(mock):
    with MockServer() as stopped:
        server = stopped.server()
    assert (await fail(server))[0].outcome == Outcome.UNREACHABLE


async def test_cancelling_closes_the_request_and_counts_what_was_written(mock):
    mock.script(Reply("word " * 500, delay=0.02))
    call, begun = Call(), asyncio.Event()

    async def listen():
        async for _ in stream_chat(mock.server(), HELLO, max_tokens=500, call=call):
            begun.set()

    task = asyncio.create_task(listen())
    await begun.wait()
    task.cancel()
    await asyncio.wait([task])
    assert await asyncio.to_thread(mock.requests[0].abandoned.wait, 5)
    assert (call.outcome, call.input_tokens > 0, call.output_tokens > 0) == (Outcome.CANCELLED, True, True)


async def test_refused_parameters_are_dropped_and_remembered(mock):
    def fussy(request):
        if "max_tokens" in request.body:
            return refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        refused = request.body.keys() & {"temperature", "reasoning_effort", "stream_options"}
        return refusal(422, f"Extra inputs are not permitted: {min(refused)}") if refused else "Fine."

    mock.script(fussy)
    server = mock.server(reasoning_effort="low")
    await ask(server)
    await ask(server)
    assert mock.requests[0].body["reasoning_effort"] == "low"
    assert len(mock.requests) == 6
    assert mock.requests[-1].body.keys() == {"model", "messages", "stream", "max_completion_tokens"}


async def test_a_parameter_is_not_blamed_when_dropping_it_did_not_help(mock):
    mock.script(refusal(400, "temperature, max_tokens, max_completion_tokens"))
    assert (await fail(mock.server()))[0].outcome == Outcome.REFUSED
    mock.script("Fine.")
    await ask(mock.server())
    assert {"temperature", "max_tokens"} <= mock.requests[-1].body.keys()


@pytest.mark.parametrize("url", ["https://api.openai.com/v1", "https://school.openai.azure.com/openai/v1"])
def test_openai_and_azure_get_the_new_name_for_the_limit_at_once(url):
    assert Habits().parameters(ChatServer(url, "m"), max_tokens=9, extra={})["max_completion_tokens"] == 9


async def test_a_prompt_that_would_be_silently_truncated_is_not_sent(mock):
    failure, _ = await fail(mock.server(context_tokens=500), [{"role": "user", "content": "word " * 480}])
    assert (failure.outcome, mock.requests) == (Outcome.TOO_LONG, [])


async def test_the_answer_is_limited_to_what_the_window_has_left(mock):
    await ask(mock.server(context_tokens=500), [{"role": "user", "content": "word " * 392}], max_tokens=500)
    assert mock.requests[0].body["max_tokens"] == 100


async def test_a_server_that_ignores_the_limit_is_cut_off(mock):
    mock.script("again " * 400)
    answer, call = await ask(mock.server(), max_tokens=10)
    assert (len(answer) < 130, call.hit_limit) == (True, True)


async def test_the_key_goes_in_one_header_and_nowhere_else_even_when_the_server_repeats_it(mock, caplog):
    caplog.set_level(logging.DEBUG)
    mock.script(refusal(401, f"Incorrect API key provided: {KEY}"))
    server = mock.server(api_key=KEY)
    failure, call = await fail(server)
    assert mock.requests[0].headers["authorization"] == f"Bearer {KEY}"
    report = "".join(traceback.TracebackException.from_exception(failure, capture_locals=True).format())
    assert failure.__context__ is None
    assert KEY not in f"{caplog.text} {report} {server!r} {call!r} {mock.requests[0].path}"


@pytest.mark.parametrize("key", ["", KEY])
async def test_openai_variables_meant_for_other_programs_change_nothing(mock, monkeypatch, key):
    with MockServer() as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: ambient\nAuthorization: Bearer ambient")
        await ask(mock.server(api_key=key))
    assert other.requests == []
    assert "ambient" not in str(mock.requests[0].headers)
    assert ("authorization" in mock.requests[0].headers) == bool(key)


async def test_a_redirect_is_not_followed(mock):
    with MockServer() as other:
        mock.script(refusal(307, headers={"Location": f"{other.url}/chat/completions"}))
        await fail(mock.server(api_key=KEY))
    assert other.requests == []


async def test_faulty_settings_fail_before_any_request_and_are_not_repeated(mock):
    urls = [f"{mock.url}?key={KEY}", mock.url.replace("//", f"//me:{KEY}@"), mock.url.removeprefix("http://")]
    servers = [
        *(mock.server(base_url=url) for url in urls),
        mock.server(api_key=f"{KEY}\n"),
        mock.server(model=""),
    ]
    for server in servers:
        assert (await fail(server))[0].outcome == Outcome.MISCONFIGURED
        assert KEY not in f"{server.fault} {server!r}"
    assert mock.requests == []


@pytest.mark.parametrize(
    ("host", "is_local"),
    [("localhost", True), ("[::1]", True), ("10.0.0.7", True), ("ollama", True), ("llm.example.org", False)],
)
def test_a_server_is_local_or_outside_by_its_name(host, is_local):
    assert ChatServer(f"http://{host}:8080/v1", "m").is_local == is_local


def test_a_loop_reuses_its_connection_and_worker_threads_have_their_own(mock):
    async def twice():
        return [(await ask(mock.server()))[0] for _ in range(2)]

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(lambda _: asyncio.run(twice()), range(3))) == [["Hello."] * 2] * 3
    assert len({request.port for request in mock.requests}) == 3


def test_the_openai_package_is_not_imported_until_a_call_is_made():
    code = "import sys, inference.chat; sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("asked", "taken", "least"),
    [
        ("", ["minimal", "low"], "minimal"),
        ("none", ["low"], "low"),
        ("", [], None),
        ("high", ["high"], "high"),
    ],
)
async def test_a_model_that_reasons_gets_the_least_effort_and_room_to_think(mock, asked, taken, least):
    def reasoning(request):
        if request.body.get("reasoning_effort") not in (None, *taken):
            return refusal(400, "Unsupported value: 'reasoning_effort'")
        return "Fine." if request.body["max_tokens"] > 600 else Reply("", finish="length")

    mock.script(reasoning)
    server = mock.server(reasoning_effort=asked)
    assert (await ask(server, max_tokens=24))[0] == "Fine."
    mock.requests.clear()
    await ask(server, max_tokens=24)
    assert [request.body.get("reasoning_effort") for request in mock.requests] == [least]


async def test_a_model_that_never_stops_thinking_is_asked_only_twice_and_paid_for_both(mock):
    mock.script(Reply("<think>on and on", finish="length"))
    failure, call = await fail(mock.server())
    assert (failure.outcome, len(mock.requests), call.output_tokens) == (Outcome.EMPTY, 2, 40)


async def test_an_answer_that_gemini_stops_as_a_recitation_has_failed(mock):
    mock.script(Reply("It was the best of", finish="content_filter: RECITATION"))
    assert (await fail(mock.server()))[0].outcome == Outcome.FILTERED
