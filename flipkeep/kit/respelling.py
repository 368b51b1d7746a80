"""Small changes to a maker's source, none of which moves a line."""

import ast
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from flipkeep import mpy
from flipkeep.build import read_source
from flipkeep.errors import Refusal
from packer.plain_text import PLAIN

_COMMENT_OR_STRING = re.compile(r"""#.*|(\b[bfr]{1,2})?("{3}|'{3}|"|')((?:\\[\s\S]|[^\\])*?)\2""", re.I)


def with_plain_text(file: Path) -> bytes:
    """Curly quotes and the like become their plain forms, and `phrase("...")` gains its `b`."""
    content = read_source(file)
    try:
        text = content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(f"{file}, line {line}: this is not UTF-8. Save the file as UTF-8.") from None

    def plain(found: re.Match[str]) -> str:
        prefix, quote, body = found[1] or "", found[2], found[3]
        if found[0].isascii() or not quote:
            return found[0]
        escaped = {code: f"\\x{ord(form):x}" for code, form in PLAIN.items() if form == quote[0]}
        body = body.translate(PLAIN | escaped)
        if "b" in prefix.lower() and (fault := lacking(body)):
            line = text.count("\n", 0, found.start()) + 1
            raise Refusal(f"{file}, line {line}: {fault}")
        return prefix + quote + body + quote

    source = _COMMENT_OR_STRING.sub(plain, text).encode()
    edits = []
    for node in ast.walk(mpy.parse(source, str(file))):
        match node:
            case ast.Call(ast.Name("phrase"), [ast.Constant(str(words)) as literal]):
                if fault := lacking(words):
                    raise Refusal(f"{file}, line {literal.lineno}: {fault}")
                edits.append((literal, repr(words.encode())))
    return _edited(source, edits)


def lacking(words: str) -> str:
    """Names the first letter that the font lacks, if there is one."""
    for letter in words:
        if not letter.isascii():
            base = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
            name = unicodedata.name(letter, f"U+{ord(letter):04X}").lower()
            return f"the font has no {letter} ({name}). " + (f"Write {base}." if base else "Use ASCII.")
    return ""


def with_names(
    source: bytes, file: Path, sheets: Mapping[str, str], tunes: Mapping[str, str], data: Mapping[str, str]
) -> bytes:
    """The game's sheets, tunes and files of data go by the names that they have on the drive."""
    edits: list[tuple[ast.expr | ast.alias, str]] = []
    for node in ast.walk(ast.parse(source)):
        named: list[ast.expr] = []
        match node:
            case ast.Constant(str(name)) if name in data:
                edits.append((node, repr(data[name])))
            case ast.Call(ast.Attribute(attr="sheet" | "reel"), arguments, keywords) if sheets:
                named = [*arguments, *(keyword.value for keyword in keywords)]
                if not all(isinstance(each, ast.Constant) for each in named):
                    taken = min(sheets)
                    problem = (
                        f"write the sheet's name out, or rename {taken}, since another sheet has its name."
                    )
                    raise Refusal(f"{file}, line {node.lineno}: {problem}")
            case ast.Assign([ast.Name("ART")], ast.Tuple(items)):
                named = items
            case ast.ImportFrom("engine.tunes" | "engine.tiles" as module, aliases):
                new = tunes if module == "engine.tunes" else sheets
                edits += [(a, f"{new[a.name]} as {a.asname or a.name}") for a in aliases if a.name in new]
            case ast.Attribute(ast.Name("tunes") | ast.Attribute(attr="tunes") as owner, name) if (
                name in tunes
            ):
                edits.append((node, f"{ast.unparse(owner)}.{tunes[name]}"))
        for each in named:
            if isinstance(each, ast.Constant) and isinstance(each.value, str) and each.value in sheets:
                edits.append((each, repr(sheets[each.value])))
    text = _edited(source, edits).decode()
    return re.sub(r"(?<=engine\.tiles\.)\w+", lambda name: sheets.get(name[0], name[0]), text).encode()


def _edited(source: bytes, edits: Iterable[tuple[ast.expr | ast.alias, str]]) -> bytes:
    starts = [0, 0, *(end.end() for end in re.finditer(b"\n", source))]
    for node, new in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        last = node.end_lineno or node.lineno
        start, end = starts[node.lineno] + node.col_offset, starts[last] + (node.end_col_offset or 0)
        source = source[:start] + new.encode() + b" \\\n" * (last - node.lineno) + source[end:]
    return source
