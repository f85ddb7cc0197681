import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, transaction
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema
from hypothesis import HealthCheck, Phase, given, strategies
from hypothesis import settings as hypothesis_settings

from rqsm_site.api.urls import ROUTES
from tests.access_rules import RULES, build_world
from tests.routes import line_for

EXAMPLES = 12


def test_the_schema_is_valid_and_the_reference_has_every_route(client):
    schema, page = client.get("/api/schema/").json(), client.get("/api/").text
    validate_schema(schema)
    assert not GENERATOR_STATS, "drf-spectacular had to guess at something"
    assert len(schema["paths"]) == len(ROUTES)
    assert all(f"<code>{path}</code>" in page for path in schema["paths"])
    assert 'id="AssignedReadingInput"' in page


@pytest.mark.services
def test_generated_requests_get_only_the_answers_that_the_schema_allows(
    api, course, owner, student, outsider, commit, settings, monkeypatch, subtests
):
    # Imported here, as it is slow to load for the runs that leave this test out.
    import schemathesis
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi import checks as openapi

    checks = [
        not_a_server_error,
        openapi.status_code_conformance,
        openapi.content_type_conformance,
        openapi.response_schema_conformance,
    ]
    settings.RQSM_API_REQUESTS_PER_MINUTE = 0
    world = build_world(course, {"owner": owner, "student": student, "outsider": outsider}, commit)
    owner.may_teach = True
    owner.save()
    rules = {
        f"/api/v1/{route.replace('<int:pk>', '{id}')}": RULES[line_for(f"v1:{name}")]
        for route, _, name in ROUTES
    }
    bearers = {user: {"Authorization": f"Bearer {api(user).secret}"} for user in (owner, student)}
    # A request would otherwise close the connection that holds this test's transaction.
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)
    schema = schemathesis.openapi.from_wsgi("/api/schema/", WSGIHandler())
    succeeded = set()

    def fuzz(operation):
        rule, modes = rules[operation.path], schemathesis.GenerationMode
        bearer = bearers[owner if "owner" in rule.who else student]
        cases = strategies.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])

        @hypothesis_settings(
            max_examples=EXAMPLES,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(cases)
        def run(case):
            # Each request goes once to its own id, and once to a row that exists.
            for path_parameters in (case.path_parameters, {"id": world.get(rule.row)}):
                case.path_parameters = path_parameters
                if isinstance(case.body, dict) and "reading" in case.body and path_parameters:
                    case.body["reading"] = world["reading"]
                with transaction.atomic():
                    answer = case.call(headers=bearer)
                    transaction.set_rollback(True)
                case.validate_response(answer, checks=checks)
                if answer.status_code < 300:
                    succeeded.add(operation.label)

        run()

    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        with subtests.test(operation.label):
            fuzz(operation)
    assert succeeded == {operation.label for operation in operations}
