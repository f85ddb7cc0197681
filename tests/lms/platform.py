"""An LMS on loopback. lti1p3platform makes its launches, tokens and service answers; this adds HTTP."""

import json
import threading
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit

from jwcrypto.jwk import JWK
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, INSTRUCTOR = [f"{ROLE}#Learner"], [f"{ROLE}#Instructor"]
ASSISTANT = [*INSTRUCTOR, f"{ROLE}/Instructor#TeachingAssistant"]
PAGE_SIZE = 2


@cache
def key_pair(name):
    key = JWK.generate(kty="RSA", size=2048)
    return key.export_to_pem(private_key=True, password=None).decode(), key.export_to_pem().decode()


def implementing(abstract, **methods):
    """A subclass with only the methods that these tests reach."""
    return type(abstract.__name__, (abstract,), dict.fromkeys(abstract.__abstractmethods__) | methods)


class Lms(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, tool):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.lms = self
        # Another name than the site's, so that a browser takes the two for different sites.
        self.url = f"http://localhost:{self.server.server_port}"
        self.people, self.hints, self.scores, self.links, self.requests = {}, [], [], [], []
        self.submissions, self.attempts = [], 1  # Canvas's, and how many each student may make
        self.spent_hints, self.listed = set(), {}  # `listed` is what the roster says where launches differ
        self.answers = {}  # a status and headers for a path, in place of its usual answer
        self._registration = Registration().set_iss(self.url).set_client_id("rqsm").set_deployment_id("d1")
        self.use_key("first")
        self.point_at(tool)
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def get_registration_by_params(self, **params):
        return self._registration

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def use_key(self, name):
        private, public = key_pair(name)
        self._registration.set_platform_private_key(private).set_platform_public_key(public)

    def point_at(self, tool):
        self._registration.set_oidc_login_url(f"{tool}/lti/login/").set_launch_url(f"{tool}/lti/launch/")
        self._registration.set_deeplink_launch_url(f"{tool}/lti/choose/")
        self._registration.set_tool_key_set_url(f"{tool}/lti/keys/")

    def add(self, subject, roles=LEARNER, **fields):
        person = {"user_id": subject, "name": subject.title(), "email": f"{subject}@lms.example.edu"}
        self.people[subject] = person | {"roles": roles} | fields

    def login_url(self, subject, **link):
        """Where a click on a link leads. `link` is what `launch` takes."""
        self.hints.append(link)
        login = implementing(OIDCLoginAbstract, get_redirect=lambda _, url: url)(None, self)
        login._lti_message_hint = str(len(self.hints))
        return (login.set_deeplinking_launch_url() if link.get("choosing") else login).initiate_login(subject)

    def launch(self, query, custom=None, choosing=False, lifetime=300, claims=None, context="c1"):
        person, request = self.people[query["login_hint"]], SimpleNamespace(get_data=query)
        kind = implementing(LTIAdvantageMessageLaunchAbstract, render_launch_form=lambda _, form: form)
        launch = kind(request, self).set_id_token_expiration(lifetime)
        launch.set_user_data(person["user_id"], person["roles"], person["name"], person["email"])
        launch.set_launch_context_claim(context, context_title="Logic 101")
        launch.set_resource_link_claim("r1")
        launch.set_custom_parameters_claim(custom or {})
        launch.set_nrps(f"{self.url}/members").set_ags(f"{self.url}/items", f"{self.url}/items/1?type=7")
        launch.set_extra_claims(claims or {})
        if choosing:
            launch.set_dl(f"{self.url}/return", extra_data={"dialog": 4})
        return launch.lti_launch()

    def answer(self, path, request):
        """A status, headers and a body."""
        self.requests.append(path)
        if path in self.answers:
            return (*self.answers[path], {})[:3]
        if path == "/course":
            return 200, {}, f'<iframe src="{escape(request.get_data["tool"])}" width=900 height=600></iframe>'
        if path == "/auth":
            if request.get_data["lti_message_hint"] in self.spent_hints:
                return 400, {}, "That hint has expired."
            self.spent_hints.add(request.get_data["lti_message_hint"])
            hint = self.hints[int(request.get_data["lti_message_hint"]) - 1]
            form = self.launch(request.get_data, **hint)
            return 200, {}, form if "json" in request.headers["Accept"] else posting(form)
        if path == "/keys":
            return 200, {}, self.get_jwks()
        if path == "/token":
            return 200, {}, self.get_access_token(request.form_data)
        if path == "/return":
            self.links += self.validate_deeplinking_resp(request.form_data)
            return 200, {}, "<p>Link added</p>"
        if path == "/members":
            return self.members(request)
        return self.score(request) if (path, request.get_data) == ("/items/1/scores", {"type": "7"}) else None

    def members(self, request):
        def page_of(_service, page=1, **filters):
            people = [person | self.listed.get(subject, {}) for subject, person in self.people.items()]
            return {"content": people[(int(page) - 1) * PAGE_SIZE :][:PAGE_SIZE]}

        context = Context(id="c1", label="L101", title="Logic 101")
        kind = implementing(
            NamesRoleProvisioningService, get_member_data_page=page_of, get_context_by_id=lambda _: context
        )
        service = kind(request, self, f"{self.url}/members")
        response, page = service.handle_resp(service.handle_get_members), int(request.get_data.get("page", 1))
        link = {"Link": generate_next_link(f"{self.url}/members?page={page + 1}")}
        return response.code, link if page * PAGE_SIZE < len(self.people) else {}, response.result

    def score(self, request):
        who, when = request.json["userId"], request.json.get("submission", {}).get("submittedAt")
        if request.json.get("https://canvas.instructure.com/lti/submission", {}).get("new_submission", True):
            if sum(user == who for user, _ in self.submissions) >= self.attempts:
                return 422, {}, {"errors": {"message": "No attempt is left."}}
            self.submissions.append((who, when))

        def keep(_service, item, score):
            self.scores.append(score)
            return UpdateScoreStatus.SUCCESS

        service = implementing(AssignmentsGradesService, update_score=keep)(
            request, self, f"{self.url}/items"
        )
        return service.handle_resp(service.handle_update_score, line_item_id="1").code, {}, ""

    @property
    def gradebook(self):
        return [(score["userId"], score["scoreGiven"]) for score in self.scores]

    def framing(self, url):
        return f"{self.url}/course?{urlencode({'tool': url})}"


def posting(form):
    fields = "".join(f'<input name="{name}" value="{form[name]}">' for name in ("state", "id_token"))
    submit = "<script>document.forms[0].submit()</script>"
    return f'<form method="post" action="{form["launch_url"]}">{fields}</form>{submit}'


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, text = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        request = SimpleNamespace(
            method=self.command,
            headers=self.headers,
            get_data=dict(parse_qsl(url.query)),
            form_data=dict(parse_qsl(text)),
            json=json.loads(text) if text.startswith("{") else None,
        )
        status, headers, body = self.server.lms.answer(url.path, request) or (404, {}, "")
        self.send_response(status)
        kind = "text/html" if isinstance(body, str) else "application/json"
        for name, value in {"Content-Type": kind, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    do_POST = do_GET

    def log_message(self, *arguments):
        pass
