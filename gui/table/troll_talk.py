"""Lets the trolls speak at the family's table, between turns, while the cloth is free."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.players import Skill
from engine.sheet import names
from engine.troll_talk import Bands, Occasion, Remark, TrollTalk
from gui.kit.cast import Mood
from gui.session import Session
from gui.table.game_table import GameTable
from gui.table.motion import Clip, Effect
from gui.table.view import Speech, View
from gui.words.troll_lines import troll_lines

READING_MS = 1800
LETTER_MS = 75
"""A line stays for `READING_MS`, and this much longer for each letter. A child reads slowly."""
_MOODS = {
    Occasion.START: Mood.WAVES,
    Occasion.GREAT_TURN: Mood.CHEERS,
    Occasion.POOR_TURN: Mood.OOPS,
    Occasion.PERSONS_GREAT_TURN: Mood.AMAZED,
    Occasion.TAKES_THE_LEAD: Mood.SLY,
    Occasion.OVERTAKEN: Mood.AMAZED,
    Occasion.STUNT: Mood.GLAD,
    Occasion.WINS: Mood.CHEERS,
    Occasion.TIES: Mood.GLAD,
    Occasion.LOSES: Mood.OOPS,
}
_VOICES = {Skill.EASY: "boing", Skill.NORMAL: "hoot", Skill.PERFECT: "honk"}


class TrollSpeeches:
    """Makes clips of the trolls' remarks, for the game that the session has just opened."""

    def __init__(self, session: Session, game: GameTable) -> None:
        self._game, self._in_a_lesson = game, session.game.setup.lesson is not None
        self._talk = TrollTalk(session.state, session.game.seed, game.stunt_lines(Skill.EASY))
        self._is_new = session.started_id == session.game_id

    def greeting(self, view: View) -> list[Clip]:
        """The word at the start, the first time that it is asked for in a new game."""
        state = view.state
        has_begun = state.turn is None or state.turn.begun or any(s.turns for s in state.seats)
        is_due, self._is_new = self._is_new and not has_begun, False
        return list(self._clips(self._talk.greeting(), view)) if is_due else []

    def after_turn(self, view: View, seat: int, bands: Sequence[Bands]) -> Iterator[Clip]:
        """The word about the turn that `seat` has finished, or about the whole game."""
        return self._clips(self._talk.after_turn(view.state, seat, bands), view)

    def _clips(self, remark: Remark | None, view: View) -> Iterator[Clip]:
        if remark is None or self._in_a_lesson:
            return
        state, (skill, occasion, number, row) = view.state, remark.line
        if occasion is Occasion.STUNT:
            lines = self._game.stunt_lines(skill)[row]
        else:
            lines = troll_lines(skill, names(state)[remark.about])[occasion]
        words = lines[number % len(lines)]
        speaker = names(state)[remark.speaker]
        speech = Speech(words, speaker, state.look(remark.speaker), _MOODS[occasion])
        yield Clip(
            self._game.cleared(replace(view, speech=speech)),
            READING_MS + LETTER_MS * len(words),
            Effect.PAUSE,
            sounds=((0, _VOICES[skill]),),
            to_read=True,
            passing=not state.finished,
        )
