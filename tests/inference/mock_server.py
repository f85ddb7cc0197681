"""An OpenAI-compatible server on loopback that answers from a script and logs what it is sent.

    with MockServer(Reply("Hello.", delay=0.05), refusal(429)) as mock:
        mock.server()  # a ChatServer; or give settings `mock.url`
        mock.requests[0].body

The last reply is repeated once the script runs out. A reply may be a function of the request.
"""

import contextlib
import json
import re
import select
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

from inference.chat import Call, ChatServer, ServedModel
from inference.chat.habits import remember

USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "prompt_tokens_details": {"cached_tokens": 60}}


def chunk(content=None, *, finish=None, usage=None, **delta):
    choice = {"index": 0, "delta": {"content": content, **delta}, "finish_reason": finish}
    return {"choices": [choice], "usage": usage}


@dataclass
class Reply:
    text: str | list[str] = ""  # a string is streamed a word at a time
    delay: float = 0.0  # seconds before each event
    finish: str | None = "stop"  # None: the stream ends without saying why
    usage: dict | None = field(default_factory=lambda: USAGE)
    events: list | None = None  # sent in place of all the above: dicts as data, strings as they are
    drop: bool = False  # the connection closes in the middle of the body
    status: int = 200
    body: object = None  # sent whole, in place of a stream
    headers: dict = field(default_factory=dict)

    def stream(self):
        if self.events is not None:
            return self.events
        pieces = re.findall(r"\s*\S+|\s+", self.text) if isinstance(self.text, str) else self.text
        events = [chunk(piece) for piece in pieces]
        if self.finish:
            events += [chunk(finish=self.finish), {"choices": [], "usage": self.usage}, "data: [DONE]"]
        return events


def refusal(status, message="No.", *, headers=None, **error):
    return Reply(status=status, body={"error": {"message": message, **error}}, headers=headers or {})


@dataclass
class Request:
    method: str
    path: str
    headers: dict  # names in lower case
    body: dict
    port: int  # the client's, which tells connections apart
    abandoned: threading.Event = field(default_factory=threading.Event)  # the client hung up mid-reply

    @property
    def prompt(self):
        return "\n\n".join(message["content"] for message in self.body["messages"])

    @property
    def passage(self):
        """The sentences that a tutor is to go by."""
        found = re.search(r"<reading>\n(.*?)\n</reading>", self.body["messages"][-1]["content"], re.DOTALL)
        return re.split(r"(?<=[.?!])\s+", found[1]) if found else []

    @property
    def is_for_a_verdict(self):
        return self.prompt.endswith(("Yes or No.", "True or False."))


def retelling(request):
    """A model whose words pass every check: it agrees, and says the start of its passage again."""
    if request.is_for_a_verdict:
        return "Yes" if request.prompt.endswith("Yes or No.") else "True"
    return " ".join(request.passage[:2]) or "No."


def stalling(request):
    """A model that says one sound sentence, and never finishes the next."""
    return Reply([request.passage[0], " And then", *[""] * 3000], delay=0.02)


class MockServer:
    def __init__(self, *replies):
        self.requests = []
        self.script(*replies or ["Hello."])
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._http.mock = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        # Ports are reused, and the client remembers what a server refused.
        self.model = f"mock-{uuid4().hex[:8]}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()

    def script(self, *replies):
        self._replies = list(replies)

    def server(self, *, is_known=True, **options):
        """The answers of one that is not known yet are held back, in case they begin with reasoning."""
        server = ChatServer(**{"base_url": self.url, "model": self.model, "timeout": 10, **options})
        if is_known:
            remember(server, starts_in_thought=False)
        return server

    def served(self, **options):
        return ServedModel(self.server(**options), Call())

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            reply = self._replies.pop(0) if self._replies[1:] else self._replies[0]
        reply = reply(request) if callable(reply) else reply
        return Reply(reply) if isinstance(reply, str) else reply


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(ConnectionResetError):  # The client was killed.
            super().handle()

    def respond(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path, headers, body, self.client_address[1])
        reply = self.server.mock.answer(request)
        try:
            self.send_stream(reply) if reply.body is None else self.send_whole(reply)
        except ConnectionError:
            request.abandoned.set()
            self.close_connection = True

    do_POST = do_PATCH = respond

    def send_whole(self, reply):
        self.pause(reply.delay)
        data = json.dumps(reply.body).encode()
        self.begin(reply, {"Content-Type": "application/json", "Content-Length": len(data)})
        self.wfile.write(data)

    def send_stream(self, reply):
        self.begin(reply, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        for event in reply.stream():
            self.pause(reply.delay)
            data = f"{event if isinstance(event, str) else 'data: ' + json.dumps(event)}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        if reply.drop:
            self.close_connection = True
        else:
            self.wfile.write(b"0\r\n\r\n")

    def begin(self, reply, headers):
        self.send_response(reply.status)
        for name, value in (headers | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()

    def pause(self, seconds):
        """A client sends nothing during a reply, so a readable socket is a closed one."""
        if seconds and select.select([self.connection], [], [], seconds)[0]:
            raise ConnectionResetError

    def log_message(self, *_):
        pass
