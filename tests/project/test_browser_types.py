from scripts.browser_types import TYPES, typescript


def test_the_browsers_types_are_those_of_the_structs():
    assert TYPES.read_text(encoding="utf-8") == typescript(), "Run `python scripts/browser_types.py`."
