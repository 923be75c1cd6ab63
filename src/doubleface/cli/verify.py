"""`doubleface verify`."""

from typing import Annotated

import typer

from doubleface.cli.files import GameNumber, RecordFile
from doubleface.cli.language import LanguageOption, use_language
from doubleface.text.catalogue import word
from doubleface.values.errors import RecordError

# The browser's history shows this many digits of the hash.
_LEAST_HASH_DIGITS = 16


def verify(
    file: RecordFile,
    game: GameNumber = 1,
    shown: Annotated[str | None, typer.Option("--hash", help="The hash shown when the game began.")] = None,
    lang: LanguageOption = None,
) -> None:
    """Check that a record's deals and swaps follow from its secret."""
    language = use_language(lang)

    from doubleface.game.record_file import load_record

    record = load_record(file, game)
    if shown is not None:
        _compare_hash(shown.strip().lower(), record.commitment)
    swaps = sum(move.crossed is not None for move in record.moves)
    key = "terminal.verified" if record.secret else "terminal.verified.seed"
    facts = {"deals": len(record.deals), "swaps": swaps, "commitment": record.commitment, "seed": record.seed}
    typer.echo(word(language, key, variant=0, **facts))


def _compare_hash(shown: str, commitment: str | None) -> None:
    if commitment is None:
        raise RecordError("commitment_missing")
    if len(shown) < _LEAST_HASH_DIGITS:
        raise RecordError("commitment_short", least=_LEAST_HASH_DIGITS)
    if not commitment.lower().startswith(shown):
        raise RecordError("commitment_differs")
