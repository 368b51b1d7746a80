"""Files as other programs save them, and files that are no record."""

import copy
import io
import json
import random
import re
import sys
from types import SimpleNamespace

import pytest

from flipkeep import records
from flipkeep.records.text import LARGEST_FILE
from tests.records.documents import NAMES, SAMPLES, outcome, sample

GOOD = ["dungeon-02", "towers-01"]


def with_entry(entry, name="dungeon-01"):
    """A sample's text with one more entry, given as text."""
    return (json.dumps(sample(name))[:-1] + f", {entry}}}").encode()


def refusal(run, content):
    ran = run("replay", content, "--json")
    assert ran.status == 2
    return ran.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
def test_any_encoding_of_json_with_windows_line_ends(run, encoding, bom):
    name, line_end = "towers-01", "\r\n"
    text = bom + line_end + records.dumps(sample(name)).replace("\n", line_end)
    assert json.loads(run("replay", text.encode(encoding), "--json").out) == sample(name)["expect"]


@pytest.mark.parametrize("name", GOOD)
@pytest.mark.parametrize("case", [str.upper, str.title, lambda word: word.replace('"', ' " ').strip()])
def test_any_letter_case_and_spaces_round_a_word(name, case):
    text = re.sub('"[a-z_]+"', lambda word: case(word[0]), json.dumps(sample(name)))
    assert outcome(json.loads(text)) == sample(name)["expect"]


@pytest.mark.parametrize(
    "content",
    [
        with_entry('"note": 1, "note": null, "NOTE": 1.5'),
        with_entry('"GAME": "Dungeon"'),
        with_entry('"note": 0').ljust(LARGEST_FILE),
    ],
    ids=["unknown keys", "harmless repeat", "largest"],
)
def test_still_a_record(run, content):
    assert json.loads(run("replay", content, "--json").out)["status"] == "won"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\x1b[2J", "byte 1 is not utf-8 text"),
        (with_entry('"note": "cafe"').replace(b"cafe", "café".encode("cp1252")), "save the file as UTF-8"),
        (with_entry('"note": ' + "9" * 500_000), "a number that is too long"),
        (b'{\r\n"game":\r\n\r\n oops}', 'line 4, column 2: expecting value, found "oops}"'),
        (b'{"game": "dungeon"', "found nothing more"),
        (b"[]", "the record must be an object, not a list"),
        (b"{}", 'the record has no "game"'),
        (with_entry('"heroic": true'), "heroic is given twice"),
        (with_entry('"Moves": []'), "moves is given twice"),
        (with_entry('"note": 0').ljust(LARGEST_FILE + 1), "over 1 MB"),
        (b"[" * 500_000, "nested"),
        (b'{"a":' * 100_000, "nested"),
        (b'{"game": "\\u001b[2J\\u009b\\u007f\\u202e\\ud800"}', r'not "\u001b[2J\u009b\u007f\u202e\ud800"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_no_record(run, content, cause):
    assert cause in refusal(run, content)


def test_a_missing_file_and_a_directory(run, tmp_path):
    assert "a directory" in refusal(run, tmp_path)
    assert r"gone\x1b[2J\n.json: cannot be read" in refusal(run, tmp_path / "gone\x1b[2J\n.json")


def test_standard_input(monkeypatch):
    content = (SAMPLES / "towers-01.json").read_bytes()
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(content)))
    assert records.read("-").document == sample("towers-01")


def test_an_endless_stream_is_not_read_to_its_end(monkeypatch):
    class Spaces(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            self.given += len(buffer)
            assert self.given < 2 * LARGEST_FILE
            buffer[:] = b" " * len(buffer)
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BufferedReader(Spaces())))
    with pytest.raises(records.NoRecord, match="standard input: over 1 MB"):
        records.read("-")


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("dungeon-01", {"game": "chess"}, 'game must be dungeon or towers, not "chess"'),
        ("dungeon-01", {"layout": [*range(1, 16), 1]}, "layout holds 1 more than once and lacks 16"),
        ("dungeon-01", {"layout": [*range(16)]}, "layout holds 0 and lacks 16"),
        ("dungeon-01", {"layout": [*range(1, 16)]}, "layout must have 16 entries, not 15"),
        ("towers-01", {"wishes": ["view", "quiet", "VIEW"]}, 'wishes holds "view" more than once'),
        ("towers-01", {"wishes": ["view", "quiet"]}, "wishes must have 3 entries"),
        ("towers-01", {"foundations": []}, "foundations must have 1 to 4 entries, not 0"),
        ("towers-01", {"foundations": [[6, 7, 8, 10]] * 5}, "foundations must have 1 to 4 entries, not 5"),
        ("towers-01", {"foundations": [[6, 7, 8, 9]]}, "foundations #1 holds 9 and lacks 10"),
        ("towers-01", {"decks": [[*range(1, 57)]]}, "decks must have 2 entries"),
    ],
)
def test_a_wrong_set_up(run, name, change, cause):
    assert cause in refusal(run, {**sample(name), **change})


