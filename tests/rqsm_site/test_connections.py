"""What the site connects to, and whom it trusts there."""

import ssl
import subprocess
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, TCPServer

import pytest
from huggingface_hub.constants import HF_HOME

from classroom.demo import SAMPLE
from tests.rqsm_site.processes import env_for, python

# The hook stops a connection before it is made. Native code passes it by, but ONNX Runtime's reporter would
# leave a device id in the home folder.
GUARDED_STUDY = """
import io, os, sys

def guard(event, arguments):
    host = {"socket.getaddrinfo": lambda: arguments[0], "socket.connect": lambda: arguments[1][0]}.get(event)
    if host and host() not in ("127.0.0.1", "::1", "localhost", "/"):
        print("Tried to reach", host(), file=sys.stderr, flush=True)
        os._exit(1)

sys.addaudithook(guard)
sys.stdin = io.TextIOWrapper(io.BytesIO(b"\\nwhat is a confounder?\\nso a large sample has no bias?\\n"))
from rqsm_site.cli import main
main()
from huggingface_hub import constants
from inference.encoder import TransformerEncoder
from inference.reranker import RERANKER
TransformerEncoder(RERANKER)  # Any model that is in the cache will do.
print(constants.HF_HUB_DISABLE_TELEMETRY, os.environ["ORT_DISABLE_TELEMETRY"])
"""
TO_THE_BROKER = """
from rqsm_site.celery import app
try:
    app.connection().connect()
except Exception as error:
    print(error)
"""


@pytest.mark.whole_site
def test_a_session_with_cached_models_reaches_nothing_and_reports_nothing(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    env = env_for(tmp_path, HOME=str(home), XDG_CACHE_HOME=str(home), HF_HOME=HF_HOME)
    python("manage.py", "fetch_models", env=env_for(tmp_path))
    env = {
        name: value
        for name, value in env.items()
        if not name.endswith(("TELEMETRY", "OFFLINE", "PROXY", "proxy"))
    }
    said = python("-c", GUARDED_STUDY, "study", SAMPLE, env=env).stdout
    assert "confounder" in said and said.endswith("True 1\n")
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_broker_refuses_a_certificate_that_nobody_vouches_for(tmp_path):
    pem = tmp_path / "server.pem"
    making = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*making, "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)

    class Greeter(BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                context.wrap_socket(self.request, server_side=True).close()

    with TCPServer(("127.0.0.1", 0), Greeter) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        urls = {
            "REDIS_URL": f"rediss://localhost:{server.server_address[1]}/0",
            "DATABASE_URL": "postgres:///unused",
        }
        complaint = python("-c", TO_THE_BROKER, env=env_for(tmp_path, **urls)).stdout
        server.shutdown()
    assert "CERTIFICATE_VERIFY_FAILED" in complaint
