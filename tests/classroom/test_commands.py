"""The public commands, each in a process of its own."""

import json
import os
import re
import subprocess
import sys

import pytest
import requests
from django.conf import settings

from classroom.demo import SAMPLE
from tests.site import running, wait_until

SCRIPT = "\n\ngive me an example\nwhat is a confounder?\n/pace quick\n" + "\n" * 12


@pytest.fixture
def env(tmp_path):
    own = {"RQSM_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "", "REDIS_URL": "", "RQSM_URL": ""}
    return os.environ | own | {"DJANGO_SETTINGS_MODULE": "rqsm_site.settings"}


def rqsm(*arguments, env, stdin=""):
    command = [sys.executable, settings.BASE_DIR / "manage.py", *arguments]
    return subprocess.run(command, env=env, input=stdin, capture_output=True, text=True)


def study(env, stdin=SCRIPT):
    done = rqsm("study", "--json", SAMPLE, env=env, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_study_gives_the_same_transcript_twice_quotes_exactly_and_leaves_no_data(env, tmp_path):
    said = study(env)
    assert [thing["kind"] for thing in said[:5]] == ["turn", "turn", "reply", "reply", "turn"]
    assert (len(said), said[-1]["kind"]) == (16, "end")
    assert all(thing["voice"] == (None if thing["kind"] == "end" else "quoting") for thing in said)
    text = " ".join(SAMPLE.read_text().split())
    quotes = [citation["quote"] for thing in said for citation in thing["citations"]]
    assert quotes and all(quote in text for quote in quotes)
    assert study(env) == said
    assert not (tmp_path / "data").exists()


@pytest.mark.llama
def test_study_waits_for_the_built_in_model_and_speaks_in_its_voice(env, small_model_file):
    said = study(env | {"RQSM_LOCAL_MODEL": str(small_model_file)}, "\nwhat is a confounder?\n\n")
    assert [thing["kind"] for thing in said] == ["turn", "reply", "turn"]
    assert any(thing["voice"] == "generative" and thing["text"] for thing in said)
    text = " ".join(SAMPLE.read_text().split())
    assert all(citation["quote"] in text for thing in said for citation in thing["citations"])


def test_batch_chat_answers_the_last_message_of_a_new_session_for_each_line(env):
    cases = [
        {"messages": ["What is a placebo?", "What is blinding?"], "near": "a dummy\n treatment"},
        {"messages": ["A correlation is not a tendency of two quantities to vary together."]},
        {"messages": ["Who won the football World Cup in Brazil?"]},
        {"messages": ["Why?"], "near": "words that it does not hold"},
        {"messages": []},
    ]
    lines = "\n".join(json.dumps({"reading": str(SAMPLE), **case}) for case in cases)
    done = rqsm("batch", "chat", env=env, stdin=lines)
    answered, corrected, declined, misplaced, empty = map(json.loads, done.stdout.splitlines())
    (reply,) = answered["said"]
    assert (answered["covered"], answered["verdict"], reply["voice"]) == (True, None, "quoting")
    assert reply["citations"][0]["quote"].startswith("Blinding is")
    assert (corrected["verdict"], declined["covered"]) == ("wrong", False)
    assert '"near"' in misplaced["error"] and '"messages"' in empty["error"] and done.returncode == 1


def sign_in_details(demo):
    banner = ""
    while "Its data is kept" not in banner:
        banner += (line := demo.stdout.readline())
        assert line, "the demo stopped"
    return re.search(r"http://\S+/", banner)[0], re.findall(r"(\S+@\S+) +password: (\w+)", banner)


@pytest.mark.whole_site
def test_the_demo_serves_a_seeded_course_alone_and_keeps_it_for_the_next_start(env):
    env["RQSM_WARM_UP"] = "false"
    with running("demo", "--port", "0", env=env, stdout=subprocess.PIPE, text=True) as demo:
        address, accounts = sign_in_details(demo)
        assert requests.get(f"{address}healthz").json()["status"] == "seeding"
        wait_until(lambda: requests.get(f"{address}healthz").ok, seconds=300)
        assert "already serving" in rqsm("serve", "--port", "0", env=env).stderr
    assert len({password for _, password in accounts}) == 2

    with running("demo", "--port", "0", env=env, stdout=subprocess.PIPE, text=True) as demo:
        address, same_accounts = sign_in_details(demo)
        assert same_accounts == accounts
        browser, (login, password) = requests.Session(), accounts[0]
        form = browser.get(address).url
        fields = {"login": login, "password": password, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        assert "Demo course" in browser.post(form, fields).text
        wait_until(lambda: requests.get(f"{address}healthz").ok)
        assert "This class has 16 simulated students" in browser.get(f"{address}courses/1/class/").text


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"REDIS_URL": "redis://127.0.0.1:1"}, "cannot share SQLite"),
        ({"RQSM_UNIT_MAX_WORDS": "many"}, "RQSM_UNIT_MAX_WORDS must be a whole number"),
    ],
)
def test_a_bad_setting_stops_the_site_with_its_cause(env, setting, cause):
    done = rqsm("serve", env=env | setting)
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr
