"""Fills an empty forum with the threads of seed.jsonl, which were written for the demo."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import TypeVar

from django.db import transaction
from django.utils import timezone

from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.archives import read_threads

from .accounts import create_accounts
from .importing import add_threads
from .models import Category

THREADS = Path(__file__).with_name("seed.jsonl")
_NEWEST_QUESTION_AGE = timedelta(hours=3)
_CATEGORIES: dict[str, dict[str, object]] = {
    "Software": {},
    "Everyday life": {},
    "软件技术": {},
    "日常生活": {},
    "Lounge": {"mode": Category.Mode.DISCUSSION},
    "Members only": {"members_only": True},
    "Announcements": {"mode": Category.Mode.OFF},
}

Dated = TypeVar("Dated", Thread, Reply)


@transaction.atomic
def seed() -> None:
    """Does nothing to a forum that has been filled before."""
    if Category.objects.exists():
        return
    create_accounts()
    Category.objects.bulk_create(Category(name=name, **fields) for name, fields in _CATEGORIES.items())
    threads = list(read_threads(THREADS))
    # Moderators' lists show recent posts, so the threads are moved up to today.
    shift = timezone.now() - _NEWEST_QUESTION_AGE - max(thread.created for thread in threads if thread.created)
    add_threads(
        replace(_later(thread, shift), replies=tuple(_later(reply, shift) for reply in thread.replies))
        for thread in threads
    )


def _later(post: Dated, shift: timedelta) -> Dated:
    return replace(post, created=post.created + shift if post.created else None)
