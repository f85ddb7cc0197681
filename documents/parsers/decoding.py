"""Bytes to text with Unix line ends: by byte-order mark, else as UTF-8, as declared, or by detection."""

import codecs
import re

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Given every code page, detection often prefers one that nobody saves text in.
LEGACY_ENCODINGS = [
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("iso8859_2", "iso8859_7", "koi8_r", "cp866", "mac_roman", "cp850"),
    *("cp932", "euc_jp", "gb18030", "big5", "cp949"),
]
SAMPLE_BYTES = 64 * 1024
LINE_END = re.compile("\r{0,2}\n|[\r\f\v\x85\u2028]")
NON_ASCII_RUN = re.compile(r"[^\x00-\x7f]+")
# What Western text holds beyond ASCII: up to three accented letters in a word, and signs outside words.
WESTERN_LETTERS = re.compile(r"[’–—…\xa0\xadß-öø-ýÿœ]{1,3}")
WESTERN_EDGES = re.compile(r"[À-ÖØ-ÝŒà-ÿßœ‘’‚“”„«»–—…•·€£¥¢§¶©®™°±×÷¹²³¼½¾ªºµ¡¿†‡´\xa0\xad]{1,4}")
WESTERN_SHARE = 0.97


def decode(data: bytes, declared: str = "") -> str:
    text = data.decode(unicode_encoding(data) or _legacy_encoding(data, declared), errors="replace")
    return LINE_END.sub("\n", text.replace("\u2029", "\n\n")).lstrip("\ufeff")


def unicode_encoding(data: bytes) -> str:
    """The form of Unicode that the bytes are in, or nothing."""
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    return _unmarked_utf16(data[:SAMPLE_BYTES]) or ("utf-8" if _is_mostly_utf8(data) else "")


def _unmarked_utf16(sample: bytes) -> str:
    """Spaces and ASCII letters leave a NUL in every other byte, always on the same side."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= len(sample) / 20 or min(even, odd) > max(even, odd) / 10:
        return ""
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_mostly_utf8(data: bytes) -> bool:
    """A stray byte or a cut-off last character must not garble all the rest."""
    text = data.decode("utf-8", errors="replace")
    broken = text.count("\ufffd")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return broken <= beyond_ascii / 3


def _legacy_encoding(data: bytes, declared: str) -> str:
    try:
        named = codecs.lookup(declared).name
        if "<a>".encode(named) == b"<a>" and not named.startswith(("utf", "ascii", "idna")):
            return "cp1252" if named == "iso8859-1" else named  # as browsers read it
    except (LookupError, ValueError):
        pass
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:SAMPLE_BYTES]
    if _reads_as_western(sample.decode("cp1252", errors="replace")):
        return "cp1252"  # detection misreads it when accents are few
    import charset_normalizer

    match = charset_normalizer.from_bytes(sample, cp_isolation=LEGACY_ENCODINGS).best()
    return match.encoding if match else "cp1252"


def _reads_as_western(text: str) -> bool:
    fitting = []
    for run in NON_ASCII_RUN.finditer(text):
        before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
        in_word = before.islower() and after.isalpha()
        fitting.append(bool((WESTERN_LETTERS if in_word else WESTERN_EDGES).fullmatch(run[0])))
    return sum(fitting) >= WESTERN_SHARE * len(fitting)
