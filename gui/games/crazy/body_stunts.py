"""The scene steps in which the players do a stunt on the laptop's keys."""

from dataclasses import replace

from engine.crazy.rows import Stunt
from engine.crazy.turn import CrazyTurn
from engine.dice import PLACES
from gui.games.crazy.compose import with_stunt_to_confirm
from gui.games.crazy.view import CrazyMoment, CrazyView, person_throws
from gui.kit.i18n import tr, trn
from gui.table.view import CLICK, Action, Die, Role, Spot

STEPS_IN_THE_DARK = 2 + len(PLACES)
"""After the throw, which is the first shake: two shakes more, and then each die."""
_MOST_STUCK_KEYS = 6
_DRUM_ROLL = 30
"""So many beats are worth praise."""


def any_key(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Let any letter key or click throw. In the dark, the rerolls are as usual."""
    is_over = turn.thrown and turn.row.stunt is Stunt.DARK
    if is_over or not (view.throwing and person_throws(moment)):
        return view
    prompt = {
        Stunt.NOSE: tr("Throw with your nose on the keyboard!"),
        Stunt.CHIN: tr("Throw with your chin on the keyboard!"),
        Stunt.SHOULDER: tr("Turn your back, and reach behind you!"),
        Stunt.DARK: tr("Shut your eyes, and shake with the keys!"),
    }[turn.row.stunt]
    verdict = view.verdict if turn.thrown else tr("Any letter will do, or a click.")
    return replace(view, any_key=True, prompt=prompt, verdict=verdict)


def show_struck_keys(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Show what the throw has typed."""
    keys = moment.draft.struck.replace(CLICK, "")[:_MOST_STUCK_KEYS]
    if not keys:
        return view
    prompt = {
        Stunt.NOSE: tr("Your nose wrote “{keys}”!", keys=keys),
        Stunt.CHIN: tr("Your chin wrote “{keys}”!", keys=keys),
        Stunt.SHOULDER: tr("Behind your back you wrote “{keys}”!", keys=keys),
    }[turn.row.stunt]
    return replace(view, stuck_keys=keys, prompt=prompt)


def drum(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Let the others drum while the dice roll, and count their beats."""
    if moment.state.typed_in:
        return view
    view, beats = replace(view, noise="drum"), len(moment.draft.struck)
    if not turn.thrown:
        return replace(view, verdict=tr("Everyone else: drum on the letter keys!"))
    if beats >= _DRUM_ROLL:
        return replace(
            view, prompt=trn("{n} beat! The table shook!", "{n} beats! The table shook!", beats)
        )
    if beats:
        return replace(view, prompt=trn("{n} beat. Drum faster!", "{n} beats. Drum faster!", beats))
    return view


def yodel(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Wait for the yodel, and let the others' applause wake the mountain."""
    if turn.thrown or not person_throws(moment):
        return view
    view = replace(view, noise="clap")
    if moment.draft.confirmed:
        return replace(view, prompt=tr("Now throw!"))
    request = tr("Everyone else: clap on the letter keys, and wake the mountain!")
    view = with_stunt_to_confirm(view, moment, request, tr("I have yodelled"))
    return replace(view, applause=len(moment.draft.struck))


def shake_in_the_dark(view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
    """Shake the thrown dice and lay them up one by one. Only the others see what they show."""
    left = moment.draft.steps_in_the_dark
    if not left:
        return view
    laid = len(PLACES) - left
    dice = tuple(
        Die(Spot.TABLE, face, throws=1) if place < laid else Die(throws=1)
        for place, face in enumerate(turn.dice)
    )
    label, note, call = tr("Shake"), "", tr("No peeking! Keep shaking.")
    if laid >= 0:
        label, note = tr("Lay up a die"), trn("{n} die left", "{n} dice left", left)
        call = tr("No peeking! A high note is a high die.")
    step = replace(moment.draft, steps_in_the_dark=left - 1)
    return replace(
        view.untouchable(),
        any_key=True,
        dark=True,
        shelf=False,
        dice=dice,
        landing=None,
        equation="",
        verdict=call,
        spoken=call,
        preview=None,
        actions=(Action(Role.STEP, label, step, note, primary=True, raised=True),),
    )
