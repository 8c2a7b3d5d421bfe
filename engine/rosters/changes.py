"""Matches next term's list with the pupils who are already in the class."""

from collections.abc import Callable, Sequence

from engine.rosters.names import Name
from engine.rosters.words import normalized


def match_pupils(before: Sequence[Name], after: Sequence[Name]) -> dict[int, int]:
    """For each place in `after` whose pupil was there before, the place in `before`."""
    found: dict[int, int] = {}
    left = dict(enumerate(before))
    spellings: list[Callable[[Name], object]] = [
        str,
        lambda name: sorted(normalized(str(name)).split()),
    ]
    for spelt in spellings:
        places = {old: spelt(name) for old, name in left.items()}
        for new, spelling in enumerate(map(spelt, after)):
            same = [old for old in left if places[old] == spelling]
            if same and new not in found:
                found[new] = same[0]
                del left[same[0]]
    alike = [
        (new, old)
        for new, name in enumerate(after)
        if new not in found
        for old in left
        if _is_alike(name, left[old])
    ]
    new_places, old_places = [new for new, _ in alike], [old for _, old in alike]
    # With two Emmas to choose from, a guess would give one of them the other's games.
    return found | {
        new: old for new, old in alike if new_places.count(new) == old_places.count(old) == 1
    }


def _is_alike(one: Name, other: Name) -> bool:
    """Whether one name is the other with less written out: Emma, Emma B., Emma Sofie Berg."""
    few, many = sorted(
        (normalized(str(name)).split() for name in (one, other)), key=lambda w: len("".join(w))
    )
    initials = [word[0] for word in many[1:]]
    return bool(few) and few[0] == many[0] and set(few) <= {*many, *initials}
