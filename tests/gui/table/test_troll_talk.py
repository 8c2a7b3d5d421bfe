"""The trolls' lines and the rare throws, at the table."""

import pytest
from PySide6.QtCore import QPoint

from engine.players import Player, Skill
from engine.record import Lesson
from engine.troll_talk import STRETCHES, Occasion
from gui.games.crazy.troll_lines import stunt_lines
from gui.kit import i18n
from gui.words.troll_lines import troll_lines
from tests.driver import moves_to_row, moves_until
from tests.gui.table.test_reactions import at, clips_of

KING = Player("King", computer=Skill.PERFECT)
PLUSS = "pluss-og-minus"


def said(clips):
    return [clip.view.speech.words for clip in clips if clip.view.speech]


def odds_told(clips):
    return [clip.banner.note for clip in clips if clip.banner and clip.banner.note]


@pytest.mark.parametrize("language", ["en", "sv", "nb"])
def test_each_troll_has_short_lines_of_its_own_for_every_occasion(language):
    i18n.set_language(language)
    decks = [troll_lines(skill, "Åsa") | stunt_lines(skill) for skill in Skill]
    i18n.set_language("en")
    lines = [line for deck in decks for each in deck.values() for line in each]
    recurring = set(Occasion) - {Occasion.STUNT, Occasion.TIES}
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 72
    assert decks[0].keys() == decks[1].keys() == decks[2].keys()
    assert min(len(deck[occasion]) for deck in decks for occasion in recurring) > STRETCHES


@pytest.mark.parametrize("game", ["crazy", PLUSS])
def test_a_troll_greets_on_an_empty_cloth_and_it_costs_no_press(omkast, game):
    app = omkast(animation=True).start(game, ("Åsa", KING))
    app.window.repaint()
    assert app.view.speech.words in troll_lines(Skill.PERFECT, "Åsa")[Occasion.START]
    assert not app.view.dice
    app.press("Space")
    assert len(app.moves) == 1


def test_a_click_ends_a_line_and_reopening_does_not_bring_it_back(omkast):
    app = omkast(animation=True)
    app.click("Little Troll", "Play")
    assert app.view.speech
    app.click_at(QPoint(300, 300))
    assert not app.director.busy
    app.quit()
    app = omkast(animation=True)
    app.press("Return")
    assert app.page is app.window.table
    assert app.view.speech is None


@pytest.mark.parametrize(("calm", "lesson"), [(True, None), (False, Lesson())])
def test_trolls_are_silent_in_a_calm_game_and_in_a_lesson(omkast, calm, lesson):
    app = omkast(animation=True, calm=calm).start(PLUSS, ("Åsa", KING), lesson=lesson)
    assert not app.director.busy


def test_a_great_turn_is_praised_once_though_it_is_undone_and_written_again(omkast):
    app = at(omkast, "Spel", "throw 1 1 1 1 (2)", players=("Åsa", KING))
    first = said(clips_of(app, "score"))
    app.window.session.undo(app.window.session.game.next_undo())
    assert len(first) == 1
    assert first[0] in troll_lines(Skill.PERFECT, "Åsa")[Occasion.PERSONS_GREAT_TURN]
    assert said(clips_of(app, "score")) == []


def test_the_last_word_follows_the_confetti(omkast):
    moves = moves_until(2, PLUSS, rounds=1)[:-1]
    app = omkast(animation=True).start(PLUSS, (KING, "Åsa"), moves, {"rounds": 1})
    assert len(said(clips_of(app, "score")[1:2])) == 1


def test_the_rarer_throw_gets_the_larger_celebration(omkast):
    app = at(omkast, "Thup")
    small, large = (clips_of(app, f"throw {dice}")[-1] for dice in ("1 2 3 4 5", "3 3 3 3 3"))
    assert odds_told([small, large]) == [
        "That happens about once in 32 throws.",
        "That happens about once in 1,296 throws.",
    ]
    assert (small.banner.grand, large.banner.grand) == (False, True)
    assert small.milliseconds < large.milliseconds


@pytest.mark.parametrize(
    ("row", "players"),
    [("Shooka", ["Åsa"]), ("Crazy", ["Åsa"]), ("Crazy", ["Åsa", "Bo"]), ("Crazy", [KING, "Bo"])],
)
def test_hidden_dice_are_not_celebrated(omkast, row, players):
    app = omkast(animation=True).start("crazy", players, moves_to_row(row, len(players)))
    assert odds_told(clips_of(app, "throw 6 6 6 6 6")) == []


@pytest.mark.parametrize("setting", ["calm", "reduced_motion"])
def test_a_quiet_table_does_not_celebrate(omkast, setting):
    app = omkast(animation=True, **{setting: True}).start(PLUSS)
    assert odds_told(clips_of(app, "throw 6 6 6 6 6")) == []


def test_a_huge_snurr_is_celebrated_with_its_odds(omkast):
    bwap = ["1 1 1 1 2"] * 3
    turns = ["1 1 1 1 (2)"], ["6 6 6 6 6"], ["3 3 3 3 3"], ["4 4 4 4 4"], bwap, ["1 1 3 3 3"]
    moves = [move for turn in turns for move in (*(f"throw {dice}" for dice in turn), "score")]
    app = omkast(animation=True).start("crazy", ["Åsa"], moves[:-1])
    assert odds_told(clips_of(app, "score")) == [
        "A good player gets that much about once in 143 games."
    ]


def test_the_next_stunt_can_be_read_while_a_troll_speaks(omkast):
    app = omkast(animation=True).start("crazy", ("Åsa", KING))
    assert app.view.speech
    assert app.view.verdict == app.director.view.prompt != ""
