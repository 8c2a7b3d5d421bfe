"""Real dice: the players throw, and type or click the faces."""

from collections.abc import Callable
from dataclasses import replace

from engine.crazy.turn import CrazyTurn
from engine.dice import FACES, NO_FACE, PLACES
from engine.moves import Final, Score, Throw
from engine.pluss.turn import PlussTurn
from gui.kit.i18n import tr, trn
from gui.table.draft import Draft
from gui.table.turns import common, crazy
from gui.table.turns.common import Moment
from gui.table.view import ERASE, Action, Die, Intent, PadKey, Role, Spot, View


def _with_pad(view: View, typed: str, after: Callable[[str], Intent | None]) -> View:
    erase = Draft(typed=typed[:-1]) if typed else None
    pad = (
        *(PadKey(str(face), after(typed + str(face)), face=face) for face in FACES),
        PadKey(ERASE, erase, tr("Erase")),
    )
    keys = {key.label: key.intent for key in pad if key.intent is not None}
    return replace(view, pad=pad, keys=keys)


def _typed_die(place: int, typed: str, position: int) -> Die:
    face = int(typed[position]) if position < len(typed) else NO_FACE
    return Die(Spot.TABLE, face, name=common.die_name(place, face))


def crazy_view(moment: Moment, turn: CrazyTurn) -> View:
    draft, most = moment.draft, max(turn.final_sizes)
    view = crazy.heading(moment, turn)
    dice = tuple(_typed_die(p, draft.typed, p) if p < most else Die() for p in PLACES)
    view = _with_pad(
        replace(view, dice=dice),
        draft.typed,
        lambda typed: Draft(typed=typed) if len(typed) <= most else None,
    )
    if len(draft.typed) not in turn.final_sizes:
        missing = min(turn.final_sizes) - len(draft.typed)
        why = trn("{n} more die", "{n} more dice", missing)
        write = Action(Role.WRITE, tr("Write"), None, why)
        return replace(view, verdict=_request(turn), spoken=_request(turn), actions=(write,))
    final = Final(tuple(map(int, draft.typed)), draft.spoiled)
    after = turn.apply(final)
    view = replace(
        crazy.reckoned(view, after), actions=(common.write_action(after.points, (final, Score())),)
    )
    if not turn.row.spoiler or turn.row.spoiler in final.faces:
        return view
    label = tr("No, there was none") if draft.spoiled else tr("Yes, there was one")
    toggle = Action(Role.STEP, label, replace(draft, spoiled=not draft.spoiled))
    question = tr("Did a reroll show a {face}?", face=turn.row.spoiler)
    return replace(view, equation=question, spoken=question, actions=(toggle, *view.actions))


def _request(turn: CrazyTurn) -> str:
    if turn.row.floor_die:
        return tr("Enter the dice that lie on the table.")
    if turn.row.best_throw:
        return tr("Enter the best of the three throws.")
    return tr("Throw, then enter your final dice.")


def pluss_view(view: View, draft: Draft, turn: PlussTurn) -> View:
    """`view`, asking for the faces of the next throw. The last one typed plays it."""
    places = turn.throwable

    def after(typed: str) -> Intent:
        if len(typed) < len(places):
            return Draft(typed=typed)
        faces = dict(zip(places, map(int, typed), strict=True))
        return (Throw(tuple(faces.get(place, NO_FACE) for place in PLACES)),)

    dice = tuple(
        _typed_die(place, draft.typed, places.index(place)) if place in places else die
        for place, die in enumerate(view.dice)
    )
    call = trn("Throw {n} die and enter it.", "Throw {n} dice and enter them.", len(places))
    return _with_pad(replace(view, dice=dice, call=call, actions=()), draft.typed, after)
