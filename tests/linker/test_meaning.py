"""A program does the same linked as from source, or is refused with its file, line and remedy."""

import ast
import re
from pathlib import Path

import pytest

from flipkeep.errors import Refusal
from tests.linker.generator import Generator
from tests.linker.programs import link, modules_of, run, run_linked

_, *PARTS = re.split(r"^== (.+) -> (.+)\n", Path(__file__).with_name("idioms.txt").read_text(), flags=re.M)
IDIOMS = {PARTS[at]: (ast.literal_eval(PARTS[at + 1]), PARTS[at + 2]) for at in range(0, len(PARTS), 3)}
SAYS = (
    "from engine.phrases import phrase\nHI = phrase(b'Hi')\nBOTH = (HI, phrase(b'Bye'))\ndef main(at=0):\n "
)


@pytest.mark.parametrize("idiom", IDIOMS)
def test_an_idiom_keeps_its_meaning(idiom):
    result, program = IDIOMS[idiom]
    assert run(modules_of(program)) == [result]
    assert run_linked(program) == [result]
    assert run_linked(program, debug=True) == [result]


@pytest.mark.parametrize("seed", range(30))
def test_a_generated_program_keeps_its_meaning(seed):
    program = Generator(seed).program()
    said = run(modules_of(program))
    assert said[-1] is None and len(said) > 6
    assert run_linked(program, debug=seed % 5 == 0) == said


@pytest.mark.parametrize(
    "misuse",
    [
        "return HI[0]",
        "return BOTH[at][1]",
        "return len(HI)",
        "return HI + b'!'",
        "return HI == b'Hi'",
        "return b'Hi' in (HI, 1)",
        "return 72 in HI",
        "return HI.decode()",
        "return b' '.join(BOTH)",
        "return [letter for letter in HI]",
        "return [len(words) for words in BOTH]",
        "words = HI if at else BOTH[1]; return words[1:]",
    ],
)
def test_looking_inside_a_phrase_is_refused(misuse):
    with pytest.raises(Refusal, match="engine/start.py, line 5: .* use plain bytes"):
        link(SAYS + misuse)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"return phrase(b'{'long ' * 64}')", "split these words, to 319"),
        (f"print(phrase(b'Say %'), phrase(b'{'x' * 48}'))", "holds 47 characters. Shorten it"),
        ("return phrase(at)", "must be written out"),
        ("return phrase(b'a\\0')", "a zero byte"),
        ("return map(phrase, ())", "can only be called"),
        ("return globals()['HI']", "globals sees names"),
        ("return eval('HI')", "eval sees names"),
        ("return main.__name__", "__name__ holds names"),
        ("return at.__dict__", "__dict__ holds names"),
        ("return getattr(at, 'on_' + at)", "Write each name as a whole string"),
        ("name = f'on_{at}'; return hasattr(at, name)", "Write each name as a whole string"),
        ("return __import__('engine.' + at)", "which module __import__ is given"),
        ("from engine.phrases import missing", "engine.phrases has no missing"),
        ("match at:\n  case 0: pass", "Use `if`"),
        ("async def later(): pass", "async"),
    ],
)
def test_what_linking_would_change_is_refused(line, complaint):
    with pytest.raises(Refusal, match=f"engine/start.py, line 5: .*{complaint}"):
        link(SAYS + line)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("from engine.phrases import *", "List the names"), ("from engine.absent import one", "no module")],
)
def test_an_import_that_cannot_be_followed_is_refused(line, complaint):
    with pytest.raises(Refusal, match=f"engine/start.py, line 2: .*{complaint}"):
        link("def main(): pass\n" + line)
