import pytest
from django.contrib.auth.models import AnonymousUser

from cqa_plugin.drafts.advice import Draft, analyse_draft


@pytest.fixture
def advise(db):
    def advise(title, user=None, **fields):
        return analyse_draft(Draft(title=title, **fields), user or AnonymousUser())

    return advise
