"""A small network that turns English into SemQL, under the grammar's constraints."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from neural.answer import Answer
    from neural.translation import Link, Reading, Translation
    from neural.translator import Translator

__all__ = ["Answer", "Link", "Reading", "Translation", "Translator"]
_MODULES = {"Answer": "answer", "Translator": "translator"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """The runtime is imported on first use, so that `semql --help` does not pay for it."""
        if name not in __all__:
            raise AttributeError(f"module 'neural' has no attribute {name!r}")
        return getattr(import_module(f"neural.{_MODULES.get(name, 'translation')}"), name)
