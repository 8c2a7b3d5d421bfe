from pathlib import Path

from gui.main import main

SAMPLES = Path(__file__).parents[2] / "data" / "class-lists"


def test_a_list_prints_its_names(capsys):
    assert main(["names", str(SAMPLES / "with-secrets.sdv")]) == 0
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


def test_two_classes_are_offered_apart_and_together(capsys):
    assert main(["names", str(SAMPLES / "hard" / "two-classes-stacked.xlsx")]) == 2
    assert capsys.readouterr().err.endswith(
        "more than one class. Use --pick 1 for class 2A (10 names); "
        "--pick 2 for class 2B (8 names); --pick 3 for all the classes (18 names)\n"
    )


def test_lost_letters_are_pointed_out_even_when_the_names_are_taken(capsys):
    assert main(["names", str(SAMPLES / "hard" / "lost-letters.csv"), "--pick", "2"]) == 0
    out, error = capsys.readouterr()
    assert out == "Emma Berg\n???? ???\nMicha? Wróbel\nÅsa Lind\n"
    assert "CSV UTF-8" in error
