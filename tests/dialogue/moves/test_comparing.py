import re

from lxml import html

from dialogue.pages.markup import to_html
from documents.retrieval import Index
from tests.dialogue.study import Study, bees
from tests.documents.rhetoric.texts import reading


def rows_of(reply):
    table = html.fromstring(to_html(reply.speech.parts[0].text))
    return [[cell.text_content() for cell in row] for row in table.iter("tr")][1:]


def test_a_tables_marks_follow_its_citations_and_its_silences_show():
    reply = Study(1).say("compare confounders, blinding and bananas")
    table = reply.speech.parts[0]
    cells = re.findall(r"“([^”]*)” \*\*\[(\d+)\]", table.text)
    assert len(cells) >= 4
    assert all(text.startswith(table.citations[int(mark) - 1].quote) for text, mark in cells)
    assert set(rows_of(reply)[-1]) == {"bananas", "Not found in the reading"} and reply.says(
        "table.silent_on"
    )


def test_numbered_parts_are_compared():
    reply = Study(reading=bees()).say("compare rule 1 and rule 2")
    assert [row[0] for row in rows_of(reply)] == ["rule 1", "rule 2"]
    assert {each.unit for each in reply.speech.citations} == {0, 1}


def test_adding_to_a_table_looks_up_only_the_new_item(monkeypatch):
    study, searches, search = Study(reading=bees()), [], Index.search
    before = rows_of(study.say("compare propolis and scouts"))

    def counted(index, text, **options):
        searches.append(text)
        return search(index, text, **options)

    monkeypatch.setattr(Index, "search", counted)
    after = rows_of(study.say("add the waggle dance"))
    assert [row[:2] for row in after[:2]] == [row[:2] for row in before] and after[2][0] == "waggle dance"
    assert searches == ["waggle dance"]
    assert study.say("add scout").says("table.already")


def test_the_readings_signs_stay_text_in_a_table():
    odd = "A pipe is a sign such as a|b or *c* that joins <b>two</b> `commands` for $x$ and $y$."
    study = Study(reading=reading(odd, "A filter is a program that drops some lines of its input."))
    rows = rows_of(study.say("compare pipe, filter and x|*y*"))
    assert (rows[0][1], rows[2][0]) == (f"“{odd}” [1]", "x|*y*")


def test_nothing_to_compare_draws_no_table():
    reply = Study(reading=bees()).say("compare bananas and volcanoes in terms of taste")
    assert reply.says("table.nothing") and not reply.covered and not reply.cited
