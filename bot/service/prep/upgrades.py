"""Works out all that a campaign becomes under another version of its game."""

import asyncio
from dataclasses import dataclass
from typing import Any

from bot.content.games import Game
from bot.custom import differences
from bot.custom.game import FileGame
from bot.custom.sheet import Filed
from bot.custom.upgrading import Upgrade
from bot.dice import RandomDice
from bot.engine import holdings, meters, names
from bot.engine.book import Homebrew
from bot.engine.campaign import GameFile
from bot.engine.model import Model, Refusal
from bot.engine.play import Play
from bot.engine.scene import Scene
from bot.engine.widgets import Entry, Section
from bot.service.core.world import (
    BESTIARY,
    CAMPAIGN,
    CHARACTERS,
    CLOCKS,
    ENCOUNTERS,
    GAME,
    HOMEBREW,
    NPCS,
    REQUESTS,
    SCENES,
    STASH,
    Place,
    World,
)
from bot.service.prep import own_tables

_BREATH = 20  # sheets between turns for other channels
_MOST_LINES = 10  # in each part of what is shown
_LEFT_BEHIND = "A character in play does not follow its ready one. Use /character edit for"


@dataclass(frozen=True, slots=True)
class Plan:
    """All that new rules would write. `sections` tell a GM what would change."""

    game: Game
    writes: dict[Place, Model | None]
    sections: list[Section]

    @property
    def lines(self) -> list[str]:
        entries = (each for part in self.sections for each in part.widgets)
        return [f"{e.name}: {e.text}".removeprefix(": ") for e in entries if isinstance(e, Entry)]


async def plan(world: World, held: GameFile, game: FileGame, reverting: bool = False) -> Plan:
    old = world.game if isinstance(world.game, FileGame) else None
    upgrade, head = Upgrade(old, game, reverting), world.campaign
    rules, kept_rules = upgrade.house_rules((held.kept_rules | head.rules).items())
    for key in kept_rules.keys() & head.rules.keys():
        upgrade.tell("A house rule has gone or no longer fits. Its setting is kept", key)
    upgrade.new = game.under(rules)
    own, kept = upgrade.homebrew(world.homebrew, held.kept)
    writes: dict[Place, Model | None] = {
        GAME: GameFile(source=game.source, previous=held.source, kept=kept, kept_rules=kept_rules),
        CAMPAIGN: head.but(system=game.id, rules=rules),
        HOMEBREW: None if own == Homebrew() else own,
    }
    done = 0

    async def carried(sheet: Filed) -> Filed:
        nonlocal done
        if (done := done + 1) % _BREATH == 0:
            await asyncio.sleep(0)
        sheet = _rehoused(upgrade, upgrade.sheet(sheet))
        if sheet.fighting:
            scene = sheet.scene if sheet.npc else None
            sheet = upgrade.new.fresh(sheet).but(fighting=False, done=False, moved=0, scene=scene)
        return sheet

    for shelf, documents in list(world.shelves.items()):
        for key, each in documents.items():
            if shelf.startswith((CHARACTERS, NPCS, BESTIARY)):
                writes[shelf, key] = await carried(each)
            elif (shelf, key) == STASH:
                blank = upgrade.new.load({"name": each.name}, False)
                items = tuple(upgrade.item(item, each) for item in each.items)
                writes[STASH] = blank.but(items=items, money_held=each.money_held)
            elif (shelf, key) == CLOCKS:
                writes[CLOCKS] = each.but(trackers=upgrade.trackers(each.trackers, "the campaign"))
            elif shelf == REQUESTS:
                writes[shelf, key] = None
                upgrade.tell("Changes that wait for a GM are dropped", "/campaign requests")
            elif shelf == SCENES:
                writes[shelf, key] = _at_peace(each, upgrade)
            elif shelf == ENCOUNTERS:
                scene = _at_peace(each.scene, upgrade, each.name) or Scene()
                npcs = tuple([await carried(npc) for npc in each.npcs])
                writes[shelf, key] = each.but(npcs=npcs, scene=scene, fighters=())
    npcs_after = [each for each in writes.values() if isinstance(each, Filed)]
    for name in old.known_tables if old else ():
        if names.lookup(name, upgrade.new.known_tables) is None:
            for user in own_tables.naming(name, upgrade.new, npcs_after):
                upgrade.tell(f"The table {name} has gone, and is still named by", user)
    return Plan(upgrade.new, writes, _sections(world, upgrade, writes))


def _rehoused(upgrade: Upgrade, sheet: Filed) -> Filed:
    """Move money and experience into any meter or stat that the new rules have for them."""
    for holding in holdings.stranded(upgrade.new, sheet):
        play = Play(upgrade.new, RandomDice(0), {sheet.id: sheet})
        try:
            meters.credit(play, sheet, holding, getattr(sheet, holding.field))
        except Refusal:
            upgrade.tell(f"{holding.name} does not fit the new rules, and is kept", sheet.name)
        else:
            sheet = play[sheet.id].but(**{holding.field: 0})
    return sheet


def _at_peace(scene: Scene, upgrade: Upgrade, saved: str = "") -> Scene | None:
    """A scene without whatever was going on under the old rules; None if that leaves nothing.

    `saved` is the name of the encounter that holds it, if one does.
    """
    where = saved or "a channel"
    if (scene.fight or scene.prompts) and (saved or not upgrade.old):  # or else it is waited for
        upgrade.tell("A fight that was left open ends, and its sheets stay", where)
    clocks = upgrade.trackers(scene.trackers, where)
    left = scene.but(fight=None, prompts=(), queue=(), spent=(), intents=(), trackers=clocks)
    return None if left == Scene() else left


def _sections(world: World, upgrade: Upgrade, writes: dict[Place, Any]) -> list[Section]:
    rules, numbers = [Entry("", "The stored rules could not be read, and are replaced.")], []
    if old := upgrade.old:
        rules = [Entry(*each) for each in differences.of_rules(old.definition, upgrade)]
        for key, sheet in world.shelf(CHARACTERS).items():
            if text := differences.of_sheet(old, sheet, upgrade, writes[CHARACTERS, key]):
                numbers.append(Entry(sheet.name, text))
            if differences.left_behind(old, sheet, upgrade):
                upgrade.tell(_LEFT_BEHIND, sheet.name)
    told = [
        Entry("", f"{what}: {names.listed(who, most=5)}.") for what, who in upgrade.told.items()
    ]
    if old and (guess := differences.likely_renames(old, upgrade)):
        lines = ", ".join(f"{was}: {now}" for was, now in guess.items())
        told.insert(0, Entry("", f"If that is a new name, add to the file: renamed: {{{lines}}}"))
    parts = {
        "Rules": rules or [Entry("", "Only comments or layout differ.")],
        "Characters": numbers,
        "Take note": told,
    }
    return [Section(title, _few(entries)) for title, entries in parts.items() if entries]


def _few(entries: list[Entry]) -> list[Entry]:
    more = len(entries) - _MOST_LINES
    return entries if more <= 1 else [*entries[:_MOST_LINES], Entry("", f"And {more} more.")]
