import pytest

from gui.words.players import hyphenated


@pytest.mark.parametrize(
    "expected",
    [
        "Skogs-trollet",
        "Skog-trollet",
        "Lill-trollet",
        "Små-trollet",
        "Troll-kungen",
        "Kris-toffer",
        "Maxi-milian",
        "WWW-WWW",
    ],
)
def test_a_long_word_is_broken_before_a_syllable(expected):
    assert "".join(hyphenated(expected.replace("-", ""))) == expected
