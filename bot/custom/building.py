"""Makes a game of a definition: checks its rules, and makes its gear and sheets by them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from bot.custom import keys, naming
from bot.custom.checking import Checker
from bot.custom.definition import Block, Definition, NamedCheck, Thing
from bot.custom.game import FileGame
from bot.custom.naming import Finding, Path
from bot.custom.running import NONE
from bot.custom.sheet import Filed, Gear
from bot.engine import edits, inventory, names, table_rows
from bot.engine.abilities import boosts
from bot.engine.book import About, Book, Demo, Homebrew, Rule, Spawn
from bot.engine.model import Refusal


def build(defined: Definition, source: str) -> tuple[FileGame, list[Finding]]:
    """Make a game, and list its mistakes. It can be played only if there are none."""
    about = defined.game
    slug = "-".join(re.findall(r"[a-z0-9]+", names.fold(about.title)))[:32] or "game"
    defined = defined.but(
        game=about.but(id=about.id or slug),
        characters=defined.characters or {"Hero": Block(notes="Has every default.")},
        bestiary=defined.bestiary or {"Foe": Block()},
        checks=_written_out(defined.checks),
    )
    game = FileGame(_book(defined), defined, source)
    checker = Checker(game)
    checker.found += naming.findings(defined)
    checker.everything()
    book = game.book.but(
        conditions={
            name.lower(): does
            for name, rule in defined.conditions.items()
            if (does := checker.ability(("conditions", name, "does"), rule.does, "condition"))
        },
        abilities={n: checker.ability(("abilities", n), t) for n, t in defined.abilities.items()},
    )
    gear = {n: _gear(checker, ("gear", n), n, thing) for n, thing in defined.gear.items()}
    game.furnish(book, gear)
    game.bestiary = sheets(checker, ("bestiary",), defined.bestiary, npc=True)
    game.ready = sheets(checker, ("characters",), defined.characters, npc=False)
    _references(checker)
    game.furnish(book, gear)  # its language now knows the names on those sheets
    game.forget()
    return game, _once_each(checker.found)


def _once_each(found: list[Finding]) -> list[Finding]:
    """Drop repeats, which come of checking a shared rule once for each roll that has it."""
    first: dict[tuple[Path, str], Finding] = {}
    for path, text in found:
        first.setdefault((path, text.partition(". ")[0]), (path, text))
    return list(first.values())


def _written_out(checks: Mapping[str, NamedCheck]) -> dict[str, NamedCheck]:
    """Give each named check the keys of the one that it is `like`."""
    found: dict[str, NamedCheck] = {}
    for name, rule in checks.items():
        model = names.lookup(rule.like, found) or rule
        own = {key: getattr(rule, key) for key in (*rule.model_fields_set, "aliases")}
        found[name] = model.but(**own)
    return found


@lru_cache(maxsize=16)
def _built(defined: "_BySource") -> FileGame:
    return build(defined.definition, defined)[0]


class _BySource(str):
    definition: Definition


def rebuilt(defined: Definition, source: str, homebrew: Homebrew) -> FileGame:
    """Make a worker's own copy of a game."""
    key = _BySource(source)
    key.definition = defined
    return _built(key).extended(homebrew)


def _book(defined: Definition) -> Book:
    about, first = defined.game, next(iter(defined.bestiary))
    theirs = (
        (*defined.bestiary, *defined.characters) if about.from_source is None else about.from_source
    )
    demo = defined.demo or Demo(npcs=(Spawn(name=first, count=len(defined.characters)),))
    return Book(
        game=About(
            title=about.title,
            author=about.author,
            summary=f"{about.summary} {about.credit}".strip(),
            from_source=theirs,
            all_ours=about.all_ours,
            demo=demo,
        ),
        rules={topic: points for topic, points in _rules(defined) if points},
        bestiary=(),
        characters=(),
        tables={name: table_rows.typed(t.rows, t.dice) for name, t in defined.tables.items()},
        encounters=defined.encounters,
    )


def _rules(defined: Definition) -> Iterator[tuple[str, tuple[Rule, ...]]]:
    """The file's topics, and one for its named checks. A file with none is quoted."""
    for topic, points in defined.rules.items():
        yield topic.lower(), tuple(Rule(**dict(point)) for point in points)
    named = (
        " ".join([f"{name}{f' ({rule.trait})' * (rule.trait not in ('', NONE))}.", rule.help])
        + "".join(
            f" {band.capitalize()}: {' Or: '.join(case.use for case in cases)}"
            for band, cases in rule.says.items()
        )
        for name, rule in defined.checks.items()
    )
    yield "named checks", tuple(Rule(rule=text[:1_000]) for text in named)
    for section in () if defined.rules else ("check", "attack", "damage", "turns"):
        stated = getattr(defined, section).model_dump(exclude_defaults=True, by_alias=True)
        yield section, tuple(Rule(rule=f"{k}: {quoted(v)}"[:1_000]) for k, v in stated.items())


