"""What autocomplete offers. `options` holds whatever else has been typed so far."""

from collections.abc import Callable, Iterable, Mapping

from bot.content.games import Game
from bot.engine import actions as engine_actions
from bot.engine import groups, holdings, names, prompts, random_tables
from bot.engine.abilities import grammar
from bot.engine.abilities.vocabulary import Holder
from bot.engine.map.grid import TERRAIN
from bot.engine.options import Options
from bot.engine.sheet import BYSTANDERS, ENEMIES, PARTY, Sheet
from bot.engine.trackers import FIGHT
from bot.service.core import clocks, scenes, stash, vocabulary
from bot.service.core.table import Table
from bot.service.core.views import Explained as Explained
from bot.service.core.world import BESTIARY, ENCOUNTERS
from bot.service.play import conditions
from bot.service.prep import abilities as giving
from bot.service.prep import characters, definitions, notes
from bot.service.prep import encounters as prepared
from bot.service.show import abilities as shown
from bot.service.show import examples, rules, sheets

_LONGEST = 100  # characters in a choice

Typed = Mapping[str, str]
Suggest = Callable[[Table, str, Typed], list[str]]
Source = Callable[[Table, Typed], Iterable[str]]


def one_of(source: Source) -> Suggest:
    return lambda table, typed, options: names.suggest(typed, source(table, options))


def several_of(source: Source) -> Suggest:
    def suggest(table: Table, typed: str, options: Typed) -> list[str]:
        *done, last = (part.strip() for part in typed.split(","))
        left = (name for name in source(table, options) if name not in done)
        return [", ".join([*done, name]) for name in names.suggest(last, left)]

    return suggest


def keys_of(source: Callable[[Table, Typed], Options]) -> Suggest:
    return lambda table, typed, options: source(table, options).complete(typed)


def _actor(table: Table, options: Typed) -> Sheet:
    return table.actors(options.get("actor"))[0]


def _subject(table: Table, options: Typed) -> Sheet:
    return table.group(options["target"])[0] if "target" in options else table.character()


def _with_teams(found: list[Sheet]) -> list[str]:
    kinds = (f"all {kind}" for kind, kin in groups.kinds(found).items() if len(kin) > 1)
    return list(dict.fromkeys([*(s.name for s in found), *(s.team for s in found), *kinds]))


def _everyone(table: Table) -> list[Sheet]:
    """Those in the fight first, and among them the caller's likely foes."""
    mine = {sheet.team for sheet in table.own()} or {ENEMIES if table.gm else PARTY}
    play, game = table.play, table.game
    visible = table.visible().values()
    return sorted(visible, key=lambda s: (not play.in_fight(s), game.fallen(s), s.team in mine))


def _meters(table: Table, options: Typed) -> list[str]:
    target = names.fold(options.get("target", ""))
    if target in clocks.PLACES or (table.gm and not target):
        places = [target] if target else clocks.PLACES
        return [name for place in places for name in clocks.seen(table, place, table.viewer)]
    sheet = _subject(table, options)
    return [meter.name for meter in table.game.all_meters(sheet)] * table.viewer.reads(sheet)


def _carried(table: Table, options: Typed) -> list[str]:
    name = options.get("source") or options.get("actor")
    sheet = stash.find(table, name) if name else table.character()
    known = table.viewer.reads(sheet) or table.game.fallen(sheet)
    return [item.name for item in sheet.items] * known


def _awards(table: Table, options: Typed) -> list[str]:
    return ["xp 100", f"{holdings.label(table.game, holdings.MONEY).lower()} 50", *table.game.gear]


def _reactions(table: Table, options: Typed) -> Iterable[str]:
    play = table.play
    mine = (prompt for prompt in prompts.waiting(play) if table.controls(play[prompt.who]))
    return dict.fromkeys(choice for p in mine for choice in prompts.choices(play, p))


def _durations(table: Table, options: Typed) -> list[str]:
    turns = [f"until {edge} of {name}" for name in table.visible() for edge in ("start", "end")]
    spoken = ["1d4 rounds", "until rest", "until end of fight", conditions.saved(table)]
    return ["1 round", "2 rounds", "3 rounds", *spoken, *turns]


