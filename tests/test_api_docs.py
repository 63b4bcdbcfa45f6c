"""Runs the examples of docs/api.md."""

import doctest
import io
import re
import shlex
from pathlib import Path

from app.cli.main import main

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")


def examples(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))


def test_every_example_does_what_the_page_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest(examples("pycon"), {}, "docs/api.md", None, 0)
    complaints = []
    assert (
        doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(session, out=complaints.append).attempted
    )
    assert not complaints, "".join(complaints)

    commands = re.findall(r"^\$ (?:echo (\S+) \| )?glidery (.*)\n((?:[^$].*\n)*)", examples("console"), re.MULTILINE)
    assert len(commands) == PAGE.count("\n$ ") > 0
    for piped, arguments, wanted in commands:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
        assert main(shlex.split(arguments)) == 0
        printed = capsys.readouterr().out
        assert doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS), printed
