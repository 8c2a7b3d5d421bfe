"""Makes the view of a turn of Crazy: the bid, the throws, or the entering of real dice.

The stunts are added to it afterwards, in `scenes`.
"""

from dataclasses import replace

from engine.crazy.moves import Bid, SpoiledFinal
from engine.crazy.rows import BIDS, SNURR, SUMMA, Row, Stunt
from engine.crazy.rules import CrazyRules
from engine.crazy.scoring import Verdict
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from engine.moves import Final, Score, Throw
from engine.sheet import names
from engine.state import State
from gui.games.crazy import words
from gui.games.crazy.view import CrazyDraft, CrazyMoment, CrazyView
from gui.kit.i18n import tr, trn
from gui.table import real_dice, turns
from gui.table.view import ERASE, Action, Die, Intent, PadKey, Role, Spot
from gui.words.sums import points

OFFERED_BID = 18
_FIRST_THROW_ONLY = Stunt.NONE, Stunt.FLOOR, Stunt.YODEL, Stunt.DARK
"""The stunts whose prompt goes away after the first throw."""


def _base_view(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """A view with whose turn it is, the row, its rule and its prompt."""
    rule = words.rule_line(turn.row)
    if _completes_summa(moment.state):
        rule = tr("Add up the dice. Snurr is Summa backwards, so 42 becomes 24.")
    return replace(
        turns.whose_turn(CrazyView, moment.state),
        title=turn.row.name,
        prompt=_prompt(moment.state, turn),
        rule=rule,
        shelf=turn.row.most_throws > 1 and not turn.row.best_throw,
        floor=turn.row.floor_die and not moment.state.typed_in,
    )


def _prompt(state: State, turn: CrazyTurn) -> str:
    """What to do or to keep in mind now. It goes away once it no longer applies."""
    if turn.needs_bid or not turn.throws_left:
        return ""
    if turn.bid is not None and state.player.computer:
        return tr("{name} aims for {bid}.", name=names(state)[state.seat], bid=turn.bid)
    if turn.bid is not None:
        return tr("Aim for {bid}!", bid=turn.bid)
    if _completes_summa(state):
        so_far = sum(each.points for each in state.seats[state.seat].turns)
        return tr("{points} so far.", points=points(so_far))
    if turn.floor in turn.throwable and not state.player.computer:
        return tr("You may pick the floor die up.")
    if turn.thrown and turn.row.stunt in _FIRST_THROW_ONLY:
        return ""
    return words.stunt_line(turn.row.stunt)


def _completes_summa(state: State) -> bool:
    """Whether this is Thup, whose score decides Summa and Snurr."""
    assert isinstance(state.rules, CrazyRules)
    return state.round + 1 == state.rules.upper_rounds


def with_arithmetic(view: CrazyView, turn: CrazyTurn) -> CrazyView:
    """Add to `view` the arithmetic for the dice as they lie."""
    state, scored = view.state, turn.explained_score
    verdict = words.verdict(scored)
    if _completes_summa(state):
        column = state.rules.column((*state.seats[state.seat].turns, turn))
        summa, snurr = column[SUMMA], column[SNURR]
        verdict = tr("Summa will be {summa} and Snurr {snurr}.", summa=summa, snurr=snurr)
    return replace(
        view,
        equation=words.arithmetic(scored),
        verdict=verdict,
        preview=scored.points,
        spoken=f"{turns.spoken_faces(turn.on_table)} {verdict}",
    )


def bid_view(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """The view in which a sum is chosen, on the pad, by digits or by the arrow keys."""
    state, typed = moment.state, moment.draft.typed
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
    question = tr("Which sum will you hit?")
    if state.player.computer:
        question = tr("{name} is choosing a sum.", name=names(state)[state.seat])
    return replace(
        _base_view(moment, turn),
        equation=str(bid),
        verdict=question,
        spoken=question,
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


def throw_view(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """The view of a turn with the program's dice, before and between its throws."""
    view = _base_view(moment, turn)
    if not turn.thrown:
        throw = Action(Role.STEP, tr("Throw"), moment.throw(), primary=True, throws=True)
        if turn.bid:  # The score sheet has it already.
            view = replace(
                view, verdict=tr("Your bid goes in Kashlitz: {points}", points=points(turn.bid))
            )
        return replace(view, actions=(throw,))
    if moment.draft.lifted and not view.by_computer:
        view = replace(view, prompt=tr("The floor die counts once you have thrown it again."))
    dice = tuple(_die(turn, moment.draft, place) for place in PLACES)
    return replace(
        with_arithmetic(view, turn),
        dice=dice,
        lifted=turn.floor if moment.draft.lifted else None,
        keys=turns.die_keys(dice),
        sums=turn.explained_score.terms
        if turn.explained_score.verdict is Verdict.BEST_THROW
        else None,
        actions=_actions(moment, turn),
    )


def _die(turn: CrazyTurn, draft: CrazyDraft, place: int) -> Die:
    """One die as it lies, and what a click on it does."""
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


def kept_places(turn: CrazyTurn, throw: Throw) -> tuple[int, ...]:
    """The places of the dice that stay on the shelf through `throw`."""
    return tuple(place for place in PLACES if place not in throw.places and place != turn.floor)


def _has_picked(turn: CrazyTurn, draft: CrazyDraft) -> bool:
    """Whether the player has changed the keeps since the last throw, and so means to reroll."""
    return draft.lifted or set(draft.picked) != set(kept_places(turn, turn.throws[-1]))


def _actions(moment: CrazyMoment, turn: CrazyTurn) -> tuple[Action, Action]:
    """The buttons to reroll and to write. Where there is a real choice, neither is yellow."""
    reroll = _reroll_action(moment, turn)
    if not turn.may_score:
        why = trn("{n} more throw first", "{n} more throws first", turn.throws_owed)
        return reroll, Action(Role.WRITE, tr("Write"), None, why)
    # A yellow button would tell a blindfolded player about the dice, and in Thup the top score
    # may be a poor one for Snurr.
    may_urge_writing = turn.row.stunt is not Stunt.BLINDFOLD and not _completes_summa(moment.state)
    cannot_improve = may_urge_writing and turn.has_top_score and not reroll.primary
    write = turns.write_action(turn.points)
    return reroll, replace(write, primary=reroll.intent is None or cannot_improve)


def _reroll_action(moment: CrazyMoment, turn: CrazyTurn) -> Action:
    """The button that rerolls the loose dice. It is greyed, with the reason, if there are none."""
    draft, rerolls = moment.draft, (turn.throws_left, turn.row.most_throws - 1)
    places = [
        place
        for place in turn.throwable
        if place not in draft.picked and (place != turn.floor or draft.lifted)
    ]
    if not places:
        why = tr("You are keeping all the dice") if turn.throws_left else tr("No throws left")
        return Action(Role.STEP, tr("Reroll"), None, why, rerolls=rerolls)
    risks_points = any(place in turn.scoring_places for place in places)
    is_free = turn.has_free_reroll and not risks_points
    is_obvious = not turn.may_score or is_free or _has_picked(turn, draft)
    label = trn("Reroll {n} die", "Reroll {n} dice", len(places))
    left = trn("{n} reroll left", "{n} rerolls left", turn.throws_left)
    return Action(Role.STEP, label, moment.throw(places), left, is_obvious, rerolls, throws=True)


def with_stunt_to_confirm(
    view: CrazyView, moment: CrazyMoment, request: str, done: str
) -> CrazyView:
    """Ask for a stunt before the throw. The button says `done`, until that has been pressed."""
    if moment.draft.confirmed:
        return view
    confirm = Action(Role.STEP, done, replace(moment.draft, confirmed=True), primary=True)
    return replace(view, verdict=request, actions=(confirm,), flick=view.throwing)


def with_let_go_prompt(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Say what to do when a reroll is owed but every die is kept, so that no button works."""
    if turn.may_keep and not turn.may_score and len(moment.draft.picked) == len(PLACES):
        prompt = tr("You must reroll. Take a die off the shelf.")
        return replace(view, prompt=prompt, must_let_go=True)
    return view


def real_dice_view(moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """The view in which real dice are entered: only the faces that lie there at the end."""
    draft, most = moment.draft, max(turn.final_sizes)
    view = real_dice.entering(_base_view(moment, turn), draft, PLACES[:most], draft.retyped)
    if len(draft.typed) not in turn.final_sizes or real_dice.BLANK in draft.typed:
        missing = max(1, min(turn.final_sizes) - len(draft.typed.replace(real_dice.BLANK, "")))
        why = trn("{n} more die", "{n} more dice", missing)
        write = Action(Role.WRITE, tr("Write"), None, why)
        request = _entry_instruction(turn.row)
        return replace(view, verdict=request, spoken=request, actions=(write,))
    faces = tuple(map(int, draft.typed))
    final = SpoiledFinal(faces) if draft.spoiled else Final(faces)
    after = turn.apply(final)
    write = turns.write_action(after.points, (final, Score()))
    view = replace(with_arithmetic(view, after), prompt="", actions=(write,))
    if not turn.row.spoiler or turn.row.spoiler in final.faces:
        return view
    label = tr("No, there was none") if draft.spoiled else tr("Yes, there was one")
    toggle = Action(Role.STEP, label, replace(draft, spoiled=not draft.spoiled))
    question = tr("Did a reroll show a five?")
    return replace(view, equation=question, spoken=question, actions=(toggle, *view.actions))


def _entry_instruction(row: Row) -> str:
    """How often to throw the real dice, and which faces to enter then."""
    if row.best_throw:
        return tr("Enter the best of the three throws.")
    if row.most_throws == 1:
        return tr("Throw, then enter the dice.")
    if row.floor_die:
        return tr("You may reroll twice. Enter the dice that lie on the table.")
    if row.stunt is Stunt.FLIP:
        return tr("You may reroll twice. Enter the dice before you turn them over.")
    if row.least_throws == row.most_throws:
        return tr("Reroll twice, then enter the dice.")
    if row.least_throws > 1:
        return tr("Reroll once or twice, then enter the dice.")
    return tr("You may reroll twice. Then enter the dice.")
