"""The manual's links lead somewhere, and it stays short."""

import re
from urllib.parse import unquote

import pytest

from packer import SOURCES

MANUAL = [SOURCES / "README.md", SOURCES / "assets/README.md", *sorted(SOURCES.glob("docs/*.md"))]
MOST_WORDS = 20_000


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", sorted({*MANUAL, *SOURCES.glob("*.md")}), ids=lambda page: page.relative_to(SOURCES).as_posix()
)
def test_every_link_leads_to_a_file_and_a_heading(page):
    dead = []
    for link in re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"\s]+)', re.sub(r"`[^`\n]*`", "", prose(page))):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            dead.append(link)
    assert dead == []


def test_the_manual_is_short():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in MANUAL) < MOST_WORDS
