"""A turn of Crazy before any staging."""

from dataclasses import replace

from engine.crazy.moves import Bid, SpoiledFinal
from engine.crazy.rows import BIDS, Stunt
from engine.crazy.scoring import Verdict
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.moves import Final, Score, Throw
from gui.games.crazy import words
from gui.games.crazy.view import CrazyDraft, CrazyMoment, CrazyView
from gui.kit.i18n import tr, trn
from gui.table import real_dice, turns
from gui.table.view import ERASE, Action, Die, Intent, PadKey, Role, Spot

OFFERED_BID = 18
_DONE_ONCE = Stunt.NONE, Stunt.FLOOR, Stunt.YODEL, Stunt.TARGET, Stunt.DARK
"""After the first throw, there is no more to be said about these."""


def heading(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    return replace(
        turns.whose_turn(CrazyView, moment.state),
        title=turn.row.name,
        prompt=words.stunt_line(turn.row.stunt),
        rule=words.rule_line(turn.row),
        shelf=turn.row.most_throws > 1 and not turn.row.best_throw,
        floor=turn.row.floor_die and not moment.state.typed_in,
    )


def reckoned(view: CrazyView, turn: CrazyTurn) -> CrazyView:
    """`view` with the arithmetic for the dice as they lie."""
    reckoning = turn.reckoning
    sum_line, verdict = words.arithmetic(reckoning), words.verdict(reckoning)
    return replace(
        view,
        equation=sum_line,
        verdict=verdict,
        preview=reckoning.points,
        spoken=f"{turns.spoken_faces(turn.on_table)} {verdict}",
    )


def bidding(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    typed = moment.draft.typed
    bid = int(typed or OFFERED_BID)
    keys: dict[str, Intent] = {
        digit: CrazyDraft(typed=typed + digit if int(typed + digit) <= BIDS[-1] else digit)
        for digit in "0123456789"
    }
    keys[ERASE] = CrazyDraft(typed=typed[:-1])
    for key, change in (("+", 1), ("-", -1)):
        keys[key] = CrazyDraft(typed=str(min(max(bid + change, BIDS[0]), BIDS[-1])))
    limits = tr("From {low} to {high}", low=BIDS[0], high=BIDS[-1])
    label = tr("Bid {amount}", amount=bid)
    return replace(
        heading(moment, turn),
        equation=str(bid),
        verdict=tr("Which sum will you hit?"),
        spoken=tr("Which sum will you hit?"),
        pad=tuple(
            PadKey(str(each), CrazyDraft(typed=str(each)), chosen=each == bid) for each in BIDS
        ),
        keys=keys,
        actions=(
            Action(Role.STEP, label, (Bid(bid),), primary=True)
            if bid in BIDS
            else Action(Role.STEP, label, None, limits),
        ),
    )


def throwing(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    view = heading(moment, turn)
    if not turn.thrown:
        throw = Action(Role.STEP, tr("Throw"), moment.throw(), primary=True, throws=True)
        aim = "" if turn.bid is None else tr("Aim for {bid}!", bid=turn.bid)
        return replace(view, actions=(throw,), verdict=aim)
    dice = tuple(_die(turn, moment.draft, place) for place in PLACES)
    if turn.row.stunt in _DONE_ONCE:
        view = replace(view, prompt="")
    if turn.floor is not None and turn.may_keep and turn.floor in turn.throwable:
        view = replace(view, prompt=tr("You may pick the floor die up."))
    return replace(
        reckoned(view, turn),
        dice=dice,
        lifted=turn.floor if moment.draft.lifted else None,
        keys=turns.die_keys(dice),
        sums=turn.reckoning.terms if turn.reckoning.verdict is Verdict.BEST_THROW else None,
        actions=_actions(moment, turn),
    )


def _die(turn: CrazyTurn, draft: CrazyDraft, place: int) -> Die:
    face = turn.dice[place]
    may_press = turn.may_keep and place in turn.throwable
    die = Die(
        Spot.SHELF if place in draft.picked else Spot.TABLE,
        face,
        throws=turns.times_thrown(turn.throws, place),
        picked=place in draft.picked,
        name=turns.die_name(place, face),
        press=draft.toggled(place) if may_press else None,
    )
    if place != turn.floor:
        return die
    return replace(
        die,
        spot=Spot.TABLE if draft.lifted else Spot.OFF_TABLE,
        name=tr("{die}, picked up from the floor", die=die.name)
        if draft.lifted
        else tr("{die}, on the floor", die=die.name),
        press=replace(draft, lifted=not draft.lifted) if may_press else None,
    )


def kept(turn: CrazyTurn, throw: Throw) -> tuple[int, ...]:
    return tuple(place for place in PLACES if place not in throw.places and place != turn.floor)


def _has_picked(turn: CrazyTurn, draft: CrazyDraft) -> bool:
    """Since the last throw, and so means to throw again."""
    return draft.lifted or set(draft.picked) != set(kept(turn, turn.throws[-1]))


def _actions(moment: CrazyMoment, turn: CrazyTurn) -> tuple[Action, ...]:
    draft = moment.draft
    places = [
        place
        for place in turn.throwable
        if place not in draft.picked and (place != turn.floor or draft.lifted)
    ]
    seen = turn.row.stunt is not Stunt.BLINDFOLD
    pips = turn.throws_left, turn.row.most_throws - 1
    if places:
        label = trn("Reroll {n} die", "Reroll {n} dice", len(places))
        left = trn("{n} reroll left", "{n} rerolls left", turn.throws_left)
        urged = not turn.may_score or (seen and turn.has_free_reroll) or _has_picked(turn, draft)
        note = f"{tr('Space')} · {left}"
        reroll = Action(Role.STEP, label, moment.throw(places), note, urged, pips, throws=True)
    else:
        why = tr("You are keeping all the dice") if turn.throws_left else tr("No throws left")
        reroll = Action(Role.STEP, tr("Reroll"), None, why, pips=pips)
    if turn.may_score:
        # Where there is a real choice, neither is yellow: advice is for the coach to give.
        settled = not places or (seen and turn.has_top_score and not reroll.primary)
        return reroll, replace(turns.write_action(turn.points), primary=settled)
    why = trn("{n} more throw first", "{n} more throws first", turn.throws_owed)
    return reroll, Action(Role.WRITE, tr("Write"), None, why)


def entering(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Real dice: only the faces that lie there at the end are typed in."""
    draft, most = moment.draft, max(turn.final_sizes)
    view = real_dice.entering(heading(moment, turn), draft, PLACES[:most], draft.retyped)
    if len(draft.typed) not in turn.final_sizes or real_dice.BLANK in draft.typed:
        missing = max(1, min(turn.final_sizes) - len(draft.typed.replace(real_dice.BLANK, "")))
        why = trn("{n} more die", "{n} more dice", missing)
        write = Action(Role.WRITE, tr("Write"), None, why)
        return replace(view, verdict=_request(turn), spoken=_request(turn), actions=(write,))
    faces = tuple(map(int, draft.typed))
    final = SpoiledFinal(faces) if draft.spoiled else Final(faces)
    after = turn.apply(final)
    view = replace(
        reckoned(view, after), actions=(turns.write_action(after.points, (final, Score())),)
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
