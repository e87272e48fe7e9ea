"""The text of a file that the user names."""

from __future__ import annotations

from pathlib import Path

from semql.errors import SourceError


def read_text(path: Path, errors: str = "strict") -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors=errors)
    except UnicodeDecodeError:
        raise SourceError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SourceError(f"Cannot read {path}: {error.strerror}.") from None
