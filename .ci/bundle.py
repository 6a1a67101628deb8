"""Builds dist/matchday, a folder that runs without Python on the system that it was built on."""

import fnmatch
import shutil
import sys
import sysconfig
import tempfile
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement

CHECKOUT = Path(__file__).resolve().parent.parent
TEXTS = CHECKOUT / ".ci" / "licences"
ASSETS = ("sprites/**/*.png", "sounds/**/*.ogg", "game/**/*.toml")
FONT_PACKAGES = ("fontpkg_russo_one", "fontpkg_fira_sans_condensed")
# Imported only on paths that the game never takes.
UNUSED = (
    *("ssl", "_hashlib", "_uuid", "_wmi", "sqlite3", "lzma", "bz2", "readline", "curses"),
    *("tkinter", "PIL", "fontpkg", "setuptools", "pkg_resources", "pytest", "numpy.testing"),
)
LEFT_OUT = (
    # Every Linux has these, and its graphics drivers may need newer ones than a build would bring.
    *("libstdc++.so.*", "libgcc_s.so.*", "libz.so.*"),
    "pygame/freesansbold.ttf",  # The game has its own fonts, and this comes with no licence.
)
LICENCE_WORDS = ("licen", "copying", "lgpl")
LIBRARY_PATTERNS = ("*.dll", "lib*.so*", "*.dylib")


def main() -> None:
    folder = CHECKOUT / "dist" / "matchday"
    with tempfile.TemporaryDirectory() as scratch:
        freeze(folder, Path(scratch))
    shutil.copyfile(CHECKOUT / "sprites" / "icon.png", folder / "matchday.png")
    shutil.copyfile(CHECKOUT / "LICENSE", folder / "LICENSE.txt")
    copy_package_licences(folder / "licences")
    write_library_licences(folder, folder / "licences" / "native-libraries")
    print(f"Built {folder}")


def freeze(folder: Path, scratch: Path) -> None:
    assets = scratch / "assets"
    for pattern in ASSETS:
        for file in CHECKOUT.glob(pattern):
            copy(file, assets / file.relative_to(CHECKOUT))
    # Games and commands are imported by name, which PyInstaller cannot follow.
    modules = (file.relative_to(CHECKOUT).with_suffix("") for file in CHECKOUT.glob("game/**/*.py"))
    PyInstaller.__main__.run(
        [
            str(CHECKOUT / "main.py"),
            *("--noconfirm", "--log-level=WARN", f"--name={folder.name}"),
            *(f"--distpath={folder.parent}", f"--workpath={scratch}", f"--specpath={scratch}"),
            f"--icon={CHECKOUT / 'sprites' / 'icon.png'}",
            "--hide-console=hide-early",  # On Windows, unless it was started from a terminal.
            f"--add-data={assets}:.",
            *(f"--hidden-import={'.'.join(each.parts)}" for each in modules if each.name[0] != "_"),
            *(f"--collect-all={package}" for package in FONT_PACKAGES),
            *(f"--exclude-module={module}" for module in UNUSED),
        ]
    )
    for pattern in LEFT_OUT:
        for file in folder.glob(f"_internal/{pattern}"):
            file.unlink()


def copy_package_licences(target: Path) -> None:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    # PyInstaller is there for its loader, which is the program that the player starts.
    for name in {*installed_with(project["dependencies"]), "pyinstaller"} - {*UNUSED}:
        package = metadata.distribution(name)
        files = [file for file in package.files or () if is_licence(file.name)]
        if not files:
            raise SystemExit(f"{name} comes with no licence file")
        for file in files:
            own = "/".join(file.parts[1:]).removeprefix("licenses/")
            copy(Path(file.locate()), target / f"{package.name}-{package.version}" / own)
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    copy(next(file for home in homes for file in home.glob("LICENSE*.txt")), target / "Python.txt")


def installed_with(requirements: list[str]) -> Iterator[str]:
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name
            yield from installed_with(metadata.requires(requirement.name) or [])


def is_licence(name: str) -> bool:
    return name.lower().startswith(LICENCE_WORDS) and not name.endswith((".py", ".pyc"))


def write_library_licences(folder: Path, target: Path) -> None:
    """pygame-ce and Python bring libraries without their licences, so a table supplies them."""
    known = tomllib.loads(Path(__file__).with_name("native-libraries.toml").read_text("utf-8"))
    files = {file.name.lower() for pattern in LIBRARY_PATTERNS for file in folder.rglob(pattern)}
    unknown = set(files)
    target.mkdir()
    for name, library in known.items():
        found = {file for pattern in library["files"] for file in fnmatch.filter(files, pattern)}
        unknown -= found
        if found:
            heading = [name, library["source"], f"Copyright {library['holder']}", *sorted(found)]
            texts = ((TEXTS / f"{it}.txt").read_text("utf-8") for it in library.get("texts", ()))
            parts = filter(None, ["\n".join(heading), library.get("terms"), *texts])
            (target / f"{name}.txt").write_text("\n\n".join(parts), "utf-8")
    if unknown:
        print(f"Add these to native-libraries.toml before sharing it: {', '.join(sorted(unknown))}")


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


if __name__ == "__main__":
    main()
