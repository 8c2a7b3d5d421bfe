"""What each row is worth, and why."""

import itertools

import pytest

from engine.crazy.moves import CrazyIllegal
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import ExplainedScore, Verdict, reversed_digits
from tests.engine import umpire
from tests.engine.tables import at_row, crazy, play, refusal

BWAP = "throw 1 1 2 2 3, throw 1 . . . ., throw 1 . . . ."
EXAMPLES = [
    ("Spel", "throw 1 1 1 4 (5)", ExplainedScore(3, Verdict.MATCHING, (1, 1, 1), 1)),
    ("Spel", "throw (1) 2 3 4 5", ExplainedScore(0, Verdict.MATCHING, (), 1)),
    ("Wonk", "throw 2 3 3 4 5", ExplainedScore(15, Verdict.ALL_BUT, (3, 3, 4, 5), 2)),
    ("Whomp", "throw 3 3 3 2 1", ExplainedScore(9, Verdict.MATCHING, (3, 3, 3), 3)),
    ("Whomp", "throw 3 3 2 1 1", ExplainedScore(0, Verdict.TOO_FEW, (3, 3), 3)),
    ("Poyl", "throw 4 4 1 2 6", ExplainedScore(8, Verdict.MATCHING, (4, 4), 4)),
    ("Bwap", BWAP, ExplainedScore(25, Verdict.AVOIDED, (), 5)),
    ("Bwap", BWAP.replace("3", "5"), ExplainedScore(0, Verdict.SPOILED, (5,), 5)),
    ("Thup", "throw 6 6 5 4 1", ExplainedScore(22, Verdict.SUM, (6, 6, 5, 4, 1))),
    ("Uggle", "throw 1 1 2 2 3", ExplainedScore(20, Verdict.AT_MOST, (1, 1, 2, 2, 3), 10)),
    ("Uggle", "throw 2 2 3 3 5", ExplainedScore(-20, Verdict.OVER, (2, 2, 3, 3, 5), 10)),
    ("Uggle-Gluten", "throw 4 4 4 4 5", ExplainedScore(40, Verdict.OVER, (4, 4, 4, 4, 5), 20)),
    ("Chomp", "throw 6 5 5 4 1", ExplainedScore(14, Verdict.UNDERSIDES, (1, 2, 2, 3, 6))),
    ("Ztilhsak", "bid 18, throw 6 5 4 2 1", ExplainedScore(18, Verdict.HIT, (6, 5, 4, 2, 1), 18)),
    (
        "Ztilhsak",
        "bid 18, throw 6 5 4 2 3",
        ExplainedScore(-18, Verdict.MISSED, (6, 5, 4, 2, 3), 18),
    ),
    ("Dink-Dink", "throw 5 3 1 2 4", ExplainedScore(15, Verdict.STRAIGHT, (1, 2, 3, 4, 5))),
    ("Dink-Dink", "throw 5 3 6 2 4", ExplainedScore(20, Verdict.STRAIGHT, (2, 3, 4, 5, 6))),
    ("Dink-Dink", "throw 5 3 6 1 4", ExplainedScore(0, Verdict.NO_STRAIGHT, (1, 3, 4, 5, 6))),
    (
        "Yap-yap",
        "throw 1 1 1 1 1, throw 6 6 6 6 5, throw 2 2 2 2 2",
        ExplainedScore(29, Verdict.BEST_THROW, (5, 29, 10)),
    ),
    (
        "Crazy",
        "throw 6 6 6 6 1, throw . . . . 2",
        ExplainedScore(52, Verdict.SUM, (6, 6, 6, 6, 2), factor=2),
    ),
]


def points(row, script, **rules):
    return play(at_row(row, **rules), script, "score").column(0)[row]


@pytest.mark.parametrize(("row", "script", "scored"), EXAMPLES)
def test_the_worked_examples(row, script, scored):
    assert play(at_row(row), script).turn.explained_score == scored
    assert points(row, script) == scored.points


@pytest.mark.parametrize("rules", [{}, {"whomp": "triple", "gluten_twenty": 40}])
def test_every_hand_on_every_row(rules):
    rows = CrazyRules(**rules).rows
    assert [row.name for row in rows] == umpire.ROWS["both"]
    for dice in itertools.combinations_with_replacement(range(1, 7), 5):
        for row in rows:
            bid = 18 if row.bid_row else None
            assert row.score_of(dice, bid).points == umpire.points(row.name, dice, rules, 18)


@pytest.mark.parametrize(("summa", "snurr"), [(42, 24), (70, 7), (100, 1), (109, 901), (5, 5)])
def test_snurr_is_summa_backwards(summa, snurr):
    assert reversed_digits(summa) == snurr


