"""ORM queries whose SQL is written once, for the few that every play makes.

Writing the SQL for a match with its tournament and teams takes the ORM ten times as long as running it.
These keep what Django's compiler made, and do with it what `QuerySet` does. The tests hold the two alike.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, models
from django.db.models.query import get_related_populators
from django.db.models.sql import UpdateQuery

from tournaments.support.sql import cursor_for_repeats

M = TypeVar("M", bound=models.Model)


class Blank(models.Expression):
    """Stands in a query for a value that is given by name at each run. It must need no converting."""

    def __init__(self, name: str) -> None:
        super().__init__(output_field=models.Field())
        self.name = name

    def as_sql(self, compiler: object, connection: object) -> tuple[str, Any]:
        return "%s", [self]


class Select(Generic[M]):
    def __init__(self, queryset: models.QuerySet[M]) -> None:
        self.queryset = queryset

    def first(self, **values: int | str) -> M | None:
        return self._compiled(values)

    @cached_property
    def _compiled(self) -> Callable[[dict[str, Any]], M | None]:
        compiler: Any = self.queryset.query.clone().get_compiler(connection=connection)
        sql, params = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        converters = compiler.get_converters(columns)
        own = compiler.klass_info["select_fields"]
        names = [columns[place].target.attname for place in own]
        # The stubs describe a later Django, which takes one more argument.
        related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

        def run(values: dict[str, Any]) -> M | None:
            with cursor_for_repeats() as cursor:
                cursor.execute(sql, _filled(params, values))
                rows = cursor.fetchall()
            if not rows:
                return None
            row = next(compiler.apply_converters(rows, converters))
            found = self.queryset.model.from_db(DEFAULT_DB_ALIAS, names, [row[place] for place in own])
            for relation in related:
                relation.populate(row, found)
            for name, place in compiler.annotation_col_map.items():
                setattr(found, name, row[place])
            return found

        return run


class Update:
    def __init__(self, queryset: models.QuerySet[Any], fields: Sequence[str]) -> None:
        self.queryset = queryset
        self.fields = [queryset.model._meta.get_field(name) for name in fields]

    def run(self, **values: object) -> int:
        """Takes a value for each field and each blank. Gives the number of rows that matched."""
        for field in self.fields:
            values[field.name] = field.get_db_prep_save(values[field.name], connection)
        sql, params = self._compiled
        with cursor_for_repeats() as cursor:
            cursor.execute(sql, _filled(params, values))
            return int(cursor.rowcount)

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[object]]:
        query: Any = self.queryset.query.chain(UpdateQuery)
        query.add_update_values({field.name: Blank(field.name) for field in self.fields})
        sql, params = query.get_compiler(connection=connection).as_sql()
        return sql, params


def _filled(params: Sequence[object], values: dict[str, Any]) -> list[Any]:
    return [values[param.name] if isinstance(param, Blank) else param for param in params]
