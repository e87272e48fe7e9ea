"""Writing a file that the user names, without ever replacing an input or a file that SemQL did not write."""

from __future__ import annotations

import hashlib
import os
import shutil
import stat
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from semql.errors import SourceError

REMEMBERED = 1000  # files


class OutputFile:
    """Make one before the long work, so that a bad name is refused at once, and `write` it afterwards.

    An existing file is replaced only if it is empty, or is byte for byte what SemQL last wrote there. The checksums
    that tell this lie in the user's cache folder, so that any format will do. Without them nothing is replaced.
    """

    def __init__(self, path: str | os.PathLike[str], inputs: Iterable[str | os.PathLike[str] | None] = ()) -> None:
        self.path = Path(path)
        self._inputs = [Path(source) for source in inputs if source]
        with self._errors_named():
            if not self._is_stream():
                self._check()
                tempfile.TemporaryFile(dir=self.path.resolve().parent).close()  # fails where the real one would

    def write(self, texts: Iterable[str]) -> None:
        """As UTF-8, with line ends as they are given, and whole or not at all."""
        self._write(text.encode() for text in texts)

    def write_bytes(self, content: bytes) -> None:
        self._write([content])

    def _write(self, parts: Iterable[bytes]) -> None:
        with self._errors_named():
            if self._is_stream():
                with self.path.open("ab") as stream:
                    stream.writelines(parts)
                return
            with replacing(self.path) as file:
                file.writelines(parts)
                self._check()  # again, since the work may have taken hours
        with suppress(OSError):
            _remember(self.path)

    def _is_stream(self) -> bool:
        """A pipe, a terminal, or wherever standard output goes."""
        if not self.path.exists():
            return False
        status = self.path.stat()
        is_device = stat.S_ISCHR(status.st_mode) or stat.S_ISFIFO(status.st_mode)
        return is_device or self.path in (Path("/dev/stdout"), Path("/dev/stderr"))

    def _check(self) -> None:
        if not self.path.exists():
            return
        if any(os.path.exists(source) and self.path.samefile(source) for source in self._inputs):
            raise SourceError(f"This would overwrite {self.path}, which is an input. Choose another name.")
        if not self.path.is_file() or (self.path.stat().st_size and not _is_remembered(self.path)):
            raise SourceError(
                f"This would overwrite {self.path}, which SemQL did not write, or which has changed since. "
                "Choose another name, or remove it first."
            )

    @contextmanager
    def _errors_named(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise SourceError(f"Cannot write {self.path}: {error.strerror}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file that takes the place of `path` once it is whole. A link stays a link, and permissions are kept."""
    target = path.resolve()
    draft = target.with_name(f".semql-{uuid.uuid4().hex}")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _record_of(path: Path) -> Path:
    import platformdirs

    name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()
    return platformdirs.user_cache_path("semql") / "written" / name


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_remembered(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return _record_of(path).read_text("ascii") == _checksum(path)
    return False


def _remember(path: Path) -> None:
    record = _record_of(path)
    record.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    record.write_text(_checksum(path), "ascii")
    for old in sorted(record.parent.iterdir(), key=os.path.getmtime)[:-REMEMBERED]:
        old.unlink()
