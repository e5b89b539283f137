import pytest
from django.test import Client

from cqa_plugin.demo.accounts import account
from cqa_plugin.demo.models import Answer, Category, Question


@pytest.fixture
def signed_in(db):
    def client_of(role):
        client = Client()
        client.post("/sign-in/", {"role": role})
        return client

    return client_of


@pytest.fixture
def question(db):
    return Question.objects.create(
        title="Why does my bread come out dense?",
        body="I let it rise for 45 minutes in a cold kitchen.",
        author=account("asker"),
        category=Category.objects.create(name="Baking"),
    )


@pytest.fixture
def answer(question):
    body = (
        "It needs longer to rise, because yeast works at half its speed in a cold kitchen. Wait until the dough has "
        "doubled, which may take two hours, then shape it and let it rise again before you bake it."
    )
    return Answer.objects.create(question=question, author=account("member"), body=body)
