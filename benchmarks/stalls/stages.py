"""Builds the campaigns and files that the scripts are played on, each at its stated limits."""

import random
from itertools import count, cycle

from benchmarks.spreadsheets import bestiary_file, roll_table
from bot.demo.server import GM, id_of
from bot.engine import campaign as most
from bot.engine import names, prompts, turns
from bot.engine.book import MAX_DEFINED, MAX_ROWS, Homebrew, RandomTable
from bot.engine.map import building
from bot.engine.map.grid import MAX_SIDE
from bot.engine.model import MAX_TEXT
from bot.engine.scene import MAX_COMBATANTS
from bot.service.core.caller import Caller
from bot.service.core.world import BESTIARY, ENCOUNTERS, NOTES
from bot.service.play import checks, combat, fog, maps
from bot.service.play.rolls import MAX_MACROS
from bot.service.prep import abilities, campaigns, characters, npcs
from bot.service.show.journal import MAX_DOWNLOAD
from tests.support import vtt_files
from tests.support.pictures import noise

HEROES = 50
FOES = MAX_COMBATANTS - HEROES
CAMPAIGNS, CROWDED_CHECKS = 8, 1_000
PROSE = ("The *ferry* at Ash Ford runs only by night. " * 100)[:MAX_TEXT].strip()
KITS = {
    "Party": {"Resolve": "always, allies within 2: +1 on checks", "Knit": "start of turn: heal 1"},
    "Enemies": {
        "Dread": "always, foes within 2: -1 on checks",
        "Thorns": "when hit, melee, attacker: 1 raw damage",
        "Last Word": "when it falls, foes within 1: 1 raw damage",
    },
    "Party, Enemies": {"Quake": "action, everyone within 100: 1 raw damage"},
}

_interactions = count(2**59)


def caller(user=GM, channel="table"):
    where = id_of("channel", channel), id_of("server", "")
    return Caller(next(_interactions), id_of("user", user), *where, name=user)


def _dungeon(table):
    """Build rooms of ten by ten with doors and pillars, and a hall in the first thirty by thirty.

    The NPCs and four characters stand in the hall, and each other character in a room of their own.
    """
    grid, chance = table.play.grid, random.Random(1)
    for layer, turn in (("east", 1), ("south", -1)):
        edges = [(a, b) for a in range(9, 99, 10) for b in range(100) if a > 20 or b >= 30]
        for sign, places in (("#", (0, 1, 2, 3, 5, 6, 8, 9)), ("D", (7,))):
            spots = (building.Spot(layer, at[::turn]) for at in edges if at[1] % 10 in places)
            grid = building.drawn(grid, spots, sign)
    squares = [(x, y) for x in range(2, 100, 2) for y in range(32, 100, 2)]
    for sign in "#~+":
        grid = grid.painted(set(chance.sample(squares, 100)), sign)
    sheets = table.play.sheets.values()
    rooms = [(x, y) for y in range(35, 100, 10) for x in range(5, 100, 10)]
    party = [(4, y) for y in range(5, 13, 2)] + rooms
    ranks = [(x, y) for x in range(5, 15) for y in range(5, 25)]
    tokens = dict(zip((s.id for s in sheets if not s.npc), party, strict=False))
    tokens |= zip((s.id for s in sheets if s.npc), ranks, strict=True)
    table.play.grid = grid.but(tokens=tokens)


def _party(table, first, last):
    """Copy the first character, for a player each."""
    hero = table.find("Hero 1").but(fighting=False, scene=None, conditions=())
    for number in range(first, last + 1):
        owner = id_of("user", f"player {number}")
        table.play.put(hero.but(id=table.play.new_id(), name=f"Hero {number}", owner=owner))


async def fight(service, game):
    """Start a fight of 250 with abilities, under full rules, on the largest map under fog."""
    change, demo = service.change, game.book.game.demo
    await campaigns.start(service, caller(), game.id, "Saga")
    if game.full_rules:
        await change(caller(), campaigns.play_in_full)
    await change(caller("ana"), characters.create, "Hero 1", ready=next(iter(game.ready)))
    await change(caller(), _party, 2, HEROES)

    def foe(table):
        block = game.bestiary[demo.npcs[0].name]
        table.writes[BESTIARY, "foe"] = block.but(name="Foe")

    await change(caller(), foe)
    await change(caller(), npcs.spawn, "Foe", FOES)
    for team, kit in KITS.items():
        for name, does in kit.items():
            await change(caller(), abilities.add, name, does, team)
    await change(caller(), maps.new, MAX_SIDE, MAX_SIDE)
    await change(caller(), _dungeon)
    await change(caller(), fog.change, "on")
    await change(caller(), combat.start)


def pass_to(table, name):
    """Pass turns until this combatant is up."""
    play = table.play
    for _ in range(MAX_COMBATANTS):
        while prompt := next(iter(prompts.waiting(play)), None):
            choices = prompts.choices(play, prompt)
            prompts.answer(play, prompt, prompts.best_choice(play, prompt, choices))
        if any(sheet.name == name for sheet in turns.up(table.play)):
            return
        combat.next_turn(table)
        turns.settle(table.play)


def tell_apart(table):
    for sheet in [sheet for sheet in table.play.sheets.values() if sheet.npc]:
        table.play.change(sheet, name=f"{names.code(sheet.id)} the Foe", stem="")


