"""Reading and replacing files, with errors that name them."""

import io
import os
from pathlib import Path

from rubric.errors import InputError, RubricError


def read_bytes(path: str | Path) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError as error:
        raise RubricError(f"{path}: {error.strerror}") from error


def decode(data: bytes, path: str | Path, first_line: int = 1) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)
        raise InputError(path, line, "not UTF-8; save the file as UTF-8") from error


def read_lines(path: str | Path) -> list[str]:
    """The lines of a text file as an editor counts them, without their trailing blanks."""
    lines = io.StringIO(decode(read_bytes(path), path), newline=None)
    return [line.rstrip() for line in lines]


def replace(path: Path, text: str) -> None:
    """Write a file so that a reader sees either all of the old text or all of the new."""
    try:
        if path.exists() and not path.is_file():
            path.write_text(text, encoding="utf-8")  # A device or pipe must not be renamed over.
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise RubricError(f"cannot write {path}: {error.strerror}") from error


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rubric"
