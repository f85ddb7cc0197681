import json

import pytest
from django.core.management import CommandError, call_command

from tests.documents.samples import TIDES, markdown, pdf


def test_each_file_gets_a_line_and_a_bad_one_fails_only_at_the_end(tmp_path, capsys):
    (tmp_path / "locked.pdf").write_bytes(pdf("secret").read())
    with pytest.raises(CommandError, match="1 of 2"):
        call_command("inspect", "--json", "--password=secret", tmp_path / "missing", tmp_path / "locked.pdf")
    missing, report = map(json.loads, capsys.readouterr().out.splitlines())
    assert set(missing) == {"file", "error"}
    assert (report["pages"], report["headings"][1]["text"], report["headings"][1]["page"]) == (
        3,
        "The Tides",
        2,
    )
    assert report["byline"] == ""
    unit = report["units"][1]
    assert (unit["text"], unit["position"], unit["pages"], len(unit["queue"])) == (TIDES, 1, [2], 5)
    assert list(unit["scores"]) == unit["queue"]


def test_without_json_it_is_readable(tmp_path, capsys):
    (tmp_path / "notes.md").write_bytes(markdown().read())
    call_command("inspect", tmp_path / "notes.md")
    output = capsys.readouterr().out
    assert "3 units" in output and "   1  The Tides" in output
