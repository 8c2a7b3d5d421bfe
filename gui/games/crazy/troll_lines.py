"""What each troll says when it has done one of Crazy's stunts."""

from engine.players import Skill
from gui.kit.i18n import tr

Lines = dict[str, tuple[str, ...]]


def stunt_lines(skill: Skill) -> Lines:
    """A troll's lines, by the name of the row. Every troll has the same rows."""
    troll = {Skill.EASY: _little_troll, Skill.NORMAL: _forest_troll, Skill.PERFECT: _troll_king}
    return troll[skill]()


def _little_troll() -> Lines:
    return {
        "Spel": (
            tr("I found a raisin on the floor! It had legs."),
            tr("Mum never lets me throw things on the floor!"),
        ),
        "Wonk": (
            tr("My nose left a little puddle. Sorry."),
            tr("Atishoo! Now the dice are extra shiny."),
        ),
        "Uggle-Gluten": (
            tr("Yodel-ay-hee-hic! I got hiccups."),
            tr("I yodelled so hard that a tooth came loose!"),
        ),
        "Shooka": (
            tr("When I shut my eyes you all vanished! Where did you go?"),
            tr("I wasn’t scared of the dark. Only my legs were."),
        ),
        "Dink-Dink": (
            tr("I looked behind me and found a tail! Is it mine?"),
            tr("Backwards is fun! Nuf si sdrawkcab!"),
        ),
    }


def _forest_troll() -> Lines:
    return {
        "Spel": (
            tr("Hrrm. Nice floor. It needs more moss."),
            tr("Are you going to eat those crumbs down there?"),
        ),
        "Wonk": (
            tr("So that’s where my nose ends. I had wondered."),
            tr("Hrrm. This table smells of last Tuesday’s dinner."),
        ),
        "Uggle-Gluten": (
            tr("Last time I yodelled, a moose proposed."),
            tr("That wasn’t the yodel. That was my tummy."),
        ),
        "Shooka": (
            tr("Zzz… What? I wasn’t asleep. I was shaking."),
            tr("Dark and stuffy. Just like home."),
        ),
        "Dink-Dink": (
            tr("Hrrm. There’s a birch growing on my back."),
            tr("I had a good scratch while I was back there."),
        ),
    }


def _troll_king() -> Lines:
    return {
        "Spel": (
            tr("Our die on the FLOOR? Roll out a red carpet!"),
            tr("We did not drop it. We sent it on a state visit."),
        ),
        "Wonk": (
            tr("This table has met the royal nose. Never wipe it."),
            tr("It usually takes four servants to lift this nose."),
        ),
        "Uggle-Gluten": (
            tr("That yodel is now the national anthem."),
            tr("When We sing, everyone weeps. And runs."),
        ),
        "Shooka": (
            tr("Who turned out the kingdom?"),
            tr("How dreadful. We could not see Ourselves."),
        ),
        "Dink-Dink": (
            tr("You have now seen the royal behind. You are welcome."),
            tr("We are just as handsome from the back."),
        ),
    }
