import json
import re
from collections import Counter
from pathlib import Path

import pytest

from doubleface.text.catalogue import LANGUAGES, LOCALES, catalogue

SOURCE = Path(__file__).parents[2] / "src"


def placeholders(message):
    return set(re.findall(r"\{(\w+)\}", json.dumps(message)))


def test_both_languages_have_the_same_messages_with_the_same_values():
    english, japanese = catalogue("en"), catalogue("ja")
    assert english.keys() == japanese.keys()
    differing = [
        key for key in english if (placeholders(english[key]) ^ placeholders(japanese[key])) - {"count"}
    ]
    assert differing == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_has_one_home(language):
    keys = Counter(
        key for path in (LOCALES / language).glob("*.json") for key in json.loads(path.read_bytes())
    )
    assert [key for key, homes in keys.items() if homes > 1] == []


def test_every_error_code_is_worded():
    raised = re.compile(r'(?:DoubleFace|Ruleset|Move|Talk|Record)Error\(\s*"(\w+)"')
    codes = {code for path in SOURCE.rglob("*.py") for code in raised.findall(path.read_text("utf-8"))}
    assert len(codes) > 30
    assert {code for code in codes if f"error.{code}" not in catalogue("en")} == set()
