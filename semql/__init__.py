"""SemQL: a query language without joins, GROUP BY or HAVING, and its compilers to and from SQL."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from semql.errors import (
    AmbiguousJoinError,
    CompileError,
    ExecutionError,
    LimitError,
    ModelError,
    NoJoinPathError,
    ParseError,
    SemQLError,
    SourceError,
    UnanswerableError,
    UnknownNameError,
    UnsupportedError,
)

if TYPE_CHECKING:
    from semql import actions, tree
    from semql.checks import check
    from semql.compiler import to_sql
    from semql.database import Database
    from semql.display.readback import to_english
    from semql.lifter import from_sql
    from semql.parser import parse, parse_condition, parse_expression
    from semql.schema import Schema

__all__ = [
    "AmbiguousJoinError",
    "CompileError",
    "Database",
    "ExecutionError",
    "LimitError",
    "ModelError",
    "NoJoinPathError",
    "ParseError",
    "Schema",
    "SemQLError",
    "SourceError",
    "UnanswerableError",
    "UnknownNameError",
    "UnsupportedError",
    "actions",
    "check",
    "from_sql",
    "parse",
    "parse_condition",
    "parse_expression",
    "to_english",
    "to_sql",
    "tree",
]
_MODULES = {
    "Database": "database",
    "Schema": "schema",
    "check": "checks",
    "from_sql": "lifter",
    "parse": "parser",
    "parse_condition": "parser",
    "parse_expression": "parser",
    "to_english": "display.readback",
    "to_sql": "compiler",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Each part is imported on first use, so that a command pays only for what it needs."""
        if name not in __all__:
            raise AttributeError(f"module 'semql' has no attribute {name!r}")
        module = import_module(f"semql.{_MODULES.get(name, name)}")
        return globals().setdefault(name, getattr(module, name) if name in _MODULES else module)
