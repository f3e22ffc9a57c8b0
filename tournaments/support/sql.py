from typing import Any

from django.db import connection


def rows(sql: str, *params: int | str) -> list[tuple[Any, ...]]:
    """For the few queries that every play makes: the ORM takes far longer to write one than to run it."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())
