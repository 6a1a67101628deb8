import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MATCHDAY_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """What the desktop was asked to open. No test may open it for real."""
    addresses = []
    monkeypatch.setattr("webbrowser.open", lambda address: not addresses.append(address))
    return addresses


@pytest.fixture
def matchday(tmp_path):
    """Runs the real command, in the test's own folder."""

    def run(*arguments, stdin="", env=None):
        return subprocess.run(
            [sys.executable, ROOT / "main.py", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | (env or {}),
            timeout=60,
            check=False,
        )

    return run


class AlphaWindow(pygame.Window):
    """Stands in for a window on macOS, whose surface has an alpha channel."""

    _surface = None

    def get_surface(self):
        if self._surface is None or self._surface.size != self.size:
            self._surface = pygame.Surface(self.size, pygame.SRCALPHA, 32)
        return self._surface

    def flip(self):
        pass


def pytest_addoption(parser):
    parser.addoption("--alpha-surface", action="store_true", help="draw as macOS does")


@pytest.fixture
def alpha_surface(monkeypatch):
    monkeypatch.setattr(pygame, "Window", AlphaWindow)


@pytest.fixture(autouse=True)
def _chosen_surface(request):
    if request.config.getoption("--alpha-surface"):
        request.getfixturevalue("alpha_surface")