@pytest.mark.parametrize(
    ("name", "move", "cause"),
    [
        ("dungeon-07", {}, 'has neither "flip" nor "swap"'),
        ("dungeon-07", {"flip": [1, 1], "swap": [[1, 1], [2, 2]]}, 'has both "flip" and "swap"'),
        ("dungeon-07", {"flip": [1, 1, 1]}, "> flip must have 2 entries"),
        ("towers-07", {"column": 1}, 'has neither "take" nor "dragon"'),
        ("towers-07", {"take": 1, "dragon": "feed"}, 'has both "take" and "dragon"'),
        ("towers-07", {"take": 1.0}, "> take must be an integer, not 1.0; write 1"),
        ("towers-07", {"take": 1, "power": "pixie"}, "> power must be troll or wizard"),
        ("towers-07", {"take": 1, "mark": {"pad": 1}}, '> mark has no "resource"'),
        ("towers-07", {"take": 1, "pixie": [{"resource": "gold"}]}, '> pixie #1 has no "pad"'),
        ("towers-07", {"dragon": "griffin", "level": None}, "> level must be an integer, not null"),
        ("towers-07", {"dragon": "griffin", "strike": True}, 'has both "dragon" and "strike"'),
        ("towers-07", {"dragon": "griffin", "power": "troll"}, 'has both "dragon" and "power"'),
        ("towers-07", {"dragon": "feed", "mark": {"resource": "gold", "pad": 1}}, 'has both "dragon" and'),
        ("towers-07", {"dragon": "feed", "pixie": [{"resource": "gold", "pad": 1}]}, 'has both "dragon" and'),
    ],
)
def test_a_misshapen_move_counts_before_an_earlier_illegal_one(run, name, move, cause):
    document = sample(name, None, move)
    assert f"moves #{len(document['moves'])} {cause}" in refusal(run, document)


def fields_of(value, name=""):
    """Every value in a document: what holds it, its key there, and its name in messages."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in list(keys):
        inner = f"{name} #{key + 1}" if isinstance(key, int) else f"{name} > {key}".removeprefix(" > ")
        if key != "expect":
            yield value, key, inner
            yield from fields_of(value[key], inner)


@pytest.mark.parametrize("name", [*GOOD, "towers-05"])
def test_a_wrong_type_in_any_field_is_named(name):
    chooser = random.Random(name)
    document = sample(name)
    wrong = [None, True, 7, 1.0, 2.5, float("nan"), "1", [], {}]
    for holder, key, field in fields_of(document):
        good = holder[key]
        holder[key] = chooser.choice([value for value in wrong if type(value) is not type(good)])
        with pytest.raises(records.NoRecord, match=f"^{field} must be"):
            records.parse(document)
        holder[key] = good


@pytest.mark.parametrize("name", NAMES[::3])
def test_any_damage_ends_in_a_result_or_a_message(run, name):
    chooser = random.Random(name)
    values = [0, -1, 1, 2, 3, 5, 13, 17, 256, 10**40, True, None, "\x1b[2J", "feed", "troll", [], [1, 1], {}]
    statuses = set()
    for _ in range(25):
        document = sample(name)
        holder, key, _ = chooser.choice(list(fields_of(document)))
        if chooser.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(chooser.choice(values))
        statuses.add(run("replay", document, *chooser.choice([[], ["--json"]])).status)
        text = bytearray((SAMPLES / f"{name}.json").read_bytes())
        text[chooser.randrange(len(text))] = chooser.randrange(256)
        statuses.add(run("replay", bytes(text)).status)
    assert {1, 2} <= statuses <= {0, 1, 2}