def _does(holder: Holder, starters: Callable[[Game], Iterable[str]]) -> Suggest:
    """The text as it is typed, since a choice replaces it, and then with each next word."""

    def suggest(table: Table, typed: str, options: Typed) -> list[str]:
        if len(typed) > _LONGEST:
            return []
        words = vocabulary.words(table, holder, options.get("name", "").strip())
        first = [typed.strip()] if typed.strip() else starters(table.game)
        return list(dict.fromkeys([*first, *grammar.complete(typed, words)]))

    return suggest


def _takers(table: Table, options: Typed) -> list[str]:
    if not table.gm:
        return [sheet.name for sheet in table.own() if not sheet.npc]
    blocks = (name + giving.BLOCK for name in sheets.bestiary(table))
    return [*_with_teams(_everyone(table)), *blocks]


def _removable(table: Table, options: Typed) -> Iterable[str]:
    if bearers := giving.takers(table, options.get("target")):
        return dict.fromkeys(name for sheet in bearers for name in sheet.does)
    here = (name for sheet in table.play.sheets.values() for name in sheet.does)
    return dict.fromkeys([*definitions.removable(table), *here])


def actions(table: Table, typed: str, options: Typed) -> list[str]:
    """An ability comes with its uses left, and what it does."""
    known = engine_actions.actions(table.play, _actor(table, options))
    found = (known[name] for name in names.suggest(typed, known))
    return [Explained(each.name, each.help) if each.run else each.name for each in found]


def _variants(table: Table, options: Typed) -> list[str]:
    known = table.game.variants(names.find(options.get("name", ""), sheets.bestiary(table), ""))
    return ["random", *known] if known else []


def house_rules(table: Table, typed: str, options: Typed) -> list[str]:
    """Each with its present value and its meaning, which is searched too."""
    known = {rule.key: rule for rule in rules.settable(table.game)}
    meant = (key for key, rule in known.items() if names.fold(typed) in names.fold(rule.help))
    return [
        Explained(
            key, f"{rules.present(table.game, known[key], table.play.rules)} · {known[key].help}"
        )
        for key in dict.fromkeys([*names.suggest(typed, known), *meant])
    ]


def rule_values(table: Table, typed: str, options: Typed) -> list[str]:
    rule = names.find(options.get("name", ""), {r.key: r for r in rules.settable(table.game)}, "")
    usual = {"default": rule.default, "as written": rule.as_written, "full rules": rule.in_full}
    marks = {why: rule.kind.write(value) for why, value in usual.items() if value is not None}
    marks["now"] = rules.present(table.game, rule, table.play.rules)
    values = [value for value in (*marks.values(), *rule.kind.examples) if value != "partly on"]
    whys = {
        v: ", ".join(why for why in marks if marks[why] == v) for v in names.suggest(typed, values)
    }
    return [Explained(value, why) if why else value for value, why in whys.items()]


def _roll_options(table: Table, options: Typed) -> Options:
    playing = "actor" in options or any(sheet.active for sheet in table.own())
    return table.game.roll_options(_actor(table, options) if playing else None)


def _traits(table: Table, options: Typed) -> Iterable[str]:
    asking = table.gm and "actor" not in options
    sheet = next(iter(table.game.ready.values())) if asking else _actor(table, options)
    return dict.fromkeys(table.game.traits(sheet).values())


def difficulties(table: Table, typed: str, options: Typed) -> list[str]:
    """The game's named ones; or a number, beside what it means in this game."""
    game, number = table.game, typed.strip()
    if game.difficulties and not number.lstrip("+-").isdigit():
        return names.suggest(typed, game.difficulties)
    game.read_difficulty(number or None)
    return [
        Explained(n, game.difficulty_help)
        for n in ([number] if number else game.usual_difficulties)
    ]


