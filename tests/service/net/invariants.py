"""What must hold after every step."""

from itertools import count

from pydantic import BaseModel

from bot.content import archives, writing
from bot.dice import DiceError
from bot.engine import prompts
from bot.engine.events import GMS
from bot.engine.model import Refusal
from bot.service.core import gallery, outcomes
from bot.service.core.caller import UNASKED, Caller
from bot.service.core.service import EVENTS
from bot.service.core.table import Table
from bot.service.core.world import (
    AGENDAS,
    BESTIARY,
    CHARACTERS,
    CLOCKS,
    ENCOUNTERS,
    MAPS,
    NOTES,
    NPCS,
    STASH,
)
from bot.service.play import actions
from bot.service.prep import exports, imports

_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'journal'"
_IDS = count(1)


class Broken(Exception):
    """`rule` names the invariant."""

    def __init__(self, rule, how):
        super().__init__(f"{rule}: {how}")
        self.rule = rule


def difference(one, other, path=""):
    """The first place where two values differ, in words."""
    if isinstance(one, list) and isinstance(other, list):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict):
        for key in {**one, **other}:
            if one.get(key) != other.get(key):
                return difference(one.get(key), other.get(key), f"{path} > {key}")
    return f"{path}\n    {one!r:.1500}\n  against\n    {other!r:.1500}"


def _plain(value):
    """Models as their fields, since an encounter is of one class when saved, another when read."""
    if isinstance(value, BaseModel):
        value = dict(value)
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, list | tuple) else value


def require_equal(rule, one, other):
    if one != other and (one := _plain(one)) != (other := _plain(other)):
        raise Broken(rule, difference(one, other))


async def held(client):
    """The campaigns as they are in memory."""
    return {
        world.id: {name: dict(shelf) for name, shelf in world.shelves.items()}
        for world in await client.worlds()
    }


async def state(client):
    """All that a refusal must leave alone, stored and in memory."""
    stored = {table: client.rows(f"SELECT * FROM {table}") for (table,) in client.rows(_TABLES)}
    journal = client.rows("SELECT interaction, author, undone, offer FROM journal")
    return stored | {"journal": journal, "held": await held(client)}


def a_blind_roll_tells_nothing(client, before, after):
    """It changes no document, and all that it logs is for the GMs, but for two fixed notices."""
    rule = "a blind roll can be told from what it left"
    # It counts as a person's act, whatever it shows.
    was, now = ({k: s | {AGENDAS: {}} for k, s in each["held"].items()} for each in (before, after))
    logged = {interaction for interaction, *_ in set(after["journal"]) - set(before["journal"])}
    if not any(
        interaction in UNASKED for interaction in logged
    ):  # or it woke the bot, which played
        require_equal(rule, was, now)
    for interaction in (each for each in logged if each not in UNASKED):
        ((events,),) = client.rows(f"SELECT events FROM journal WHERE interaction = {interaction}")
        for event in EVENTS.validate_json(events):
            notice = getattr(event, "text", "").endswith(("in secret.", "the GMs' to apply."))
            if event.audience != GMS and not notice:
                raise Broken(rule, event)


def fighters_have_slots(world):
    npcs = (s for at in world.scene_channels() for s in world.shelf(f"{NPCS}{at}").values())
    for sheet in (*world.shelf(CHARACTERS).values(), *npcs):
        fight = world.scene(sheet.scene).fight
        if sheet.fighting and not (fight and fight.slot_of(sheet.id)):
            raise Broken("a fighter has no slot in a live fight", sheet.name)


def prompts_have_a_way_out(world, dice):
    """Each is tried on a table that is thrown away, by whoever must answer it."""
    for channel in world.scene_channels():
        for prompt in world.scene(channel).prompts:
            sheets = world.sheets(channel)
            if not {prompt.who, prompt.source} <= sheets.keys():
                raise Broken("a prompt has no way out", f"one side of “{prompt.text}” is gone")
            user = sheets[prompt.who].owner or next(iter(world.gms), 0)
            caller, refusals = Caller(2**61, user, channel, world.guild), []
            for choice in prompts.choices(Table(world, caller, dice).play, prompt):
                table = Table(world, caller, dice)
                table.gm |= not user  # Manage Server can appoint one
                try:
                    actions.answer(table, prompt.id, choice)
                    outcomes.settle(table)
                    break
                except (Refusal, DiceError) as refusal:
                    refusals.append(f"{choice}: {refusal}")
            else:
                raise Broken("a prompt has no way out", f"“{prompt.text}” {refusals}")


