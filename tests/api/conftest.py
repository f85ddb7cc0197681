import pytest
from django.test import Client

from accounts.tokens import create_token


class Caller:
    """A program with one user's token. Paths are under /api/v1/."""

    def __init__(self, user):
        self.secret = create_token(user=user, name="test")
        self.client = Client(headers={"Authorization": f"Bearer {self.secret}"})

    def __call__(self, method, path, **body):
        return getattr(self.client, method)(f"/api/v1/{path}", body, content_type="application/json")

    def get(self, path):
        return self.client.get(f"/api/v1/{path}")

    def rows(self, path):
        return self.get(path).json()["results"]


@pytest.fixture
def api(db):
    return Caller
