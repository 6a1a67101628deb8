"""Each module's `tour(driver)` visits every screen of one scene, and yields its name there.

A module may list `LONG_NAMES`: text that it supplies as a user would, and that may be cut short.
"""

import importlib


def click(d, *names):
    for name in names:
        d.click(name)
        d.settle()


def load(scene):
    return importlib.import_module(f"tests.tours.{scene}")
