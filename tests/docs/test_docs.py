import re

import pytest

from bot.content import games
from tests.docs import listings
from tests.docs.generate import DOCS, pages

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]
SCRIPTS = {
    f"{page.stem}-{number}": (script, files)
    for page in PAGES
    for number, (_, script, files) in enumerate(
        (block for block in listings.blocks(page) if block[0] == "script"), 1
    )
}


@pytest.mark.parametrize("name", SCRIPTS)
async def test_a_walk_through_shows_what_it_says(chat, name):
    script, files = SCRIPTS[name]
    for file, text in files.items():
        chat.write(file, text)
    await chat.walk_through(script)


def test_every_game_has_a_walk_through():
    assert {f"{system}-1" for system in games.shipped()} <= SCRIPTS.keys()


def test_the_generated_parts_are_current():
    stale = [page.name for page, text in pages() if page.read_text("utf-8") != text]
    assert not stale, "run: make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
