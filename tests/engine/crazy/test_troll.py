from collections import Counter

from engine.crazy.troll import troll_report
from tests.engine.tables import at_row, play


def test_the_troll_fibs_about_one_die_in_five_and_may_claim_any_face():
    turn = play(at_row("Crazy"), "throw 3 3 3 3 3").turn
    claims = Counter(face for seed in range(1000) for face in troll_report(turn, seed, 0))
    assert set(claims) == {1, 2, 3, 4, 5, 6}
    assert 0.78 < claims[3] / claims.total() < 0.82


def test_the_troll_sticks_to_its_story_about_dice_that_lie_still():
    first = play(at_row("Crazy"), "throw 1 2 3 4 5")
    second = play(first, "throw . . . 4 5")
    told = [[troll_report(each.turn, seed, 0) for each in (first, second)] for seed in range(50)]
    assert all(before[:3] == after[:3] for before, after in told)
    assert any(before[3:] != after[3:] for before, after in told)


def test_each_seat_hears_its_own_story_and_the_same_one_every_time():
    turn = play(at_row("Crazy"), "throw 1 2 3 4 5").turn
    stories = [troll_report(turn, 7, seat) for seat in range(20)]
    assert stories == [troll_report(turn, 7, seat) for seat in range(20)]
    assert len(set(stories)) > 5
