import pytest

from lms.models import Platform, SigningKey
from tests.lms.platform import INSTRUCTOR, Lms, key_pair
from tests.lms.visits import launch, submit


@pytest.fixture
def lms(db, client, settings):
    private, public = key_pair("tool")
    SigningKey.objects.create(pk=1, private_pem=private, public_pem=public)
    lms = Lms(tool=settings.RQSM_URL)
    lms.get_registration().set_tool_key_set(client.get("/lti/keys/").json())
    lms.row = Platform.objects.create(
        name="Campus",
        issuer=lms.url,
        client_id="rqsm",
        deployment_ids="d0\r\nd1",
        login_url=f"{lms.url}/auth",
        token_url=f"{lms.url}/token",
        keys_url=f"{lms.url}/keys",
    )
    lms.add("grace", INSTRUCTOR)
    lms.add("ada")
    yield lms
    lms.close()


@pytest.fixture
def linked(lms, course, owner):
    """The cast's course, linked by its owner, who is Grace in the LMS."""
    owner.identities.create(provider=lms.row.provider, subject="grace")
    submit(launch(lms, "grace"), course=course.pk)
    return course.lms_courses.get()