def test_the_protocol_has_eighteen_rows_for_fifteen_turns():
    rules = CrazyRules()
    assert rules.rounds == 15
    assert " ".join(rules.row_names) == (
        "Spel Wonk Whomp Poyl Bwap Thup Summa Snurr Uggle Uggle-Gluten Chomp Ztilhsak Kashlitz "
        "Shooka Dink-Dink Yap Yap-yap Crazy"
    )
    assert rules.row_name(6) == "Uggle"


def test_summa_and_snurr_come_with_thup_and_replace_the_rows_above():
    state = crazy("A", "throw 1 1 1 4 (5), score, throw 2 3 3 4 5, score, throw 3 3 3 2 1, score")
    state = play(state.replay(), "throw 4 4 1 2 6, score", BWAP, "score, throw 6 6 5 4 1")
    assert "Summa" not in state.column(0)
    assert state.total(0) == 3 + 15 + 9 + 8 + 25
    state = play(state, "score")
    filled = state.rules.explained_column(state.seats[0].turns)
    assert filled["Summa"] == ExplainedScore(82, Verdict.COLUMN, (3, 15, 9, 8, 25, 22))
    assert filled["Snurr"] == ExplainedScore(28, Verdict.REVERSED, (82,))
    assert state.total(0) == 82 + 28


def test_kashlitz_is_written_at_the_bid_and_counts():
    before = at_row("Ztilhsak", "AB")
    bid = play(before, "bid 18")
    assert bid.column(0) == before.column(0) | {"Kashlitz": 18}
    assert bid.column(1) == before.column(1)
    assert play(bid, "throw 6 5 4 2 1, score").total(0) == before.total(0) + 36
    assert play(bid, "throw 6 5 4 2 3, score").total(0) == before.total(0)


@pytest.mark.parametrize(("whomp", "worth"), [("sum", [9, 12, 15]), ("triple", [27, 36, 45])])
def test_house_rule_whomp(whomp, worth):
    throws = ["throw 3 3 3 1 1", "throw 3 3 3 3 1", "throw 3 3 3 3 3"]
    assert [points("Whomp", each, whomp=whomp) for each in throws] == worth


def test_house_rule_floor_die():
    script = "throw 1 1 1 1 (1), throw . . . . 1"
    assert points("Spel", "throw 1 1 1 1 (1)") == 4
    assert points("Spel", "throw 1 1 1 2 (1), throw . . . 1 .") == 4
    assert points("Spel", script) == 5
    assert refusal(at_row("Spel", floor_die="stays"), script).cause is CrazyIllegal.FLOOR_DIE_STAYS


@pytest.mark.parametrize(
    ("script", "final", "rerolls"),
    [
        ("throw 5 1 1 1 1, throw 1 . . . ., throw 1 . . . .", 25, 25),
        ("throw 5 1 1 1 1, throw . 1 . . ., throw 1 . . . .", 25, 25),
        ("throw 1 1 1 1 1, throw 5 . . . ., throw 1 . . . .", 25, 0),
        ("throw 1 1 1 1 1, throw 1 . . . ., throw 5 . . . .", 0, 0),
    ],
)
def test_house_rule_bwap(script, final, rerolls):
    assert points("Bwap", script) == final
    assert points("Bwap", script, bwap="rerolls") == rerolls


def test_house_rule_gluten_twenty():
    assert points("Uggle-Gluten", "throw 4 4 4 4 4") == 1
    assert points("Uggle-Gluten", "throw 4 4 4 4 4", gluten_twenty=40) == 40
    assert points("Uggle-Gluten", "throw 4 4 4 4 3", gluten_twenty=40) == 1


def test_house_rule_crazy_reroll():
    assert refusal(at_row("Crazy"), "throw 6 6 6 6 6, score").details == {"least": 2}
    assert points("Crazy", "throw 6 6 6 6 6", crazy_reroll="optional") == 60


def test_only_house_rules_that_differ_from_the_default_are_named():
    assert CrazyRules(whomp="triple", bwap="final").changed == {"whomp": "triple"}
    assert CrazyRules.choices() == {
        "whomp": ("sum", "triple"),
        "floor_die": ("pick-up", "stays"),
        "bwap": ("final", "rerolls"),
        "gluten_twenty": (1, 40),
        "crazy_reroll": ("required", "optional"),
        "half": ("both", "first", "second"),
    }


def test_the_defaults_follow_the_worked_examples():
    assert CrazyRules() == CrazyRules("sum", "pick-up", "final", 1, "required")
