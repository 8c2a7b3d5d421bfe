"""Finds the gui's modules and pages, so that tests of "every page" need no list of them."""

import importlib
import pkgutil
from functools import cache

import gui
from gui.kit.page import Page


def gui_modules():
    """Imports every module of the gui, and returns them."""
    names = [each.name for each in pkgutil.walk_packages(gui.__path__, "gui.")]
    return [importlib.import_module(name) for name in names if name != "gui.__main__"]


def gui_classes(base):
    """Every class of the gui's own that is a kind of `base`."""
    return [
        value
        for module in gui_modules()
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, base)
        and value.__module__ == module.__name__
    ]


@cache
def page_names():
    return {kind.__name__ for kind in gui_classes(Page) if kind is not Page}