def the_alarm_has_every_agenda(client, world):
    """The rows that wake the bot are the agendas' times, and no clock runs for what is over."""
    agendas = {int(key): agenda for key, agenda in world.shelf(AGENDAS).items()}
    rows = client.rows(f"SELECT channel, due FROM deadlines WHERE campaign = {world.id}")
    wanted = {at: agenda.due for at, agenda in agendas.items() if agenda.due is not None}
    require_equal("the deadlines are not the agendas'", wanted, dict(rows))
    for channel, agenda in agendas.items():
        scene = world.scene(channel)
        live = {scene.fight and scene.fight.turn, *(prompt.id for prompt in scene.prompts)}
        if not live >= agenda.deadlines.keys():
            raise Broken("a clock runs for what is over", agenda)


def abilities_wait_only_for_prompts(world):
    for scene in map(world.scene, world.scene_channels()):
        if scene.queue and not scene.prompts:
            raise Broken("an ability waits for nothing", scene.queue[0].does)


async def export_imports_again(world, here, abroad, home):
    """`abroad` is another service than `home`, with a store of its own."""

    async def fetch():
        return data

    there = next(_IDS)
    caller = Caller(there, 1, there, there, manages_server=True)
    try:
        data = writing.yaml(exports.whole(world, here))
        name = "export.yaml"
        if pictures := await home.gallery.fetch(gallery.in_use(world)):
            name, data = "export.zip", archives.packed(name, data, pictures)
        await imports.campaign(abroad, caller, imports.Upload(name, len(data), fetch))
    except Refusal as refusal:
        raise Broken("the export does not import", refusal) from None
    copy = (await abroad.table(caller)).world
    rule = "the export imports as something else"
    require_equal(rule, _campaign(world, here), _campaign(copy, there))
    saved = world.shelf(ENCOUNTERS)
    kept = {key: _encounter(e) for key, e in copy.shelf(ENCOUNTERS).items()}
    require_equal(
        rule, {k: _encounter(e) for k, e in saved.items()}, {k: kept.get(k) for k in saved}
    )
    others = [_scene(world, at) for at in world.scene_channels() if at != here]
    require_equal(rule, others, [scene for key, scene in kept.items() if key not in saved])


def _campaign(world, channel):
    """A character who fights elsewhere is listed by that scene, until it is loaded."""
    characters = world.shelf(CHARACTERS).items()
    return {
        "campaign": (world.campaign.name, world.campaign.system, world.campaign.rules),
        "pace": world.campaign.pace,
        "characters": {key: s.but(fighting=False, scene=None) for key, s in characters},
        "homebrew": world.homebrew,
        "stash": world.get(STASH),
        "clocks": world.get(CLOCKS),
        "notes": list(world.shelf(NOTES).values()),
        "game": world.game_file and world.game_file.source,
        "bestiary": dict(world.shelf(BESTIARY)),
        "scene": _scene(world, channel),
    }


def _scene(world, channel):
    fighters = (s.id for s in world.shelf(CHARACTERS).values() if s.fighting and s.scene == channel)
    npcs, grid = world.shelf(f"{NPCS}{channel}").values(), world.get((MAPS, str(channel)))
    return _portable(npcs, world.scene(channel), grid, fighters)


def _encounter(saved):
    return _portable(saved.npcs, saved.scene, saved.map, saved.fighters)


def _portable(npcs, scene, grid, fighters):
    """No file holds a channel's id, and a resumed fight takes new ids for its buttons."""
    return {
        "npcs": [sheet.but(scene=None) for sheet in npcs],
        "scene": scene.but(fight=scene.fight and scene.fight.but(id="", turn="")),
        "map": grid,
        "fighters": sorted(fighters),
    }
