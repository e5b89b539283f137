"""SQLite for a server and a worker that write at once. Django has options for this only from 5.1."""

import sqlite3
from typing import Any

from django.db.backends.sqlite3 import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        connection = super().get_new_connection(conn_params)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _start_transaction_under_autocommit(self) -> None:
        # A transaction that reads first cannot wait for the write lock: it fails at once with "database is locked".
        self.cursor().execute("BEGIN IMMEDIATE")