def _shelves(table):
    """Fill all that a campaign keeps, but for a few places that the scripts take."""
    game, chance, spare = table.game, random.Random(1), 10
    own = range(MAX_DEFINED - spare)
    rows = tuple(f"{n}. Trinket {n}" for n in range(1, MAX_ROWS + 1))
    tables = {f"Omen {n}": RandomTable(dice="1d20", rows=rows[:20]) for n in own}
    table.define(
        Homebrew(
            abilities={f"Knack {n}": f"start of turn: heal {n + 1}" for n in own},
            conditions={f"hex {n}": f"start of turn: {n + 1} raw damage" for n in own},
            gear=tuple({"name": f"Vial {n}", "does": f"consumed: heal {n + 1}"} for n in own),
            tables=tables | {"Hoard": RandomTable(dice=f"1d{MAX_ROWS}", rows=rows)},
        )
    )
    numbers = chance.sample(range(most.MAX_BESTIARY), most.MAX_BESTIARY - spare)
    for number, block in zip(numbers, cycle(game.bestiary.values())):
        name = f"{block.name} {number}"
        table.writes[BESTIARY, names.fold(name)] = block.but(name=name)
    foes = [s.but(fighting=False, fogged=False) for s in table.play.sheets.values() if s.npc]
    for n in range(most.MAX_ENCOUNTERS - spare):
        saved = most.Encounter[game.sheet_type](name=f"Ambush {n}", npcs=tuple(foes[:5]))
        table.writes[ENCOUNTERS, f"ambush {n}"] = saved
    for n in range(most.MAX_NOTES - spare):
        note = most.Handout(
            name=f"Clue {n}", text=PROSE[: 400 if n else None], owner=table.caller.user
        )
        table.writes[NOTES, f"clue {n}"] = note
    _party(table, HEROES + 1, most.MAX_CHARACTERS - spare)


async def _repeat_last_entry(service, times):
    campaign = (await service.table(caller())).world
    last = await service.store.entries(campaign.id, caller().channel, 2**62, 1)
    columns = "channel, author, author_name, at, events"
    copy = (
        f"INSERT INTO journal (campaign, revision, interaction, {columns})"
        f" SELECT campaign, $3, $4, {columns} FROM journal WHERE campaign = $1 AND revision = $2"
    )
    numbers = range(campaign.revision + 1, campaign.revision + times)
    copies = [(copy, (campaign.id, last[0].revision, n, next(_interactions))) for n in numbers]
    await service.store.database.write(copies)
    service.ledger.forget(campaign.id)


async def library(service):
    """Add full shelves and a long log to the fight's campaign, and seven like it to its server."""
    table = await service.table(caller())
    await checks.check(service, caller("ana"), first_trait(table))
    await _repeat_last_entry(service, MAX_DOWNLOAD)
    await checks.check(service, caller(), first_trait(table), actor="Party, Enemies")
    await _repeat_last_entry(service, CROWDED_CHECKS)
    await service.change(caller(), _shelves)
    for number in range(MAX_MACROS - 1):
        await service.store.save_macro(
            caller("ana").user, f"m{number}", f"M{number}", "1d6+" * 124 + "1"
        )
    for number in range(2, CAMPAIGNS + 1):
        other = caller(channel=f"table {number}")
        await campaigns.start(service, other, table.game.id, f"Tale {number}")
        copy = (
            "INSERT INTO documents SELECT $1, shelf, key, 1, version, owner, body FROM documents"
            " WHERE campaign = $2 AND shelf IN ('bestiary', 'encounter', 'note', 'homebrew')"
        )
        await service.store.database.write([(copy, (other.interaction, table.world.id))])
        service.ledger.forget(other.interaction)


def first_trait(table):
    return next(iter(table.game.traits(table.find("Hero 1")).values()))


def documents(world):
    return {
        (name, key): each for name, shelf in world.shelves.items() for key, each in shelf.items()
    }


async def put_back(service, kept):
    """Give the fight's campaign these documents again."""

    async def run(table):
        table.writes = dict.fromkeys(documents(table.world)) | kept
        if table.changes():
            await service.commit(table, {}, restores=True)

    await service.locked(caller(), run)


def _cave(_):
    walls = [[(x, y), (x + 1, y + 1)] for x in range(0, 99, 2) for y in range(0, 99, 3)]
    return vtt_files.vtt((MAX_SIDE, MAX_SIDE), walls)


def _lines(header, row, number):
    return lambda _: "\n".join([header, *(row.format(n) for n in range(number))]).encode()


# What makes each file that a script attaches, from the game. Others are the bot's own exports.
FILES = {
    "foes.csv": lambda game: bestiary_file(game, most.MAX_BESTIARY, "csv"),
    "bare.csv": _lines("Rat,3,grey", "Rat {},3,grey", 4_000),
    "odd.csv": _lines("Name;Gewicht", "Ratte {};0,5", 4_000),
    "gear.csv": _lines("name,does", "Flask {},consumed: heal 1", MAX_DEFINED),
    "finds.json": lambda _: roll_table(MAX_ROWS),
    "cave.uvtt": _cave,
    "art.png": lambda _: noise(1, (1_000, 1_000)),
}
