"""The schema in a `.sql` file of DDL, as `pg_dump`, `mysqldump`, SQLite, SQL Server or a person writes it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from semql.database.reflection.choices import check_choices, enum_choices
from semql.database.reflection.drafts import Draft, Name, finish
from semql.database.reflection.script_dialect import dialect_of
from semql.database.reflection.statements import Tokens, line_of, statements
from semql.database.text_file import read_text
from semql.errors import SourceError
from semql.schema import Column, Schema, kind_of

_DEFAULT_NAMESPACES = {"postgres": "public", "sqlite": "main", "tsql": "dbo"}
_ENDS_TYPE = frozenset(
    {"CONSTRAINT", "PRIMARY", "FOREIGN", "NOT", "NULL", "UNIQUE", "CHECK", "DEFAULT", "COLLATE", "REFERENCES"}
    | {"GENERATED", "AS", "COMMENT", "AUTO_INCREMENT", "IDENTITY", "ON", ";"}
)
_OBJECTS = frozenset(
    {"TABLE", "VIEW", "INDEX", "DOMAIN", "TYPE", "TRIGGER", "FUNCTION", "PROCEDURE", "PUBLICATION", ";"}
)
_QUOTES_DDL = frozenset({"GRANT", "REVOKE", "FUNCTION", "PROCEDURE", "EVENT"})
_SHADOW = re.compile(r"(.+)_(data|idx|content|docsize|config|segments|segdir|stat|node|rowid|parent)")


def read_ddl(path: Path, namespaces: Sequence[str]) -> Schema:
    script = read_text(path, errors="surrogateescape")  # a dump's rows may hold any bytes
    reader = _Reader(script, dialect_of(script))
    try:
        for tokens in statements(script, reader.dialect):
            reader.read(tokens)
    except SourceError as error:
        raise SourceError(f"{path}, {error}") from None
    return reader.schema(namespaces)


class _Reader:
    def __init__(self, script: str, dialect: str) -> None:
        self.script, self.dialect = script, dialect
        self.namespace = _DEFAULT_NAMESPACES.get(dialect, "")
        self.drafts: dict[Name, Draft] = {}
        self.spellings: dict[Name, Name] = {}
        self.types: dict[str, Column] = {}  # what a column of each named type starts as
        self.virtual: set[str] = set()

    def schema(self, namespaces: Sequence[str]) -> Schema:
        used = {namespace for namespace, _ in self.drafts}
        default = _DEFAULT_NAMESPACES.get(self.dialect, min(used) if len(used) == 1 else "")
        return finish(self.drafts, self.dialect, default, namespaces)

    def read(self, tokens: Tokens) -> None:
        for before, token in pairwise(tokens.all[1:]):
            if (before.word, token.word) == ("CREATE", "TABLE") and not any(t.word in _QUOTES_DDL for t in tokens.all):
                raise SourceError(f"line {line_of(self.script, before.start)}: a ; is missing before this statement.")
        if tokens.take("CREATE"):
            self._create(tokens)
        elif tokens.take("ALTER TABLE"):
            self._alter(tokens)
        elif tokens.take("ALTER TYPE"):
            self._alter_type(tokens)
        elif tokens.take("COMMENT ON"):
            self._comment(tokens)
        elif tokens.take("DROP TABLE") or tokens.take("DROP VIEW"):
            for part in tokens.parts():
                self.drafts.pop(self._name(part), None)
        elif self.dialect != "tsql" and any(map(tokens.take, ("USE", "SET SEARCH_PATH =", "SET SEARCH_PATH TO"))):
            self.namespace = tokens.next().text or self.namespace
        elif tokens.take("RENAME TABLE"):
            raise self._is_migration(tokens)

    def _name(self, tokens: Tokens) -> Name:
        for noise in ("IF NOT EXISTS", "IF EXISTS", "ONLY"):
            tokens.take(noise)
        *_, namespace, name = self.namespace, *tokens.dotted()
        return self._spelled(namespace, name)

    def _spelled(self, namespace: str, name: str) -> Name:
        """As the table was created. PostgreSQL's names are folded already, and its quoted ones are exact."""
        exact = (namespace or self.namespace, name)
        is_exact = exact in self.drafts or self.dialect == "postgres"
        return exact if is_exact else self.spellings.get((exact[0].lower(), name.lower()), exact)

    def _define(self, name: Name, draft: Draft) -> None:
        shadow = _SHADOW.fullmatch(name[1])
        if not name[1].startswith("sqlite_") and not (shadow and shadow[1] in self.virtual):
            self.drafts[name], self.spellings[name[0].lower(), name[1].lower()] = draft, name

    def _create(self, tokens: Tokens) -> None:
        modifiers = set()
        while tokens.peek() not in _OBJECTS:
            modifiers.add(tokens.next().word)
        kind = tokens.next().word
        if modifiers & {"TEMP", "TEMPORARY", "RULE", "EVENT", "POLICY"}:
            return
        if kind == "TABLE" and "VIRTUAL" in modifiers:
            self._virtual_table(tokens)
        elif kind in ("TABLE", "VIEW"):
            name = self._name(tokens)
            is_query = kind == "VIEW" or tokens.peek() == "AS"
            draft = self._query(tokens, kind == "VIEW") if is_query else self._table(tokens)
            if draft.columns:  # mysqldump defines a view twice, and one definition is enough
                self._define(name, draft)
        elif kind == "INDEX" and "UNIQUE" in modifiers and tokens.seek("ON"):
            draft = self.drafts.get(self._name(tokens), Draft())
            names = self._key_columns(tokens)
            if not tokens.seek("WHERE"):
                draft.unique.append(names)
        elif kind in ("DOMAIN", "TYPE"):
            _, type_name = self._name(tokens)
            self.types[type_name] = self._named_type(tokens, kind == "DOMAIN")

    def _named_type(self, tokens: Tokens, is_domain: bool) -> Column:
        if tokens.take("AS ENUM"):
            return Column("", "text", True, "enum", choices=tuple(label.next().text for label in tokens.group()))
        if not is_domain and not tokens.take("FROM"):
            return Column("")
        tokens.take("AS")
        column = self._typed_column("", tokens)
        if tokens.seek("CHECK"):
            choices = check_choices(self._condition(tokens), self.dialect)
            return replace(column, choices=next(iter(choices.values()), column.choices))
        return column

    def _alter_type(self, tokens: Tokens) -> None:
        _, name = self._name(tokens)
        if name in self.types and tokens.take("ADD VALUE"):
            tokens.take("IF NOT EXISTS")
            old = self.types[name].choices
            new = tuple(dict.fromkeys([*old, tokens.next().text]))
            self.types[name] = replace(self.types[name], choices=new)
            for draft in self.drafts.values():
                for column in [column for column in draft.columns.values() if old and column.choices is old]:
                    draft.change(column.name, choices=new)

    def _table(self, tokens: Tokens) -> Draft:
        draft = Draft()
        if tokens.peek() == "LIKE":
            self._element(draft, tokens)
        for element in tokens.group():
            self._element(draft, element)
        if tokens.take("PARTITION OF"):
            self._inherit(draft, self._name(tokens))
        for parent in tokens.group() if tokens.take("INHERITS") else ():
            self._inherit(draft, self._name(parent))
        if tokens.seek("COMMENT"):
            tokens.take("=")
            draft.comment = tokens.next().text
        if self.dialect == "sqlite" and len(draft.primary_key) == 1:
            key = draft.columns.get(draft.spelling(draft.primary_key[0]) or "")
            if key and key.declared_type.lower() == "integer":
                draft.change(key.name, nullable=False)
        return draft

    def _inherit(self, draft: Draft, parent: Name) -> None:
        inherited = self.drafts.get(parent, Draft()).columns
        draft.part_of = parent if draft.columns.keys() <= inherited.keys() else None
        draft.columns = inherited | draft.columns

    def _virtual_table(self, tokens: Tokens) -> None:
        name = self._name(tokens)
        self.virtual.add(name[1])
        tokens.at += 2  # USING and the module
        names = [part.next().text for part in tokens.group() if part.peek(1) != "="]
        self._define(name, Draft({column: Column(column) for column in names}))

    def _query(self, tokens: Tokens, is_view: bool) -> Draft:
        from semql.database.reflection.views import view_columns

        names = tokens.names()
        if not tokens.seek("AS") or not tokens:
            return Draft()
        query = self.script[tokens.next().start : tokens.all[-1].end]
        query = re.sub(r"(?i)\s(?:\*/\s*/\*!\d+\s*)?with\s+(?:(?:no\s+)?data|(?:\w+\s+)?check\s+option)$", "", query)
        columns = view_columns(query, self.dialect, lambda *name: self.drafts.get(self._spelled(*name)))
        if names:
            known = columns if len(columns) == len(names) else [Column("")] * len(names)
            columns = [replace(column, name=name) for column, name in zip(known, names, strict=True)]
        return Draft({column.name: column for column in columns if column.name}, is_view=is_view, view_sql=query)

    def _element(self, draft: Draft, tokens: Tokens) -> None:
        """A column, or constraints of the table."""
        if tokens.take("LIKE"):
            draft.columns |= self.drafts.get(self._name(tokens), Draft()).columns
        elif self._is_constraint(tokens):
            self._options(draft, tokens, None)
        else:
            name = tokens.next().text
            name = name if self.dialect == "postgres" else draft.spelling(name) or name
            draft.columns[name] = self._typed_column(name, tokens)
            self._options(draft, tokens, name)

    def _is_constraint(self, tokens: Tokens) -> bool:
        word, following = tokens.peek(), tokens.peek(1)
        if self.dialect == "mysql" and word in ("KEY", "INDEX", "FULLTEXT", "SPATIAL"):
            return True
        if self.dialect == "tsql" and word in ("INDEX", "DEFAULT"):
            return True
        special = (word, following) in (("EXCLUDE", "USING"), ("EXCLUDE", "("), ("PERIOD", "FOR"), ("NOT", "NULL"))
        return special or word in ("CONSTRAINT", "PRIMARY", "FOREIGN", "UNIQUE", "CHECK")

    def _typed_column(self, name: str, tokens: Tokens) -> Column:
        words = []
        while tokens.peek() not in _ENDS_TYPE and (tokens.peek(), tokens.peek(1)) != ("CHARACTER", "SET"):
            words.append(tokens.next())
        if not words:
            return Column(name)
        if len(words) == 1 or words[-2].word == ".":
            declared = words[-1].text
        else:
            declared = re.sub(r"^\[(\w+)\]", r"\1", " ".join(self.script[words[0].start : words[-1].end].split()))
        if declared in self.types:
            return replace(self.types[declared], name=name)
        return Column(name, kind_of(declared), True, declared, choices=enum_choices(declared, self.dialect))

    def _condition(self, tokens: Tokens) -> str:
        """The text of the parentheses that come next."""
        tokens.take("NOT FOR REPLICATION")
        group = tokens.next()
        return self.script[group.start : group.end]

    def _options(self, draft: Draft, tokens: Tokens, column: str | None) -> None:
        names = [column] if column else []
        while tokens:
            if tokens.take("PRIMARY KEY"):
                draft.primary_key = names if column else self._key_columns(tokens)
                for name in draft.primary_key if self.dialect != "sqlite" else ():
                    draft.change(name, nullable=False)
            elif tokens.take("UNIQUE"):
                draft.unique.append(names if column else self._key_columns(tokens))
            elif tokens.take("FOREIGN KEY"):
                names = names if column else self._key_columns(tokens)
            elif tokens.take("REFERENCES"):
                draft.keys.append((names, self._name(tokens), tokens.names()))
            elif tokens.take("CHECK"):
                draft.checks.append(self._condition(tokens))
            elif column and tokens.take("NOT NULL"):
                draft.change(column, nullable=False)
            elif column and tokens.take("COMMENT"):
                draft.change(column, comment=tokens.next().text)
            else:
                tokens.next()

    def _key_columns(self, tokens: Tokens) -> list[str]:
        while tokens and tokens.peek() != "(":
            tokens.next()
        return tokens.names()

    def _alter(self, tokens: Tokens) -> None:
        name = self._name(tokens)
        draft = self.drafts.get(name)
        if draft is None:
            return
        for noise in ("WITH CHECK", "WITH NOCHECK"):
            tokens.take(noise)
        adds_all = self.dialect == "tsql" and tokens.peek() == "ADD"  # where one ADD takes a list
        for action in tokens.parts():
            if action.take("ATTACH PARTITION"):
                self.drafts.get(self._name(action), Draft()).part_of = name
            elif action.take("ADD") or action.take("MODIFY") or adds_all:
                for noise in ("COLUMN", "IF NOT EXISTS"):
                    action.take(noise)
                for element in action.group() or [action]:
                    self._element(draft, element)
            elif action.peek() in ("RENAME", "CHANGE", "DROP") and (action.peek(1) != "CONSTRAINT" or draft.keys):
                raise self._is_migration(action)

    def _is_migration(self, tokens: Tokens) -> SourceError:
        line = line_of(self.script, tokens.all[0].start)
        return SourceError(f"line {line}: this renames or drops a part of a table. Give a dump of the final schema.")

    def _comment(self, tokens: Tokens) -> None:
        tokens.take("MATERIALIZED")
        kind, parts = tokens.next().word, [self.namespace, *tokens.dotted()]
        text = tokens.next().text if tokens.take("IS") and not tokens.peek() else ""
        if kind == "COLUMN" and len(parts) > 2:
            self.drafts.get(self._spelled(*parts[-3:-1]), Draft()).change(parts[-1], comment=text)
        elif kind in ("TABLE", "VIEW"):
            self.drafts.get(self._spelled(*parts[-2:]), Draft()).comment = text
