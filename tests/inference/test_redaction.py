import pytest

from inference.redaction import redact


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Write to ada.o'neil+x@mail.example.org.", "Write to (e-mail address)."),
        ("See https://example.org/a?b=1&c=2, then stop", "See (link), then stop"),
        ("(www.example.org) or example.com/me.", "((link)) or (link)."),
        ("It is on example.ac.uk", "It is on (link)"),
        ("+44 20 7946 0958 or +1 (202) 555-0143.", "(phone number) or (phone number)."),
        ("(202) 555-0143, 202.555.0143", "(phone number), (phone number)"),
        ("020 7946 0958 or 07700900123", "(phone number) or (phone number)"),
        ("01 99 00 12 34", "(phone number)"),
        ("call me on 2025550143", "call me on (phone number)"),
        ("my number is 555-0143", "my number is (phone number)"),
    ],
)
def test_contact_details_are_replaced(text, expected):
    assert redact(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The wars of 1914-1918 and 1939–1945, and 1776 1789 1848",
        "1,234,567 people, 1 000 000 000 atoms and $2025550143",
        "pi is 3.14159265358, p = 0.0123456789, up +12.5%",
        "On 2020-01-15, or 01.02.2020, or 01-02-2020",
        "ISBN 978-3-16-148410-0, pp. 101-115",
        "Open notes.txt, e.g. with os.path.join, at 5 km/h @ noon",
    ],
)
def test_years_figures_and_file_names_are_left(text):
    assert redact(text) == text
