"""Campaigns: starting one, its channels, its GMs and its house rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.content.games import Game, fetch
from bot.engine import holdings, names
from bot.engine.campaign import MAX_CHANNELS, MAX_GMS, MAX_PICTURE_BYTES, Campaign, GameMaster
from bot.engine.model import Refusal
from bot.engine.widgets import Entry, Section
from bot.service.core import breath, limits
from bot.service.core.caller import Caller, OutOfDate, Repeat
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Choice, Offer, Outcome, Page
from bot.service.core.world import BESTIARY, CAMPAIGN, ENCOUNTERS, GMS, World
from bot.service.play import money, pacing
from bot.service.prep import characters
from bot.service.show.rules import FULL, changed_rules, presets, settable
from bot.store import Conflict

MAX_CAMPAIGNS = 100  # in one server


async def in_server(service: Service, caller: Caller) -> dict[str, World]:
    ids = await service.store.campaigns_in(caller.guild or 0)
    worlds = [await service.ledger.peek(campaign) for campaign in ids]
    return {world.campaign.name: world for world in worlds if world}


async def _ids(service: Service, caller: Caller) -> dict[str, int]:
    """The server's campaigns by name. Only one whose name is damaged has to be loaded."""
    found = {}
    for campaign, body in (await service.store.documents_in(caller.guild or 0, *CAMPAIGN)).items():
        try:
            found[Campaign.model_validate_json(body or "").name] = campaign
        except ValueError:
            if world := await service.ledger.peek(campaign):
                found[world.campaign.name] = campaign
    return found


async def _named(service: Service, caller: Caller, name: str) -> World:
    hint = "Start one with /campaign start."
    campaign = names.find(name, await _ids(service, caller), "campaign in this server", hint)
    if world := await service.ledger.peek(campaign):
        return world
    raise OutOfDate(": that campaign is deleted")


def _adopt(table: Table) -> Table:
    """Let Manage Server stand in for the GMs of a campaign that has no channel left."""
    table.gm |= table.caller.manages_server and not table.world.channels
    return table


async def reach(service: Service, caller: Caller, name: str | None) -> Table:
    """A table to read from: this channel's, or that of the server's campaign with this name."""
    if name is None:
        return await service.table(caller)
    return _adopt(Table(await _named(service, caller, name), caller, service.dice))


async def _reach_by_id(service: Service, caller: Caller, campaign: int) -> Table:
    """A table to read from, of the campaign that a button names."""
    world = await service.ledger.peek(campaign)
    if world is None or world.guild != caller.guild:
        raise OutOfDate(": that campaign is deleted")
    return _adopt(Table(world, caller, service.dice))


async def require_free(service: Service, caller: Caller) -> int:
    """Refuse a channel that has a campaign, and return its server.

    A thread may have a campaign of its own, apart from its channel's.
    """
    if caller.guild is None:
        raise Refusal("A campaign lives in a server's channel. Invite the bot to one first.")
    if await service.store.has_seen(caller.interaction):
        raise Repeat
    if await service.store.campaign_of(caller.channel):
        raise Refusal(
            "This channel has a campaign already. See /campaign show, use another channel, "
            "or free this one with /campaign unlink or /campaign delete."
        )
    inherited = await service.ledger.campaign_at(caller)
    world = inherited and await service.ledger.peek(inherited)
    if world and str(caller.user) not in world.shelf(GMS) and not caller.manages_server:
        raise Refusal(
            f"This thread is part of {world.campaign.name}. Ask its GM, or use a channel."
        )
    if world and caller.channel in world.scene_channels():
        raise Refusal(f"This thread has a scene of {world.campaign.name}. Use a new thread.")
    return caller.guild


async def found(
    service: Service,
    caller: Caller,
    game: Game,
    campaign: Campaign,
    fill: Callable[[Table], None],
    renumber: bool,
) -> Outcome:
    """Make a campaign in this channel, with the caller as its GM. Nothing in it is played on."""
    guild = await require_free(service, caller)
    async with service.ledger.lock(guild):
        others = await _ids(service, caller)
        if len(others) >= MAX_CAMPAIGNS:
            raise Refusal(f"A server holds {MAX_CAMPAIGNS} campaigns. Use /campaign delete first.")
        if names.lookup(campaign.name, others) and not renumber:
            raise Refusal(
                f"This server has a campaign called {campaign.name}. Choose another name."
            )
        numbered = (f"{campaign.name[:70]} {n}" for n in range(2, MAX_CAMPAIGNS + 3))
        name = next(n for n in (campaign.name, *numbered) if not names.lookup(n, others))
        world, master = World(caller.interaction, guild, game), GameMaster(owner=caller.user)
        table = Table(world, caller, service.dice, campaign)
        table.gm = True
        table.writes |= {CAMPAIGN: campaign.but(name=name), (GMS, str(caller.user)): master}
        table.play.lead(f"{name} begins.")

        async def begin() -> Outcome:
            fill(table)
            breath.pause()
            return await service.commit(table, {}, founds=guild, links=caller.channel)

        try:
            return await breath.stepped(begin())
        except Conflict:
            await require_free(service, caller)
            raise


