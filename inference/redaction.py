"""Take e-mail addresses, URLs and phone numbers out of text before it leaves the site."""

import re

EMAIL = re.compile(r"(?<![\w.+%'-])[\w.+%'-]+@[\w-]+(?:\.[\w-]+)+")
# With neither scheme nor "www", only common endings count: "notes.txt" and "e.g." are not addresses.
URL = re.compile(
    r"""(?:\b(?:https?|ftp)://|\bwww\.)[^\s<>"“”]*[^\s<>"“”.,;:!?)\]'’]
    |(?<![\w.@-])(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|io|(?:ac|co|org|gov)\.[a-z]{2}|[a-z]{2}(?=/\w))\b
     (?:/(?:[^\s<>"“”]*[^\s<>"“”.,;:!?)\]'’])?)?""",
    re.VERBOSE | re.IGNORECASE,
)
# Digits in groups are a phone number only in a shape that years, ranges and sums do not take.
PHONE = re.compile(
    r"""(?<![\w.,/+$€£-])(?:
        \+\d{1,3}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,12}       # +44 20 7946 0958
      | \((?:0\d{1,4}|\d{3})\)[ .-]?\d{3,4}[ .-]?\d{3,4}        # (202) 555-0143
      | (?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}                    # 202-555-0143
      | 0[1-9](?:[ .-]?\d){7,10}                                # 020 7946 0958
    )(?![\w%]|[.,:]\d)""",
    re.VERBOSE,
)
# Any long enough number, when the words before it say what it is.
NAMED_PHONE = re.compile(
    r"(\b(?:tel|(?:tele)?phone|mobile|cell|fax|whatsapp|(?:call|text|ring|reach) me|my number)\b"
    r"(?:[ .:]+(?:number|no|is|on|at))*[ .:]+)\d(?:[ .-]?\d){6,13}\b",
    re.IGNORECASE,
)
DATE = re.compile(r"\d\d[.-]\d\d[.-]\d{4}(?: \d+)?")

NO_EMAIL, NO_URL, NO_PHONE = "(e-mail address)", "(link)", "(phone number)"


def redact(text: str) -> str:
    text = URL.sub(NO_URL, EMAIL.sub(NO_EMAIL, text))
    text = PHONE.sub(lambda found: found[0] if DATE.fullmatch(found[0]) else NO_PHONE, text)
    return NAMED_PHONE.sub(rf"\1{NO_PHONE}", text)
