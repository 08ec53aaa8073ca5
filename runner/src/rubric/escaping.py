"""Bytes as text that is safe to show, and that can be read back exactly."""

import re

_SHORT = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\x1b": r"\e", '"': r"\"", "\\": "\\\\"}
_UNSHORT = {escape.encode(): character.encode() for character, escape in _SHORT.items()}
_QUOTED = re.compile(r'"((?:[^"\\]|\\[nrte"\\]|\\x[0-9A-Fa-f]{2})*)"')


def _escape(character: str) -> str:
    is_raw_byte = "\udc80" <= character <= "\udcff"
    encoded = character.encode("utf-8", "surrogateescape" if is_raw_byte else "surrogatepass")
    return _SHORT.get(character) or "".join(f"\\x{byte:02X}" for byte in encoded)


def as_text(data: bytes) -> str:
    """Invalid bytes become lone surrogates, which count as unprintable."""
    return data.decode("utf-8", "surrogateescape")


def printable(text: str) -> str:
    """The text with every control character but newline and tab spelt out."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t" else _escape(c) for c in text)


def readable(data: bytes) -> str:
    """A file or a program's output, to be shown to a person."""
    return printable(as_text(data).replace("\r\n", "\n").rstrip())


def one_line(text: str) -> str:
    return printable(text).replace("\n", r"\n").replace("\t", r"\t")


def quote(data: bytes) -> str:
    body = "".join(c if c.isprintable() and c not in _SHORT else _escape(c) for c in as_text(data))
    return f'"{body}"'


def unquote(text: str) -> bytes:
    match = _QUOTED.fullmatch(text)
    if not match:
        raise ValueError(r"malformed quoted text; the escapes are \n \r \t \e \" \\ and \xHH")
    return re.sub(
        rb"\\x..|\\.",
        lambda escape: _UNSHORT.get(escape[0]) or bytes([int(escape[0][2:], 16)]),
        match[1].encode(),
    )