async def _named_game(service: Service, system: str) -> Game:
    """Reading every game takes a second, which an exact id spares."""
    await fetch(service.games, system)
    with suppress(KeyError):
        return service.games[system]
    await fetch(service.games)
    if (game := names.lookup(system, service.games)) is None:
        titles = {each.book.game.title: each for each in service.games.values()}
        game = names.find(system, {**service.games, **titles}, "game")
    return game


async def start(service: Service, caller: Caller, system: str, name: str | None = None) -> Outcome:
    game = await _named_game(service, system)
    return await begin(service, caller, game, name)


async def begin(
    service: Service,
    caller: Caller,
    game: Game,
    name: str | None,
    also: Callable[[Table], None] = lambda table: None,
) -> Outcome:
    """Make an empty campaign of a game, and offer the first steps."""
    about = game.book.game

    def welcome(table: Table) -> None:
        table.play.note("You are its GM." + f" The game is {about.title}." * bool(name))
        table.play.note("Players: pick a ready character below, or make your own from /sheet.")
        table.play.note("GM: add foes below or with /npc spawn, then start the fight.")
        foes = [Choice(name, name) for name in game.bestiary]
        table.offers += [characters.ready_menu(table), Offer("foe", (), foes), Offer("start-fight")]
        if game.full_rules:
            table.play.note(
                "GM: Full rules turns on all that we have added to the game. /rules marks it."
            )
            table.offers.append(Offer("full-rules"))
        also(table)

    campaign = Campaign(name=names.tidy(name or about.title), system=game.id)
    return await found(service, caller, game, campaign, welcome, renumber=name is None)


def _in_parent(caller: Caller) -> Caller:
    if caller.parent is None:
        raise Refusal("This is not a thread or a forum post. Leave out parent.")
    return replace(caller, channel=caller.parent, parent=None)


async def link(service: Service, caller: Caller, name: str, parent: bool = False) -> Outcome:
    """Add a channel to a campaign.

    Nothing can be typed in a forum itself, so `parent` links one from any of its posts.
    """
    caller = _in_parent(caller) if parent else caller
    await require_free(service, caller)
    world = await _named(service, caller, name)

    async def run(table: Table) -> Outcome:
        _adopt(table).require_gm("add a channel to this campaign")
        await require_free(service, caller)
        if len(table.world.channels) >= MAX_CHANNELS:
            raise Refusal(f"A campaign has at most {MAX_CHANNELS} channels. Threads need no link.")
        table.play.lead(
            f"This {'whole ' * parent}channel is now part of {table.world.campaign.name}."
        )
        return await service.commit(table, links=caller.channel)

    return await service.locked(caller, run, world.id)


async def unlink(service: Service, caller: Caller, parent: bool = False) -> Outcome:
    """Take a channel out of its campaign.

    Its NPCs, map and log stay in the campaign, in case it is linked again.
    """
    caller = _in_parent(caller) if parent else caller

    async def run(table: Table) -> Outcome:
        world, name = table.world, table.world.campaign.name
        _require_steward(table, "take a channel out of a campaign")
        if caller.parent in world.channels:
            raise Refusal(
                f"This thread is part of {name} through its channel. "
                "Add parent:True to take out the whole channel."
            )
        if len(world.channels) == 1:
            raise Refusal(
                f"This is the only channel of {name}. "
                "Use /campaign link in another first, or /campaign delete."
            )
        # Which channel a thread is in is not stored, so any thread may be one of this channel's.
        others = set(world.channels) - {caller.channel}
        if any(world.scene(at).fight for at in world.scene_channels() if at not in others):
            raise Refusal(
                "A fight is running here, or in one of the campaign's threads. "
                "Use /combat end there first."
            )
        table.play.lead(f"This {'whole ' * parent}channel is no longer part of {name}.")
        table.play.note("/campaign link brings it back as it was.")
        return await service.commit(table, unlinks=caller.channel)

    return await service.locked(caller, run)