def quoted(value: object) -> str:
    """A part of a definition, on one line."""
    if isinstance(value, Mapping):
        return ", ".join(
            quoted(v) if k in ("use", "meter") else f"{k} {quoted(v)}"
            for k, v in value.items()
            if v != ""
        )
    return (
        "; ".join(map(quoted, value))
        if isinstance(value, tuple)
        else str(value).replace("True", "yes")
    )


def _gear(checker: Checker, path: Path, name: str, thing: Thing) -> Gear:
    game = checker.game
    item = Gear(
        name=name, note=thing.note, does=checker.ability((*path, "does"), thing.does, "item")
    )
    with checker.at(*path):
        return game.edit_item(item, keys.attack_stats(game, thing.stats))
    return item


def sheets(
    checker: Checker, path: Path, blocks: Mapping[str, Block], npc: bool
) -> dict[str, Filed]:
    return {
        name: _sheet(checker, (*path, name), name, block, npc) for name, block in blocks.items()
    }


def _sheet(checker: Checker, path: Path, name: str, block: Block, npc: bool) -> Filed:
    game = checker.game
    sheet = game.load({"name": name}, npc)
    with checker.at(*path, "stats"):
        sheet = edits.created(game, name, npc, block.stats, by_gm=True)
    attacks, does = list(sheet.attacks), dict(sheet.does)
    for each, thing in block.attacks.items():
        attack = _gear(checker, (*path, "attacks", each), each, thing.but(does=""))
        attacks.append(attack.but(stats=game.unarmed.stats | attack.stats))
    sheet = sheet.but(attacks=tuple(attacks), notes=block.notes or sheet.notes)
    for index, carried in enumerate(block.items):
        with checker.at(*path, "items", index):
            checker.one_of(carried.gear, game.gear, "gear")
            item = Gear.model_validate(names.find(carried.gear, game.gear, "gear"))
            first = item.use and not inventory.with_use(sheet.items, item.use)
            sheet = inventory.added(sheet, item.but(count=carried.count, equipped=bool(first)))
    for index, ability in enumerate(block.abilities):
        with checker.at(*path, "abilities", index):
            checker.one_of(ability, game.book.abilities, "ability")
            known = names.pick(ability, game.book.abilities, "ability")
            does[known] = game.book.abilities[known]
    own = [
        ((*path, "attacks", each, "does"), each, thing.does)
        for each, thing in block.attacks.items()
    ]
    own += [((*path, "does", each), each, text) for each, text in block.does.items()]
    for at, each, text in own:
        if text:
            does[each] = checker.ability(at, text, "sheet", sheet)
    return boosts.brought_up_to_date(game, sheet.but(does=does))


def _references(checker: Checker) -> None:
    """Check the names that one part of the file gives of another's."""
    game, defined = checker.game, checker.defined
    fights: dict[Path, Demo] = {("demo",): game.book.game.demo}
    fights |= {("encounters", index): fight for index, fight in enumerate(defined.encounters)}
    for path, fight in fights.items():
        for index, spawn in enumerate(fight.npcs):
            with checker.at(*path, "npcs", index):
                if spawn.name not in game.bestiary:
                    cure = names.either(
                        names.nearest(spawn.name, game.bestiary, 3) or game.bestiary
                    )
                    raise Refusal(f"There is no stat block called “{spawn.name}”. Write {cure}.")
                if spawn.variant or not 0 < spawn.count <= 50:
                    raise Refusal("Give a name, and a count from 1 to 50.")
        for index, name in enumerate(fight.party):
            checker.name((*path, "party", index), name, game.ready, "ready character")
        if fight.map:
            with checker.at(*path, "map"):
                grid = fight.map.grid()
                for square in (at for spawn in fight.npcs for at in getattr(spawn, "at", ())):
                    grid.square(square)
    for index, name in enumerate(defined.game.from_source or ()):
        checker.name(("game", "from_source", index), name, [*game.bestiary, *game.ready], "sheet")
    for topic, points in defined.rules.items():
        for index, point in enumerate(points):
            if point.switch and point.switch not in defined.house_rules:
                cure = f"Write {names.either(defined.house_rules) or 'it under house_rules'}."
                checker.found.append((("rules", topic, index), f"There is no such switch. {cure}"))
    current = [
        *(key for _, key in game.declared.values()),
        *defined.item_stats,
        *defined.conditions,
        *game.rests,
    ]
    for old, new in defined.renamed.items():
        checker.name(("renamed", old), new, current, "stat, meter, skill, condition or rest")
    for section in ("bestiary", "characters", "gear", "abilities", "tables"):
        for name in getattr(defined, section):
            if not names.visible(name):
                checker.found.append(((section, name), "Give it a name that can be seen."))
    for name in defined.characters:
        if names.lookup(name, defined.bestiary):
            checker.found.append((("characters", name), "A stat block has that name. Rename one."))
