"""A tiny checkpoint, and a hub on loopback that can break off."""

import errno
import hashlib
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from types import SimpleNamespace
from unittest.mock import Mock

import gguf
import huggingface_hub
import numpy as np
import pytest
from django.core.management import CommandError, call_command
from safetensors.numpy import save_file

from inference.built_in import fetching
from inference.built_in.fetching import obtain
from inference.built_in.places import Source
from inference.built_in.status import Problem, Setback, State

TINY = Source("someone/Tiny")
WEIGHTS = np.random.default_rng(0).normal(size=(5000, 64)).astype(np.float16)
CONFIG = {
    "model_type": "llama",
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "max_position_embeddings": 128,
    "rms_norm_eps": 1e-5,
    "rope_theta": 1e4,
    "bos_token_id": 0,
    "eos_token_id": 0,
}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "rqsm"


@pytest.fixture
def checkpoint(tmp_path):
    (folder := tmp_path / "Tiny").mkdir()
    tokenizer = {"added_tokens": [], "model": {"vocab": {"a": 0, "b": 1}, "merges": [["a", "b"]]}}
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    tensors = {"model.embed_tokens.weight": WEIGHTS, "model.norm.weight": WEIGHTS[0]}
    save_file(tensors, folder / "model.safetensors")
    return folder


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.takes_ranges else 0
        if self.path.startswith("/api/"):
            body = json.dumps([self.entry(path) for path in sorted(hub.folder.iterdir())]).encode()
        else:
            body = (hub.folder / name).read_bytes()[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if name == "model.safetensors":
            hub.starts.append(start)
            body = hub.spoil(body)
        self.wfile.write(body)

    def entry(self, path):
        size, digest = path.stat().st_size, hashlib.sha256(path.read_bytes()).hexdigest()
        large = {"size": size, "oid": digest, "pointerSize": 1}
        return {"type": "file", "path": path.name, "size": size, "oid": "0", "lfs": large}

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(checkpoint, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.starts, server.spoil, server.takes_ranges = checkpoint, [], bytes, True
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(fetching, "HfApi", lambda: huggingface_hub.HfApi(address, token=False))
        monkeypatch.setattr(fetching, "build_hf_headers", dict)  # no developer's token
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def fetch(source=TINY):
    return obtain(source, lambda status: None)


def problem_of(source=TINY):
    with pytest.raises(Setback) as setback:
        fetch(source)
    return setback.value.status.problem


def assert_whole(file):
    embedding, norm = gguf.GGUFReader(file).tensors
    assert np.allclose(gguf.quants.dequantize(embedding.data, embedding.tensor_type), WEIGHTS, atol=0.03)
    assert np.array_equal(norm.data, WEIGHTS[0])


def test_it_is_fetched_once_with_progress_and_only_the_converted_file_is_kept(hub, cache):
    told = []
    assert_whole(obtain(TINY, told.append))
    assert list(dict.fromkeys(status.state for status in told)) == [State.FETCHING, State.CONVERTING]
    assert [path.name for path in cache.iterdir() if path.stat().st_size] == ["Tiny.gguf"]
    assert (fetch(), hub.starts) == (cache / "Tiny.gguf", [0])


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_download_that_broke_off_goes_on_from_there_if_the_hub_can(hub, takes_ranges):
    hub.spoil, hub.takes_ranges = lambda body: body[:300_000], takes_ranges
    assert problem_of() == Problem.NETWORK
    hub.spoil = bytes
    assert_whole(fetch())
    assert hub.starts == [0, 300_000 if takes_ranges else 0]


def test_a_damaged_download_is_thrown_away(hub):
    hub.spoil = lambda body: body[::-1]
    assert problem_of() == Problem.NETWORK
    hub.spoil = bytes
    assert_whole(fetch())


def test_of_two_who_want_it_at_once_one_fetches(hub):
    with ThreadPoolExecutor(2) as threads:
        assert len(set(threads.map(fetch, [TINY, TINY]))) == 1
    assert hub.starts == [0]


def test_a_disk_that_is_too_full_is_named_before_the_download(hub, cache, settings, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    monkeypatch.setattr("rqsm_site.management.commands.fetch_models.fetch_model", Mock())
    settings.RQSM_LOCAL_MODEL = "on"
    call_command("fetch_models", small=True)
    with pytest.raises(CommandError, match=f"The disk is too full .* GB more in {cache}"):
        call_command("fetch_models", stderr=StringIO())
    assert hub.starts == []


def test_a_disk_that_fills_during_the_conversion_costs_no_second_download(hub, cache, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(gguf.GGUFWriter, "write_tensor_data", Mock(side_effect=OSError(errno.ENOSPC, "Full")))
        assert problem_of() == Problem.DISK
    assert list(cache.rglob("*.gguf")) == []
    assert_whole(fetch())
    assert hub.starts == [0]


def test_a_checkpoint_folder_is_converted_and_left_as_it_was(checkpoint):
    before = sorted(checkpoint.iterdir())
    assert_whole(fetch(Source(str(checkpoint))))
    assert sorted(checkpoint.iterdir()) == before


@pytest.mark.parametrize("config", [json.dumps(CONFIG | {"model_type": "bert"}), "{}", "not JSON"])
def test_a_folder_with_something_else_in_it_is_refused(checkpoint, config):
    (checkpoint / "config.json").write_text(config)
    assert problem_of(Source(str(checkpoint))) == Problem.UNUSABLE
