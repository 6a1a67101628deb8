"""The standalone build's notices are the libraries' own texts."""

import tomllib
from pathlib import Path

CI = Path(__file__).parent.parent / ".ci"


def test_each_native_library_has_its_terms_and_no_text_is_a_blank_form():
    libraries = tomllib.loads((CI / "native-libraries.toml").read_text("utf-8")).values()
    texts = {path.stem: path.read_text("utf-8").lower() for path in CI.glob("licences/*.txt")}
    assert all(library.get("texts") or library["terms"] for library in libraries)
    assert {name for library in libraries for name in library.get("texts", ())} == set(texts)
    for text in texts.values():
        assert "copyright" in text
        assert "<owner>" not in text
        assert "<copyright holder" not in text
