"""A turn of Crazy with the program's dice, before any staging."""

from dataclasses import replace

from engine.crazy.rows import BIDS
from engine.crazy.scoring import Verdict
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.moves import Bid
from gui.kit.i18n import tr, trn
from gui.table.draft import Draft
from gui.table.turns import common
from gui.table.turns.common import Moment
from gui.table.view import ERASE, Action, Die, Intent, PadKey, Role, Spot, View
from gui.words import crazy as words

OFFERED_BID = 18


def heading(moment: Moment, turn: CrazyTurn) -> View:
    return replace(
        common.whose_turn(moment.state),
        title=turn.row.name,
        call=words.stunt_line(turn.row.stunt),
        rule=words.rule_line(turn.row),
    )


def reckoned(view: View, turn: CrazyTurn) -> View:
    """`view` with the arithmetic for the dice as they lie."""
    reckoning = turn.reckoning
    sum_line, verdict = words.arithmetic(reckoning), words.verdict(reckoning)
    return replace(
        view,
        equation=sum_line,
        verdict=verdict,
        preview=reckoning.points,
        spoken=f"{common.spoken_faces(turn.on_table)} {verdict}",
    )


def bidding(moment: Moment, turn: CrazyTurn) -> View:
    typed = moment.draft.typed
    bid = int(typed or OFFERED_BID)
    keys: dict[str, Intent] = {
        digit: Draft(typed=typed + digit if int(typed + digit) <= BIDS[-1] else digit)
        for digit in "0123456789"
    }
    keys[ERASE] = Draft(typed=typed[:-1])
    for key, change in (("+", 1), ("-", -1)):
        keys[key] = Draft(typed=str(min(max(bid + change, BIDS[0]), BIDS[-1])))
    limits = tr("From {low} to {high}", low=BIDS[0], high=BIDS[-1])
    label = tr("Bid {amount}", amount=bid)
    return replace(
        heading(moment, turn),
        equation=str(bid),
        verdict=tr("Which sum will you hit?"),
        spoken=tr("Which sum will you hit?"),
        pad=tuple(PadKey(str(each), Draft(typed=str(each)), chosen=each == bid) for each in BIDS),
        keys=keys,
        actions=(
            Action(Role.STEP, label, (Bid(bid),), primary=True)
            if bid in BIDS
            else Action(Role.STEP, label, None, limits),
        ),
    )


def throwing(moment: Moment, turn: CrazyTurn) -> View:
    view = heading(moment, turn)
    if not turn.thrown:
        throw = Action(Role.STEP, tr("Throw"), moment.throw(), primary=True)
        aim = "" if turn.bid is None else tr("Aim for {bid}!", bid=turn.bid)
        return replace(view, actions=(throw,), verdict=aim)
    dice = tuple(_die(turn, moment.draft, place) for place in PLACES)
    if turn.floor is not None and turn.may_keep and turn.floor in turn.throwable:
        view = replace(view, call=tr("You may pick the floor die up."))
    return replace(
        reckoned(view, turn),
        dice=dice,
        keys=common.die_keys(dice),
        tray=turn.row.most_throws > 1 and not turn.row.best_throw,
        floor=turn.row.floor_die,
        sums=turn.reckoning.terms if turn.reckoning.verdict is Verdict.BEST_THROW else None,
        actions=_actions(moment, turn),
    )


def _die(turn: CrazyTurn, draft: Draft, place: int) -> Die:
    face = turn.dice[place]
    may_press = turn.may_keep and place in turn.throwable
    die = Die(
        Spot.TRAY if place in draft.picked else Spot.TABLE,
        face,
        throws=common.times_thrown(turn.throws, place),
        picked=place in draft.picked,
        name=common.die_name(place, face),
        press=draft.toggled(place) if may_press else None,
    )
    if place != turn.floor:
        return die
    return replace(
        die,
        spot=Spot.TABLE if draft.lifted else Spot.FLOOR,
        counts=False,
        name=tr("{die}, picked up from the floor", die=die.name)
        if draft.lifted
        else tr("{die}, on the floor", die=die.name),
        press=replace(draft, lifted=not draft.lifted) if may_press else None,
    )


def _actions(moment: Moment, turn: CrazyTurn) -> tuple[Action, ...]:
    draft = moment.draft
    places = [
        place
        for place in turn.throwable
        if place not in draft.picked and (place != turn.floor or draft.lifted)
    ]
    pips = turn.throws_left, turn.row.most_throws - 1
    if places:
        label = trn("Reroll {n} die", "Reroll {n} dice", len(places))
        left = trn("{n} reroll left", "{n} rerolls left", turn.throws_left)
        # Nobody should be led to write a nought while there are throws to come.
        urged = not turn.may_score or turn.points <= 0
        note = f"{tr('Space')} · {left}"
        reroll = Action(Role.STEP, label, moment.throw(places), note, urged, pips)
    else:
        why = tr("You are keeping all the dice") if turn.throws_left else tr("No throws left")
        reroll = Action(Role.STEP, tr("Reroll"), None, why, pips=pips)
    if turn.may_score:
        return reroll, replace(common.write_action(turn.points), primary=not reroll.primary)
    owed = turn.row.least_throws - len(turn.throws)
    why = trn("{n} more throw first", "{n} more throws first", owed)
    return reroll, Action(Role.WRITE, tr("Write"), None, why)
