import pytest

from engine.crazy.rules import CrazyRules
from engine.crazy.solver.coach import Why, advise
from engine.pluss.rules import PlussRules
from engine.solver import outlook
from engine.solver.games import solver_for
from gui.games.crazy.advice import advice_sentence
from gui.games.pluss import advice as pluss
from gui.games.registry import ui_of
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
            "Throw them all, the floor die too. After rerolling you may have about 2 points.",
        ),
        ("Uggle", ["throw 1 1 1 1 1"], "Stop here. It cannot get any better!"),
    ],
)
def test_sentences(row, moves, sentence):
    assert advice_sentence(advise(play(until(table(), row), *moves))) == sentence


def test_steering():
    advice = advise(play(before_thup("6 6 2 2 2"), "throw 6 6 6 6 1"))
    assert advice_sentence(advice) == "Stop here. Summa 89 gives Snurr 98. Together: 187."


def test_a_pick_names_its_dice_and_no_result():
    advice = pluss.advise(play(table(PlussRules()), "throw 6 1 5 2 3"))
    assert (
        pluss.advice_sentence(advice, PlussRules())
        == "Pick the dice that show 5 and 6. It is plus now, so big is best."
    )


def test_under_a_target_the_reason_is_what_is_still_to_come():
    rules = PlussRules(target=5)
    state = play(table(rules), "throw 6 1 5 2 3", "aside 1 5", "throw . 2 4 6 .", "aside 3")
    advice = pluss.advise(play(state, "throw . 6 . 3 ."))
    assert pluss.advice_sentence(advice, rules) == (
        "Pick the die that shows 3. The last die takes away, so get near 8 or 9."
    )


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
    games += PlussRules(target=5), PlussRules(winner="lowest", target=5)
    states = [state for rules in games for seed in range(6) for state in wander(table(rules), seed)]
    advices = list(filter(None, map(advise, states)))
    assert {advice.why for advice in advices} == set(Why)
    picks = [(pick, state.rules) for state in states if (pick := pluss.advise(state))]
    assert len({(pick.throw, rules) for pick, rules in picks}) == 12

    def said():
        return {*map(advice_sentence, advices), *(pluss.advice_sentence(*each) for each in picks)}

    english = said()
    set_language(language)
    sentences = said()
    set_language("en")
    assert max(map(len, sentences)) <= 90
    assert language == "en" or not sentences & english


def test_under_a_target_a_pick_that_is_nearly_the_best_gets_no_tip():
    state = play(table(PlussRules(target=5)), "throw 6 1 2 1 4")
    assert told(state, "aside 1 2") is None
    assert told(state, "aside 2 4")[0] == "1 + 1 = 2"


def told(state, chosen):
    """The review's words for a choice, and for the best one; None if it has none."""
    (worse,) = (each for each in outlook.options(state) if str(each) == chosen)
    reason = solver_for(state.rules).reason(state, worse, outlook.best(state))
    return reason and ui_of(state.rules).reason_sentences(reason)


@pytest.mark.parametrize(
    ("row", "moves", "chosen", "sentences"),
    [
        (
            "Poyl",
            ["throw 4 4 1 2 3"],
            "score",
            "That gives 8 points.|After rerolling you may have about 12 points.",
        ),
        (
            "Uggle-Gluten",
            ["throw 1 1 1 1 1", "throw 6 6 5 1 1"],
            "reroll 1 2 3 4 5",
            "You get 40 points about 2 times in 10.|You get 40 points about 9 times in 10.",
        ),
        (
            "Dink-Dink",
            ["throw 2 3 4 5 5", "throw . . . . 5"],
            "reroll 1",
            "Then it cannot work.|You get points about 3 times in 10.",
        ),
        (
            "Ztilhsak",
            [],
            "bid 30",
            "You hit it about 1 time in 75, and get 30 + 30.|"
            "You hit it about 4 times in 10, and get 20 + 20.",
        ),
    ],
)
def test_reasons(row, moves, chosen, sentences):
    assert "|".join(told(play(until(table(), row), *moves), chosen)) == sentences


def test_the_reason_in_thup_is_what_snurr_makes_of_the_summa():
    state = play(before_thup("6 6 2 2 2"), "throw 6 6 6 6 2", "throw . . . . 2")
    assert told(state, "score")[0] == "Summa 90 gives Snurr 9. Together: 99."
    assert told(state, "score")[1].startswith("Summa 89 gives Snurr 98. It works about")


def test_the_reason_for_a_pick_is_its_sum():
    state = play(table(PlussRules(winner="lowest")), "throw 6 5 1 2 3")
    why = "1 + 2 = 3\nLowest wins, so add as little as you can."
    assert told(state, "aside 1 2") == ("6 + 5 = 11", why)


def test_every_costly_choice_has_a_reason_whose_two_sides_differ():
    for state in (each for seed in range(2) for each in wander(table(), seed)):
        options = outlook.options(state)
        for choice in list(options)[::3]:
            if cost := round(max(options.values()) - options[choice], 6):
                sentences = told(state, str(choice))
                assert sentences[0] != sentences[1] if sentences else cost < 3
