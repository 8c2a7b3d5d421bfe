import pytest

from engine.crazy.rules import CrazyRules
from engine.crazy.solver.coach import Why, advise
from engine.pluss.rules import PlussRules
from gui.games.crazy.advice import advice_sentence
from gui.games.pluss import advice as pluss
from gui.kit.i18n import set_language
from gui.words.chances import how_often
from tests.engine.solver.positions import before_thup, play, table, until, wander


@pytest.mark.parametrize(
    ("row", "moves", "sentence"),
    [
        ("Ztilhsak", [], "Bid 20. You hit 20 about 4 times in 10."),
        (
            "Ztilhsak",
            ["bid 30", "throw 6 6 1 6 6"],
            "Keep 6, 6, 6 and 6. You hit 30 about 3 times in 10.",
        ),
        (
            "Spel",
            ["throw 2 3 4 5 (6)"],
            "Throw them all, the floor die too. That gives about 2 points.",
        ),
        ("Uggle", ["throw 1 1 1 1 1"], "Stop here. It cannot get any better!"),
    ],
)
def test_sentences(row, moves, sentence):
    assert advice_sentence(advise(play(until(table(), row), *moves))) == sentence


def test_steering():
    advice = advise(play(before_thup("6 6 2 2 2"), "throw 6 6 6 6 1"))
    assert advice_sentence(advice) == "Stop here. Summa 89 turns into 98 on Snurr!"


def test_a_pick_names_its_dice_and_no_result():
    advice = pluss.advise(play(table(PlussRules()), "throw 6 1 5 2 3"))
    assert pluss.advice_sentence(advice) == "Take 5 and 6. It is plus now, so big is best."


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1, "every time"),
        (0.999, "nearly every time"),
        (0.94, "about 9 times in 10"),
        (0.28, "about 3 times in 10"),
        (1 / 6, "about 1 time in 6"),
        (1 / 36, "about 1 time in 36"),
        (0.001, "hardly ever"),
    ],
)
def test_odds_are_honest(chance, words):
    assert how_often(chance) == words


@pytest.mark.parametrize("language", ["en", "sv", "nb"])
def test_every_reason_is_short_and_in_the_language(language):
    games = CrazyRules(), CrazyRules(whomp="triple"), PlussRules(), PlussRules(winner="lowest")
    states = [state for rules in games for seed in range(6) for state in wander(table(rules), seed)]
    advices = list(filter(None, map(advise, states)))
    assert {advice.why for advice in advices} == set(Why)
    picks = list(filter(None, map(pluss.advise, states)))
    assert len({(pick.added, pick.lowest_wins) for pick in picks}) == 4

    def said():
        return {*map(advice_sentence, advices), *map(pluss.advice_sentence, picks)}

    english = said()
    set_language(language)
    sentences = said()
    set_language("en")
    assert max(map(len, sentences)) <= 90
    assert language == "en" or not sentences & english
