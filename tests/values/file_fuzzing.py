"""Feeds one reader damaged and crafted files, under a cap on memory and on each file's CPU time.

Run as `python -m tests.values.file_fuzzing READER FOLDER`. The file that broke it is left in the folder.
"""

import ast
import io
import json
import random
import resource
import signal
import sys
import traceback
import zipfile
from collections import Counter
from pathlib import Path

import psutil

from doubleface import DoubleFaceError, load_record, load_ruleset
from doubleface.bots.expert.weights import SHIPPED, load_weights
from doubleface.game.record_file import MAX_RECORD_BYTES
from doubleface.text.catalogue import LANGUAGES

MORE_MEMORY = 120 * 2**20
CPU_SECONDS = 5
ROUNDS = 600

RULESET = b'spies = 2  # ours\nphases = [4, 3, 2, 2]\n\n[winners]\ntimeout = ["security", "spy"]\n'
RECORD = (Path(__file__).parents[1] / "game" / "samples" / "record-v1.json").read_bytes()
PIECES = [
    *(bytes([each]) for each in b"[]{}(),:.=#'\"\\\n\r -09ef\x00\xff"),
    *(each.encode() for each in ("a.", "0x", "1e9", "null,", "[],", '{"a":', "\\ud800", "🦊", "\ufdfa", "⒈")),
]


def damaged(chance, data, longest):
    """Runs of one piece are what finds the costs that grow faster than the file."""
    for _ in range(chance.randint(1, 3)):
        at, cut = chance.randrange(len(data) + 1), chance.choice([0, 0, 1, 8])
        piece = chance.choice([*PIECES, data[at : at + chance.randint(1, 40)]])
        data = data[:at] + piece * chance.choice([0, 1, 1, 1, 30, 900, longest]) + data[at + cut :]
    return data


def rulesets(chance):
    yield b"a." * 32_000 + b"a=1"
    yield b"[" + b"a." * 16_000 + b"a]\n" + b"".join(b"%d.b=1\n" % number for number in range(3000))
    yield b"spies=0x" + b"f" * 6000
    yield b"cards_each=[" + b"9" * 4300 + b",4,3,3]"
    yield ("a" + "\u0301" * 16_000 + "\u0316" * 16_000).encode()
    for _ in range(ROUNDS):
        yield damaged(chance, RULESET, 20_000)


def records(chance):
    for after, unit in [
        (b'"format":', b"[{},"),
        (b'"deals":[[', b"[null],"),
        (b'"deleted":[', b'"spy",'),
        (b'"winners":[', b"9" * 4000 + b","),
        (b'"talk":[', b'{"moves":0,"seat":0,"remark":{"type":"ask","about":"leak"}},'),
        (b'"commitment":"', b"\\ud83e\\udd8a" + b"x" * 1000),
    ]:
        yield RECORD.replace(after, after + unit * ((MAX_RECORD_BYTES - len(RECORD)) // len(unit)))
    yield b'{"version":[' + b"{}," * 4_000_000 + b"{}]}"
    for _ in range(ROUNDS):
        yield damaged(chance, RECORD, 5000)


def weights(chance):
    shipped = SHIPPED.read_bytes()
    with zipfile.ZipFile(SHIPPED) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    yield _bomb(zipfile.ZIP_BZIP2, members["version.npy"])
    yield _bomb(zipfile.ZIP_DEFLATED, b"\x93NUMPY\x02\x00\x76\x00\x20\x20" + members["version.npy"][12:])
    for _ in range(ROUNDS // 2):
        # The table of contents is at the end.
        data, at = bytearray(shipped), -chance.randint(1, 1500)
        data[at] = chance.randrange(256)
        yield data
        name = chance.choice(list(members))
        header = damaged(chance, members[name][10:128], 3000)[:60_000]
        member = members[name][:8] + len(header).to_bytes(2, "little") + header + members[name][128:]
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for each, content in (members | {name: member}).items():
                archive.writestr(each, content)
        yield file.getvalue()


def _bomb(method, start):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", method, compresslevel=1) as zipped,
        zipped.open("version.npy", "w") as member,
    ):
        member.write(start)
        for _ in range(MORE_MEMORY // 2**20):
            member.write(bytes(2**20))
    return file.getvalue()


READERS = {
    "ruleset": (load_ruleset, RULESET, rulesets),
    "record": (load_record, RECORD, records),
    "weights": (load_weights, SHIPPED.read_bytes(), weights),
}


def check_refusal(error, folder):
    if isinstance(error.__context__, MemoryError):
        # Python's own parser, which reads an array's header, says this of deep nesting.
        assert traceback.extract_tb(error.__context__.__traceback__)[-1].filename == ast.__file__
    assert all(len(error.worded(language)) < 300 + len(folder) for language in LANGUAGES)


def main(reader, folder):
    read, sound, files = READERS[reader]
    path, results = Path(folder, "fuzzed"), Counter()
    path.write_bytes(sound)
    read(path)  # compiles what it needs, before the caps
    cap = psutil.Process().memory_info().vms + MORE_MEMORY
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    for data in files(random.Random(0)):
        path.write_bytes(data)
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)  # its signal ends the process, even inside C code
        try:
            read(path)
            results["opened"] += 1
        except DoubleFaceError as error:
            check_refusal(error, folder)
            results[error.code] += 1
        signal.setitimer(signal.ITIMER_PROF, 0)
    print(json.dumps(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