targets = several_of(lambda table, _: _with_teams(_everyone(table)))
someone = one_of(lambda table, _: (sheet.name for sheet in _everyone(table)))
actors = several_of(lambda t, _: _with_teams([s for s in _everyone(t) if t.controls(s)]))
actor = one_of(lambda table, _: (s.name for s in _everyone(table) if table.controls(s)))
npcs = several_of(lambda table, _: _with_teams([s for s in _everyone(table) if s.npc]))
editable = several_of(
    lambda t, _: [
        *_with_teams([s for s in _everyone(t) if s.npc]),
        *(block.name + giving.BLOCK for block in t.world.shelf(BESTIARY).values() if t.gm),
    ]
)
own_characters = one_of(
    lambda t, _: (name for name, s in characters.all_characters(t).items() if t.controls(s))
)
any_sheet = one_of(lambda t, _: dict.fromkeys([*t.visible(), stash.name(t), *sheets.bestiary(t)]))
holders = one_of(lambda t, _: [*(sheet.name for sheet in _everyone(t)), stash.name(t)])
own_holders = one_of(lambda t, _: [*(s.name for s in _everyone(t) if t.controls(s)), stash.name(t)])
awardees = several_of(lambda t, _: [*_with_teams(_everyone(t)), stash.name(t)])
awards = several_of(_awards)
stat_blocks = one_of(lambda table, _: sheets.bestiary(table))
sitters = one_of(
    lambda t, _: dict.fromkeys(
        [*(s.name for s in _everyone(t) if s.npc and t.controls(s)), *[*sheets.bestiary(t)] * t.gm]
    )
)
ready = one_of(lambda table, _: table.game.ready)
teams = one_of(
    lambda t, _: dict.fromkeys([ENEMIES, PARTY, BYSTANDERS, *(s.team for s in _everyone(t))])
)
variants = one_of(_variants)
traits = one_of(_traits)
weapons = one_of(lambda table, options: table.game.weapons(_actor(table, options)))
abilities = one_of(lambda table, _: shown.defined(table))
explainable = one_of(lambda table, _: shown.explainable(table))
removable = one_of(_removable)
takers = several_of(_takers)
ability_does = _does("sheet", lambda game: examples.sentences(game).values())
condition_does = _does("condition", examples.of_conditions)
item_does = _does("item", examples.of_items)
reactions = one_of(_reactions)
damage_types = one_of(lambda table, _: table.game.damage_types)
resets = several_of(lambda table, _: [*table.game.rests, FIGHT])
places = one_of(lambda table, _: clocks.PLACES * table.gm)
note_titles = one_of(lambda table, _: notes.known(table))
rests = one_of(lambda table, _: table.game.rests)
meters = one_of(_meters)
tracker_holders = one_of(
    lambda t, _: [*clocks.PLACES * t.gm, *(s.name for s in _everyone(t) if t.controls(s))]
)
known_conditions = one_of(lambda table, _: table.game.known_conditions)
held_conditions = one_of(
    lambda t, options: (c.name for c in scenes.known_conditions(_subject(t, options), t.viewer))
)
durations = one_of(_durations)
gear = several_of(lambda table, _: table.game.gear)
one_gear = one_of(lambda table, _: table.game.gear)
carried = one_of(_carried)
several_carried = several_of(_carried)
stats = keys_of(lambda table, _: table.game.stat_options)
item_stats = keys_of(lambda table, _: table.game.item_options)
modifiers = keys_of(_roll_options)
condition_modifiers = keys_of(lambda table, _: table.game.condition_options)
damage_modifiers = keys_of(lambda table, _: table.game.damage_options)
initiative_modifiers = keys_of(lambda table, _: table.game.initiative_options)
move_modifiers = keys_of(lambda table, _: table.game.move_options)
terrain = one_of(lambda table, _: TERRAIN)
tables = one_of(lambda table, _: random_tables.open_to(table.game.known_tables, table.gm))
own_tables = one_of(lambda table, _: table.world.homebrew.tables if table.gm else ())
rule_topics = one_of(lambda table, _: rules.subjects(table))
own_blocks = one_of(lambda t, _: (block.name for block in t.world.shelf(BESTIARY).values() if t.gm))
loadable = one_of(lambda table, _: prepared.loadable(table))
encounters = one_of(lambda t, _: (kept.name for kept in t.world.shelf(ENCOUNTERS).values() if t.gm))