def show(table: Table, pictures: int = 0) -> Page:
    """Describe the campaign. `pictures` is the bytes that the campaign's take."""
    world, about = table.world, table.game.book.game
    facts = [
        Entry("Game", f"{about.title}, by {about.author}"),
        Entry("GMs", "" if world.gms else "none: use /campaign gm", world.gms),
        Entry("Channels", f"{len(world.channels)}, with their threads"),
        Entry("Characters", names.listed(characters.all_characters(table), most=30) or "none yet"),
    ]
    if world.campaign.pace:
        facts.append(Entry("Pace", " ".join(pacing.describe(world.campaign.pace))))
    if table.gm:
        facts.append(Entry("Own stat blocks", str(len(world.shelf(BESTIARY)))))
        facts.append(Entry("Saved encounters", str(len(world.shelf(ENCOUNTERS)))))
        if pictures:
            share = f"{limits.written(pictures)} of {limits.written(MAX_PICTURE_BYTES)}"
            facts.append(Entry("Pictures", share))
        if world.unreadable:
            lost = f"{len(world.unreadable)}: /campaign export names them"
            facts.append(Entry("Unreadable records", lost))
    sections = [
        Section("", facts),
        Section("House rules", changed_rules(table.game, world.campaign.rules)),
    ]
    return Page(world.campaign.name, sections)


async def show_in_full(service: Service, caller: Caller) -> Page:
    table = await service.table(caller)
    return show(table, await service.gallery.held(table.world) if table.gm else 0)


def _require_steward(table: Table, doing: str) -> None:
    if not table.caller.manages_server:
        table.require_gm(f"{doing} (or a member with Manage Server)")


def appoint(table: Table, user: int, remove: bool = False) -> None:
    _require_steward(table, "appoint GMs")
    gms = table.world.gms
    if (user in gms) != remove:
        raise Refusal(f"They are {'not' if remove else 'already'} a GM here. See /campaign show.")
    if remove and len(gms) == 1:
        raise Refusal("A campaign needs a GM. Appoint another before removing the last.")
    if not remove and len(gms) >= MAX_GMS:
        raise Refusal(f"A campaign has at most {MAX_GMS} GMs. Remove one first.")
    table.writes[GMS, str(user)] = None if remove else GameMaster(owner=user)
    table.play.lead("A GM steps down." if remove else "The campaign has a new GM.")
    table.people = (user,)


def set_rule(table: Table, name: str, value: str) -> None:
    """Set a house rule.

    A preset such as `as-written` sets several, and turning it off gives them their defaults.
    """
    table.require_gm("change house rules")
    game = table.game
    known = {key: rule for rule in settable(game) for key in (rule.key, *rule.aliases)}
    rule = names.find(name, known, "house rule", "" if known else "This game has none to change.")
    chosen, group = rule.read(value), presets(game).get(rule.key)
    wanted = {rule.key: chosen} if group is None else group
    if group is not None and not chosen:
        wanted = {key: game.default_rules[key] for key in group}
    campaign = table.world.campaign
    rules = {
        key: v for key, v in (campaign.rules | wanted).items() if v != game.default_rules.get(key)
    }
    table.writes[CAMPAIGN] = campaign.but(rules=rules)
    table.game = table.play.game = game.under(rules)
    table.play.rules |= wanted
    for sheet in list(table.play.sheets.values()):  # so that what the rule gives them takes hold
        table.play.changed.setdefault(sheet.id, sheet)
    table.play.lead(f"House rule {rule.key} is now {rule.kind.write(chosen)}.")
    table.play.note(f"{rule.help}.")
    if rule is holdings.CURRENCY:
        money.require_currency(table)
    if group == {}:
        table.play.note("This game has no such rule, so nothing changes.")
    for key in group or ():
        table.play.note(f"{key} = {known[key].kind.write(wanted[key])}: {known[key].help}.")


def play_in_full(table: Table) -> None:
    set_rule(table, FULL.key, "on")


def ask_to_delete(table: Table) -> Page:
    _require_steward(table, "delete a campaign")
    warning = Entry(
        "",
        "Its characters, bestiary, fights and log go for good, in every channel. "
        "This cannot be undone. /campaign export keeps a copy.",
    )
    offers = [Offer("delete-campaign", (table.world.id,)), Offer("cancel")]
    return Page(f"Delete {table.world.campaign.name}?", [Section("", [warning])], offers=offers)


async def ask_to_delete_named(service: Service, caller: Caller, name: str | None = None) -> Page:
    return ask_to_delete(await reach(service, caller, name))


async def delete(service: Service, caller: Caller, campaign: int) -> Page:
    async def run(table: Table) -> Page:
        _require_steward(table, "delete a campaign")
        boards = {c: await service.store.board(campaign, c) for c in table.world.scene_channels()}
        await service.store.delete_campaign(campaign)
        service.ledger.forget(campaign, gone=True)
        for channel, board in boards.items():
            if board.message:
                service.on_abandon(channel, board.message)
        return Page(f"{table.world.campaign.name} is deleted.", private=False)

    await _reach_by_id(service, caller, campaign)
    return await service.locked(caller, run, campaign)


async def suggest_games(service: Service, caller: Caller, typed: str) -> list[str]:
    await fetch(service.games)
    return names.suggest(typed, service.games)


async def suggest_names(service: Service, caller: Caller, typed: str) -> list[str]:
    return names.suggest(typed, await _ids(service, caller))
