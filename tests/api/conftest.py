import pytest

from tests.posts import category, user


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def moderator(client):
    """The client, signed in as a moderator of the default category only."""
    category().moderators.add(user("mo"))
    client.force_login(user("mo"))
    return client
