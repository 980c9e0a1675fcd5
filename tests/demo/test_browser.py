"""The demo in a real Chromium, at a phone's width. `make screenshots` keeps pictures."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo import running, transcript

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
QUIET = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_SCROLL = "(button, top) => button.closest('[data-message-id]').scrollIntoView(top)"


class Screen:
    """The page, used only by tapping it."""

    def __init__(self, page, player):
        self.page, self.player, self.log = page, player, page.get_by_role("log")

    async def settled(self):
        await self.page.wait_for_function("() => !window.simcordPreview.pendingAction")

    async def drawn(self):
        """Wait for the pictures too, which is slow."""
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def view_as(self, user):
        await self.page.get_by_role("combobox", name="Viewing as").select_option(label=user)
        await self.drawn()

    async def press(self, label):
        await self.page.get_by_role("button", name=label, exact=True).last.click()
        await self.settled()

    async def pick(self, menu, option=None):
        await self.page.get_by_role("combobox", name=menu).last.click()
        await self.page.get_by_role("listbox").get_by_role("option", name=option).first.click()
        await self.settled()

    @property
    def newest(self):
        server = self.player.server
        return transcript.text_of(server, server.messages(self.player.channel)[-1])

    async def keep(self, name, button, at_top=False):
        if folder := os.environ.get("SCREENSHOTS"):
            await self.page.mouse.move(0, 0)
            await self.drawn()
            lowest = self.log.get_by_role("button", name=button, exact=True).last
            await lowest.evaluate(_SCROLL, at_top)
            await self.page.wait_for_timeout(1_000)
            chat = self.page.get_by_role("region", name="Conversation")
            await chat.screenshot(path=Path(folder) / name)


@asynccontextmanager
async def opened(games, system):
    if BROWSER is None:
        assert not os.environ.get("REQUIRE_BROWSER"), "Chromium is not installed"
        pytest.skip("Chromium is not installed, so the demo's page is not tested")
    expect.set_options(timeout=60_000)
    async with (
        running.browser_demo(games, games[system], seed=2) as (player, preview),
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=BROWSER, args=QUIET) as browser,
    ):
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        page.set_default_timeout(120_000)
        await page.goto(preview.url)
        screen = Screen(page, player)
        await screen.drawn()
        yield screen
    assert not player.server.faults


async def test_it_opens_on_buttons_and_a_player_takes_a_turn_with_taps(games):
    async with opened(games, "wasteland") as screen:
        page = screen.page
        await expect(page.get_by_role("button", name="Attack", exact=True)).to_be_in_viewport(
            ratio=1
        )
        await screen.view_as("ben")
        await expect(page.get_by_alt_text("battle map").last).not_to_have_js_property(
            "naturalWidth", 0
        )
        await screen.keep("turn.png", "Attack")
        await screen.press("Move")
        await expect(screen.log).to_contain_text("Wren moves")
        await screen.keep("move.png", "Take cover")
        screen.player.server.dice.load([5, 6, 1, 2], always=6)
        await screen.press("Attack")
        await screen.pick("Target", "Raider 1")
        await expect(screen.log).to_contain_text("Wren hits Raider 1")
        assert "[Attack]" in screen.newest
        await screen.keep("attack.png", "Details", at_top=True)


@pytest.mark.long
async def test_a_whole_fight_is_played_by_presses_alone(games):
    async with opened(games, "cairn") as screen:
        screen.player.server.dice.load(always=20)
        for _ in range(40):
            shown = screen.newest
            if "[End fight]" in shown:
                break
            if "[Close in]" in shown:
                await screen.press("Close in")
            elif "[Target > " in shown:
                await screen.pick("Target")
            else:
                await screen.press("Attack" if "[Attack]" in shown else "Next turn")
        await screen.press("End fight")
        await expect(screen.log).to_contain_text("Last standing")
