from pathlib import Path

import pytest

from gui.main import main

SAMPLES = Path(__file__).parents[2] / "data" / "class-lists"


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_every_sample_prints_the_same_names(capsys, path):
    assert main(["names", str(path)]) == 0
    assert capsys.readouterr().out == (SAMPLES / "expected.txt").read_text("utf-8")


def test_an_ambiguous_list_says_why_without_quoting_it(capsys, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("1701;Emma Berg;Karin Berg\n1702;Noah Lie;Ole Lie\n")
    assert main(["names", str(path)]) == 2
    out, error = capsys.readouterr()
    message = error.replace(str(path), "")
    assert "ambiguous" in message
    assert "--pick 2 for column 3" in message
    assert not out
    assert not any(word in message for word in ("Karin", "Emma", "1701"))
    assert main(["names", str(path), "--pick", "1"]) == 0
    assert capsys.readouterr().out == "Emma Berg\nNoah Lie\n"
    assert main(["names", str(path), "--pick", "4"]) == 2


def test_a_missing_file_is_one_plain_line(capsys, tmp_path):
    assert main(["names", str(tmp_path / "gone.csv")]) == 2
    assert capsys.readouterr().err == f"omkast: {tmp_path / 'gone.csv'}: there is no such file\n"
