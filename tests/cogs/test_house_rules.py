"""Setting house rules one at a time and by preset, and loading a game's own encounters."""

import pytest

from bot.content import games
from bot.service.show import rules
from tests.support.games import every_game


async def start(chat, package):
    game = games.shipped_game(package)
    return game, await chat.ok(f"gm: /campaign start system:{game.id}")


async def changed(chat):
    (campaign,) = await chat.service.store.campaigns_in(chat.server.guild.id)
    return (await chat.service.ledger.peek(campaign)).campaign.rules


def unlike_defaults(game, values):
    return {key: value for key, value in values.items() if value != game.default_rules[key]}


@every_game
async def test_as_written_sets_every_ruling_that_overrides_the_author(chat, package):
    game, _ = await start(chat, package)
    written = {r.key: r.as_written for r in game.house_rules if r.as_written is not None}
    await chat.ok("gm: /campaign rule name:as-written value:on")
    assert await changed(chat) == unlike_defaults(game, written)
    await chat.ok("gm: /campaign rule name:as-written value:off")
    assert await changed(chat) == {}


@every_game
async def test_one_button_turns_on_the_full_rules_and_only_for_a_gm(chat, package):
    game, welcome = await start(chat, package)
    assert await changed(chat) == {}
    assert ("[Full rules]" in welcome) == bool(game.full_rules)
    if game.full_rules:
        await chat.refused("ana: [Full rules]")
        await chat.ok("gm: [Full rules]")
        assert await changed(chat) == unlike_defaults(game, game.full_rules)
        assert "full-rules = on" in await chat.ok("ana: /campaign show")
        await chat.ok("gm: /undo")
        assert await changed(chat) == {}


@every_game
@pytest.mark.some_games
async def test_autocomplete_gives_each_rule_its_meaning_and_present_value(chat, package):
    game, _ = await start(chat, package)
    await chat.ok("gm: /campaign rule name:bestiary value:gm")
    member = chat.server.member("gm")
    for rule in rules.settable(game):
        found = await member.autocomplete(chat.channel, "campaign rule", "name", rule.key)
        label = next(choice["name"] for choice in found if choice["value"] == rule.key)
        assert rule.help[:30] in label
        assert rule.key != "bestiary" or label.startswith("bestiary · gm · ")


@every_game
async def test_each_of_a_games_encounters_loads_and_starts(chat, package):
    game, _ = await start(chat, package)
    await chat.ok(f'ana: /character create ready:"{game.demo_party[0]}"')
    names = [ready.name for ready in game.book.encounters]
    assert await chat.suggest("gm", "encounter load", "name") == names
    assert await chat.suggest("ana", "encounter load", "name") == []
    for ready in game.book.encounters:
        shown = await chat.ok(f'gm: /encounter load name:"{ready.name}"')
        assert all(spawn.name in shown for spawn in ready.npcs)
        assert shown.count("Players can read") <= 1
        assert "Round 1" in await chat.ok("gm: /combat start")
        await chat.ok("gm: /undo\ngm: /undo")
