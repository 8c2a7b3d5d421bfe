from dataclasses import FrozenInstanceError, field, replace

import pytest

from engine.frozen import but, frozen


@frozen
class Die:
    face: int
    kept: bool = False
    notes: list = field(default_factory=list, compare=False)


@frozen
class Painted(Die):
    colour: str = "red"


def test_fields_come_by_place_by_name_or_by_default():
    assert repr(Painted(3, colour="blue")) == "Painted(face=3, kept=False, notes=[], colour='blue')"
    assert Die(3).notes is not Die(3).notes
    assert replace(Die(3), kept=True) == but(Die(3), kept=True) == Die(3, True)


def test_values_are_equal_by_class_and_compared_fields():
    assert len({Die(3), Die(3, notes=["chipped"]), Die(4), Painted(3)}) == 3


@pytest.mark.parametrize(
    ("values", "named"), [((), {}), ((1, 2, 3, 4), {}), ((1,), {"face": 2}), ((1,), {"side": 2})]
)
def test_missing_and_surplus_values_are_refused(values, named):
    with pytest.raises(TypeError, match=r"Die\.__init__"):
        Die(*values, **named)


def test_nothing_can_be_changed():
    with pytest.raises(FrozenInstanceError):
        Die(3).face = 4
    with pytest.raises(FrozenInstanceError):
        del Die(3).face
