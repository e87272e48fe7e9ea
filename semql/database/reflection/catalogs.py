"""The schema in the catalog of PostgreSQL, MySQL or DuckDB, read in a few queries however many tables there are."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from semql.database.reflection.choices import enum_choices
from semql.database.reflection.drafts import Draft, Name, finish
from semql.errors import ExecutionError
from semql.schema import Column, Schema, kind_of


class Catalog(NamedTuple):
    """Queries whose rows start with a namespace and a table, except `default`, which gives the default namespace.

    - `tables`: is it a view, its comment, the namespace and name of the table that it is a partition of, and the
      SQL of a view.
    - `columns`, in order: name, type, is it nullable, comment, may the user read it.
    - `keys`, a column a row and in order: the key's name, p(rimary), u(nique) or f(oreign), the column, and the
      namespace, table and column that it points to.
    - `checks`: the condition of a CHECK. The labels of a PostgreSQL enum come as one, too.
    """

    default: str
    tables: str
    columns: str
    keys: str
    checks: str


POSTGRES = Catalog(
    "select current_schema()",
    """select n.nspname, c.relname, c.relkind in ('v', 'm'), obj_description(c.oid, 'pg_class'), pn.nspname, p.relname,
        case when c.relkind in ('v', 'm') then pg_get_viewdef(c.oid) end
    from pg_class c join pg_namespace n on n.oid = c.relnamespace
    left join pg_inherits i on i.inhrelid = c.oid and i.inhseqno = 1 and (c.relispartition or not exists (
        select from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attinhcount = 0))
    left join pg_class p on p.oid = i.inhparent left join pg_namespace pn on pn.oid = p.relnamespace
    where c.relkind in ('r', 'p', 'v', 'm', 'f') and c.relispopulated and has_schema_privilege(n.oid, 'usage')
    and n.nspname !~ '^pg_' and n.nspname != 'information_schema'
    and c.oid not in (select objid from pg_depend where classid = 'pg_class'::regclass and deptype = 'e')
    order by n.nspname, c.relname""",
    """select n.nspname, c.relname, a.attname,
        case when b.typtype = 'e' then 'enum'
        else format_type(b.oid, case when t.typtype = 'd' then t.typtypmod else a.atttypmod end) end,
        not a.attnotnull, d.description, has_column_privilege(c.oid, a.attnum, 'select')
    from pg_attribute a join pg_class c on c.oid = a.attrelid join pg_namespace n on n.oid = c.relnamespace
    join pg_type t on t.oid = a.atttypid join pg_type b on b.oid = coalesce(nullif(t.typbasetype, 0), t.oid)
    left join pg_description d on d.classoid = 'pg_class'::regclass and d.objoid = c.oid and d.objsubid = a.attnum
    where a.attnum > 0 and not a.attisdropped and c.relkind in ('r', 'p', 'v', 'm', 'f') and not c.relispartition
    and n.nspname !~ '^pg_' and n.nspname != 'information_schema'
    order by c.oid, a.attnum""",
    """select n.nspname, c.relname, k.id, k.kind, a.attname, pn.nspname, p.relname, r.attname
    from (
        select indrelid, indexrelid, case when indisprimary then 'p' else 'u' end,
            (indkey::int2[])[0:indnkeyatts - 1], null::oid, null::int2[]
        from pg_index where indisunique and indisvalid and indpred is null and indexprs is null
        union all select conrelid, oid, 'f', conkey, confrelid, confkey from pg_constraint where contype = 'f'
    ) k (child, id, kind, own, parent, theirs)
    cross join unnest(k.own, k.theirs) with ordinality u (own, theirs, place)
    join pg_class c on c.oid = k.child join pg_namespace n on n.oid = c.relnamespace
    join pg_attribute a on a.attrelid = k.child and a.attnum = u.own
    left join pg_class p on p.oid = k.parent left join pg_namespace pn on pn.oid = p.relnamespace
    left join pg_attribute r on r.attrelid = k.parent and r.attnum = u.theirs
    where n.nspname !~ '^pg_' order by k.id, u.place""",
    r"""select n.nspname, c.relname, k.condition from (
        select a.attrelid, 1, format('%I in (%s)', a.attname, string_agg(quote_literal(e.enumlabel), ', '
            order by e.enumsortorder))
        from pg_attribute a join pg_type t on t.oid = a.atttypid
        join pg_enum e on e.enumtypid = coalesce(nullif(t.typbasetype, 0), t.oid) group by a.attrelid, a.attname
        union all select a.attrelid, 2,
            regexp_replace(pg_get_expr(d.conbin, 0), '\mVALUE\M', quote_ident(a.attname), 'g')
        from pg_attribute a join pg_constraint d on d.contypid = a.atttypid and d.contype = 'c'
        union all select conrelid, 3, pg_get_expr(conbin, conrelid) from pg_constraint
        where contype = 'c' and conrelid != 0
    ) k (id, priority, condition)
    join pg_class c on c.oid = k.id join pg_namespace n on n.oid = c.relnamespace
    where n.nspname !~ '^pg_' and n.nspname != 'information_schema' and not c.relispartition order by k.priority""",
)

# {here} limits each query to the wanted databases, since MySQL opens every table that a catalog query covers.
# Columns that the user may not read are not listed, so a table with grants on columns gets a stand-in for them.
MYSQL = Catalog(
    "select database()",
    """select table_schema, table_name, table_type = 'VIEW', if(table_type = 'VIEW', '', table_comment), null, null,
        view_definition
    from information_schema.tables
    left join (select table_schema, table_name, view_definition from information_schema.views where {here}) v
        using (table_schema, table_name)
    where {here} and table_type != 'SEQUENCE' order by 1, 2""",
    """select table_schema, table_name, column_name, column_type, is_nullable = 'YES', column_comment,
        privileges like '%select%', ordinal_position
    from information_schema.columns where {here}
    union all select distinct table_schema, table_name, '', '', 0, '', 0, 0
    from information_schema.column_privileges where {here} order by 8""",
    """select table_schema, table_name, index_name, if(index_name = 'PRIMARY', 'p', 'u'), column_name, null, null, null,
        seq_in_index
    from information_schema.statistics where {here} and non_unique = 0
    union all select table_schema, table_name, constraint_name, 'f', column_name,
        referenced_table_schema, referenced_table_name, referenced_column_name, ordinal_position
    from information_schema.key_column_usage where {here} and referenced_table_name is not null
    order by 1, 2, 4, 3, 9""",
    # MariaDB's constraints have a table_name, and are named per table. MySQL's are named per database.
    """select table_schema, table_name, check_clause
    from information_schema.table_constraints natural join information_schema.check_constraints
    where {here} and constraint_type = 'CHECK'""",
)

DUCKDB = Catalog(
    "select current_schema()",
    """select schema_name, table_name, false, comment, null, null, null from duckdb_tables() where not internal
    union all select schema_name, view_name, true, comment, null, null, sql from duckdb_views() where not internal
    order by 1, 2""",
    """select schema_name, table_name, column_name, data_type, is_nullable, comment, true
    from duckdb_columns() where not internal and column_name is not null order by column_index""",
    """select schema_name, table_name, constraint_index, lower(constraint_type[1]), unnest(constraint_column_names),
        schema_name, referenced_table, unnest(referenced_column_names)
    from duckdb_constraints() where constraint_type in ('PRIMARY KEY', 'UNIQUE', 'FOREIGN KEY')""",
    "select schema_name, table_name, expression from duckdb_constraints() where constraint_type = 'CHECK'",
)


def read_catalog(
    catalog: Catalog, fetch: Callable[[str], list[tuple[Any, ...]]], dialect: str, namespaces: Sequence[str]
) -> Schema:
    drafts: dict[Name, Draft] = {
        (namespace, table): Draft(
            is_view=bool(is_view), comment=comment or "", part_of=(where, whole), view_sql=sql or ""
        )
        for namespace, table, is_view, comment, where, whole, sql in fetch(catalog.tables)
    }
    for namespace, table, name, declared, nullable, comment, readable, *_ in fetch(catalog.columns):
        if draft := drafts.get((namespace, table)):
            if readable:
                draft.columns[name] = Column(
                    name,
                    kind_of(declared),
                    bool(nullable),
                    declared,
                    comment or "",
                    choices=enum_choices(declared, dialect),
                )
            draft.has_hidden |= not readable
    for (namespace, table, _, kind), rows in groupby(fetch(catalog.keys), lambda row: row[:4]):
        columns, where, parents, references = zip(*(row[4:8] for row in rows), strict=True)
        draft = drafts.get((namespace, table), Draft())
        if kind == "f":
            draft.keys.append((columns, (where[0], parents[0]), references))
        elif kind == "p":
            draft.primary_key = columns
        elif None not in columns:
            draft.unique.append(columns)
    with suppress(ExecutionError):  # MySQL before 8.0.16 has no table of them
        for namespace, table, condition in fetch(catalog.checks):
            drafts.get((namespace, table), Draft()).checks.append(as_written(condition, dialect))
    return finish(drafts, dialect, fetch(catalog.default)[0][0] or "", namespaces)


def as_written(condition: str, dialect: str) -> str:
    """MySQL's catalog escapes a condition once more, as `_utf8mb4\\'a\\'`. MariaDB's does not."""
    is_escaped = dialect == "mysql" and re.search(r"\b_\w+\\'", condition)
    return re.sub(r"\\(.)", r"\1", condition) if is_escaped else condition
