"""From a path to bytes, and from bytes to text."""

import codecs
import io
import logging
import re
from pathlib import Path

import numpy as np

from algorithms.data.files.limits import check_limit
from algorithms.data.files.workbook import is_workbook
from algorithms.data.options import ReadOptions
from algorithms.problems import Refusal
from algorithms.progress import checkpoint

_KOREAN_FIRST = ["utf-8", "cp949", "cp1252"]
# EUC-KR is the everyday part of CP949. All of CP949 would turn a Western "°C" into Hangul.
_WESTERN_FIRST = ["utf-8", "euc-kr", "cp1252", "cp949"]
_BLOCK = 1 << 18
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
# Many web sites offer a page of HTML under the name of an Excel file.
_MARKUP = re.compile(
    r'\s*(?:<(?:!doctype|\?xml|html|meta|table)[\s>]|(?P<json>(?:\[\s*)?\{\s*"[^"\n]*"\s*:))',
    re.IGNORECASE,
)


def load_bytes(path: Path) -> bytes:
    """Counts the lines on the way, so that too long a file is refused early."""
    data, has_lines = io.BytesIO(), True
    line_ends = np.zeros(2, np.intp)
    try:
        check_limit("bytes", path.stat().st_size)
        with path.open("rb") as file:
            while block := file.read(_BLOCK):
                if not data.tell():
                    has_lines = not is_workbook(block)
                data.write(block)
                check_limit("bytes", data.tell())  # a pipe has no size
                if has_lines:
                    octets = np.frombuffer(block, np.uint8)
                    line_ends += [np.count_nonzero(octets == end) for end in b"\r\n"]
                    check_limit("rows", int(line_ends.max()) - 1)
                checkpoint()
    except (FileNotFoundError, ValueError) as error:
        raise Refusal("data.no_such_file", path=str(path)) from error
    except OSError as error:
        raise Refusal("data.unreadable", path=str(path), reason=error.strerror or "") from error
    if not data.tell():
        raise Refusal("data.empty", name=path.name)
    return data.getvalue()


def decode(data: bytes, name: str, options: ReadOptions) -> tuple[str, str]:
    """The text, and its encoding."""
    if options.encoding:
        text, encoding = _decode_as(data, options.encoding), options.encoding
        is_damaged = False
    else:
        from bs4 import UnicodeDammit  # slow to import, and the samples state their encoding

        logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
        likely = _KOREAN_FIRST if options.korean_first else _WESTERN_FIRST
        guess = UnicodeDammit(data, user_encodings=likely)
        text, encoding = guess.unicode_markup or "", guess.original_encoding or "utf-8"
        is_damaged = guess.contains_replacement_characters
    if control := _CONTROL.search(text, 0, 1 << 16):
        raise Refusal("data.binary", name=name, line=text.count("\n", 0, control.start()) + 1)
    if markup := _MARKUP.match(text):
        raise Refusal("data.not_a_table", name=name, form="JSON" if markup["json"] else "HTML/XML")
    if is_damaged and "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise Refusal("data.wrong_encoding", encoding=encoding, line=line)
    return text, codecs.lookup(encoding).name.replace("euc_kr", "cp949")


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise Refusal("data.no_such_encoding", encoding=encoding) from error
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Refusal("data.wrong_encoding", encoding=encoding, line=line) from error
