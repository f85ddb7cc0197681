"""Bytes to text with Unix line ends."""

import re

import chardet

LINE_END = re.compile("\r{0,2}\n|[\r\f\v\x85\u2028]")
# Given every code page, detection often prefers one that nobody saves text in.
ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874"),
    *("iso8859-1", "iso8859-2", "iso8859-5", "iso8859-7", "iso8859-15", "koi8-r", "cp866", "cp850"),
    *("mac-roman", "cp932", "shift_jis", "euc-jp", "iso-2022-jp", "gb18030", "big5", "cp949", "euc-kr"),
]
# By language, or else by code page. One accent, as in Zoë, fits several about as well, and far more files
# are Western. But a few Turkish names fit Icelandic as well as they do their own.
LIKELIER = {"cp1252": 1.6, "is": 0.9}


def decode(data: bytes) -> str:
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) or 1,
        include_encodings=ENCODINGS,
        prefer_superset=True,
        compat_names=False,
    )
    best = max(
        guesses,
        key=lambda guess: (
            guess["confidence"]
            * LIKELIER.get(guess["language"] or "", LIKELIER.get(guess["encoding"] or "", 1))
        ),
    )
    text = data.decode(best["encoding"] or "utf-8", errors="replace")
    return LINE_END.sub("\n", text.replace("\u2029", "\n\n")).lstrip("\ufeff")
