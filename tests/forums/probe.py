"""Runs inside a host forum, in its own environment."""

import hashlib

from django.db import connection
from django.test.utils import setup_test_environment

TITLE = "Why does my printer go offline after the laptop sleeps?"
# Django itself adds rows to these for any app.
REGISTERS = {"django_migrations", "django_content_type", "auth_permission"}


def seed():
    """One answered question from before our time, and a member's cookies."""
    from forum_driver import ForumDriver

    setup_test_environment()
    driver = ForumDriver()
    category = driver.category("Help")
    thread = driver.ask(driver.member("asker"), category, TITLE, "It prints again only after I restart the spooler.")
    driver.reply(driver.member("helper"), thread, "Give the printer a fixed address, because its lease runs out.")
    cookies = {name: cookie.value for name, cookie in driver.client(driver.member("visitor")).cookies.items()}
    return {"category": category, "thread": thread, "title": TITLE, "cookies": cookies, "tables": tables()}


def tables():
    """A digest of the columns, constraints and rows of each table that is not ours."""
    digests, look = {}, connection.introspection
    with connection.cursor() as cursor:
        for table in look.table_names(cursor):
            if not table.startswith("cqa_plugin_") and table not in REGISTERS:
                shape = look.get_table_description(cursor, table), sorted(look.get_constraints(cursor, table))
                cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
                rows = sorted(map(repr, cursor.fetchall()))
                digests[table] = hashlib.sha256(repr((shape, rows)).encode()).hexdigest()
    return digests
