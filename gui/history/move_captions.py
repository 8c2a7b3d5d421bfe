"""Puts each move of a recorded game into words."""

from typing import assert_never

from engine import moves
from engine.sheet import names
from gui.games.registry import ui_of
from gui.history.timeline import Frame
from gui.kit.i18n import listing, number, tr
from gui.words.players import level_names
from gui.words.sums import equation, expression, points


def move_caption(frame: Frame) -> str:
    """The sentence that the replay shows for a move."""
    before, move, _ = frame
    turn = frame.shown.turn
    seat_names, question = names(before), before.question
    match move:
        case None:
            return tr("The game begins.")
        case moves.Throw(faces):
            count = len(turn.throws) if turn else 0
            return tr("Throw {count} gives {dice}", count=count, dice=_listed(faces))
        case moves.Final(faces):
            return tr("The dice showed {dice}", dice=_listed(faces))
        case moves.GameMove():
            return ui_of(before.rules).words.own_move(move, turn)
        case moves.Stop():
            return tr("Adds the dice up")
        case moves.Score():
            return tr("Writes {points}", points=points(turn.points if turn else 0, before.rules))
        case moves.Answer(value):
            asked = expression(question.terms if question else ())
            return tr("Answers {sum} with {answer}", sum=asked, answer=number(value))
        case moves.Reveal():
            return tr(
                "The answer is shown: {sum}", sum=equation(question.terms if question else ())
            )
        case moves.Join(name):
            return tr("{name} joins the game.", name=name)
        case moves.Leave(seat):
            return tr("{name} leaves the game.", name=seat_names[seat])
        case moves.Rename(seat, name):
            return tr("{old} is now called {new}.", old=seat_names[seat], new=name)
        case moves.JoinTeam(seat, name):
            return tr("{name} joins {team}.", name=name, team=seat_names[seat])
        case moves.Skip(seat):
            team = before.seats[seat]
            return tr("{name} sits this turn out.", name=team.player.members[team.on_duty].name)
        case moves.SendHome(seat, member):
            name = before.seats[seat].player.members[member].name
            return tr("{name} leaves the game.", name=name)
        case moves.Order() | moves.OrderMembers():
            return tr("The players change places.")
        case moves.SetLevel(seat, level, whose):
            members = before.seats[seat].player.members
            name = seat_names[seat] if whose is None else members[whose].name
            return f"{name}: {level_names().get(level) or tr('Together')}"
        case moves.Finish():
            return tr("This will be the last round.")
        case unknown:
            assert_never(unknown)


def _listed(faces: tuple[int, ...]) -> str:
    return listing([str(face) for face in faces if face])
