"""Asks the database's own full-text index for candidates: FTS5 on SQLite, a GIN index on PostgreSQL."""

from collections.abc import Sequence

from django.db import connection

from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import QuestionResult
from cqa_plugin.models.search import has_fts5

from .terms import Terms

Clause = tuple[str, ...]
"""Terms that a question must all hold."""

_COLUMNS = "SELECT entry.question_id, entry.title_terms, entry.body_terms"
_ON_SHOW = "JOIN cqa_plugin_questionresult result ON result.id = entry.question_id WHERE result.state = %s {scope}"
_SQLITE = f"""{_COLUMNS} FROM cqa_plugin_search
    CROSS JOIN cqa_plugin_indexedquestion entry ON entry.id = cqa_plugin_search.rowid
    CROSS {_ON_SHOW} AND cqa_plugin_search MATCH %s ORDER BY bm25(cqa_plugin_search, 3, 1) LIMIT %s"""
_POSTGRESQL = f"""{_COLUMNS} FROM cqa_plugin_indexedquestion entry
    {_ON_SHOW} AND entry.search @@ %s::tsquery ORDER BY ts_rank(entry.search, %s::tsquery) DESC LIMIT %s"""


def matching(clauses: Sequence[Clause], scope: Scope, limit: int) -> dict[str, Terms]:
    """The best questions on show in `scope` that satisfy any clause. A database with no such index gives none."""
    if not (clauses and scope):
        return {}
    if connection.vendor == "postgresql":
        any_term = " | ".join(sorted({term for clause in clauses for term in clause}))
        sql, queries = _POSTGRESQL, [" | ".join(" & ".join(clause) for clause in clauses), any_term]
    elif has_fts5(connection):
        sql, queries = _SQLITE, [" OR ".join(f"({' AND '.join(clause)})" for clause in clauses)]
    else:
        return {}
    categories = [] if scope.everywhere else sorted(scope.categories)
    within = f"AND result.category IN ({', '.join(['%s'] * len(categories))})" if categories else ""
    with connection.cursor() as cursor:
        cursor.execute(sql.format(scope=within), [QuestionResult.State.CURRENT.value, *categories, *queries, limit])
        return {id: Terms(frozenset(title.split()), frozenset(body.split())) for id, title, body in cursor.fetchall()}
