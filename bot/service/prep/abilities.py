"""Giving abilities to characters, NPCs and stat blocks, and taking them away."""

from collections.abc import Sequence

from bot.engine import names
from bot.engine.abilities import explaining
from bot.engine.campaign import MAX_BESTIARY
from bot.engine.model import Refusal
from bot.engine.sheet import MAX_ABILITIES, Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import vocabulary
from bot.service.core.table import Table
from bot.service.core.views import Offer, Page
from bot.service.core.world import BESTIARY
from bot.service.play import misfits
from bot.service.prep import copies, definitions
from bot.service.prep.definitions import tell
from bot.service.show import abilities as shown
from bot.service.show import sheets

BLOCK = " (stat block)"  # after a name, for the block and none who were spawned from it


def takers(table: Table, target: str | None) -> list[Sheet]:
    """Find whose abilities are to change.

    A stat block's name takes in those here who were spawned from it.
    """
    if not table.gm:
        found = table.group(target) if target else [table.character()]
        table.require_control(found)
        if any(sheet.npc for sheet in found):
            table.require_gm("change an NPC's abilities")
        return found
    if not target:
        return []
    blocks = sheets.bestiary(table)
    whole = names.lookup(target.removesuffix(BLOCK), blocks | table.visible())
    parts = [target] if whole else target.replace("，", ",").split(",")
    named = [_named(table, blocks, part.strip()) for part in parts if part.strip()]
    return list(
        {(s.id, s.name): s for some in named or [table.group(target)] for s in some}.values()
    )


def _named(table: Table, blocks: dict[str, Sheet], typed: str) -> list[Sheet]:
    if typed.lower().endswith(BLOCK):
        return [names.find(typed[: -len(BLOCK)], blocks, "stat block", "See /npc list.")]
    if sheet := names.lookup(typed, table.visible()):
        return [sheet]
    if (block := names.lookup(typed, blocks)) is None:
        try:
            return table.group(typed, whole_scene=True)
        except names.Unknown:
            known = blocks | table.visible()
            block = names.find(typed, known, "character, NPC, team or stat block")
    return [block, *(sheet for sheet in table.play.sheets.values() if sheet.stem == block.name)]


def is_new(table: Table, name: str) -> bool:
    return names.lookup(name, shown.defined(table)) is None


def add(table: Table, name: str, does: str | None = None, target: str | None = None) -> None:
    """Define an ability, give it, or both. A player's is only for their own character."""
    game, known, bearers = table.game, shown.defined(table), takers(table, target)
    if does:
        name = definitions.spelled(name, known)
        misfits.require_name(name)
        text = game.language.regular(does, vocabulary.words(table))
    else:
        name = names.pick(name, known, "ability", "To make it, say what it does.")
        text = known[name]
    if not (does or bearers):
        raise Refusal(
            f"{name} is defined already. Name a target to give it to, or change it: does."
        )
    old = known.get(name)
    if not bearers:
        tell(table, f"{name} is {'redefined' if old else 'defined'} for the campaign.", True)
    _give(table, bearers, name, text)
    hints = []
    if table.gm and text != old:
        if bearers and old and _wanted_still(table, bearers, name, old):
            hints.append(
                f"The campaign's {name} is different, and stays so. "
                "To change it for all who have it, leave out target."
            )
        else:
            definitions.ability(table, name, text)
            hints.append(f"To give it to {'others' if bearers else 'someone'}: ")
            hints[-1] += f"/ability add name:{name} target:…"
    weapons = [w for sheet in bearers for w in game.weapons(sheet)]
    weapons = weapons or vocabulary.words(table).shown("weapon")
    parts = [
        *explaining.explained(table.game, name, text, weapons),
        misfits.warnings(table.game, bearers, name, text)
        if bearers
        else _hiding(table, name, text),
        Section("", [Entry("", hint) for hint in hints]),
    ]
    one = bearers[0].id if len(bearers) == 1 else ""
    campaigns = table.gm and table.game.known_abilities.get(name) == text
    amend = [Offer("amend", (names.code(name), "" if campaigns else one))] * bool(campaigns or one)
    table.page = Page("", parts, offers=amend)


def _hiding(table: Table, name: str, text: str) -> Section:
    """Warns of a definition that has the name of an action which everyone has."""
    game = table.game
    usual = {action.name: action for action in game.actions(game.language.blanks[0])}
    acts = any(sentence.trigger == "action" for sentence in game.language.stored(text))
    warning = Entry("", f"It takes the place of the action {name}, for whoever is given it.")
    return Section("Take care", [warning] * bool(acts and names.lookup(name, usual)))


def _wanted_still(table: Table, bearers: Sequence[Sheet], name: str, old: str) -> bool:
    """Whether a definition stands. It follows its takers only if they alone had it."""
    given = {(sheet.id, sheet.name) for sheet in bearers}
    had = {(s.id, s.name) for _, s in copies.everyone(table) if definitions.has(s, name, old)}
    return name not in table.world.homebrew.abilities or not had or not had <= given


def _give(table: Table, bearers: Sequence[Sheet], name: str, text: str) -> None:
    changed = []
    for sheet in bearers:
        rest = definitions.less(sheet, definitions.spelled(name, sheet.does))
        if len(rest.does) >= MAX_ABILITIES:
            raise Refusal(f"{sheet.name} has {MAX_ABILITIES} abilities. Use /ability remove first.")
        changed.append(
            sheet.but(does={**(sheet.does if name in sheet.does else rest.does), name: text})
        )
    _keep(table, changed, "gain", name, text)
    for sheet in bearers:
        if (old := names.lookup(name, shown.borne(table.game, sheet))) not in (None, text):
            say = table.play.working if sheet.id else lambda line, _: tell(table, line)
            say(f"For {sheet.name}, it replaces “{old}”.", sheet)


def _keep(table: Table, changed: Sequence[Sheet], verb: str, name: str, text: str = "") -> None:
    """Store sheets and stat blocks, and tell whoever may read each."""
    play, shelf = table.play, table.world.shelf(BESTIARY)
    seated = [play.put(sheet) for sheet in changed if sheet.id]
    for secret in (False, True):
        if group := [sheet for sheet in seated if sheet.secret == secret]:
            line = f"{names.listed(s.name for s in group)} {verb}{'s' * (len(group) == 1)} {name}."
            if secret:
                tell(table, line, True)
            else:
                play.lead(line)
            if text and not secret:
                play.note(text)
    blocks = {names.fold(block.name): block for block in changed if not block.id}
    if len(shelf.keys() | blocks.keys()) > max(MAX_BESTIARY, len(shelf)):
        raise Refusal(f"A bestiary holds {MAX_BESTIARY:,} stat blocks. Use /npc delete first.")
    for key, block in blocks.items():
        table.writes[BESTIARY, key] = block
        tell(table, f"The stat block {block.name} {verb}s {name}.", True)
        if key not in shelf:
            tell(table, f"{block.name} is copied into this campaign's bestiary.")


def remove(table: Table, name: str, target: str | None = None) -> None:
    """Take an ability from those named. With none named, a GM removes a definition of any kind."""
    if bearers := takers(table, target):
        if ruled := next((s for s in bearers if _only_innate(table, s, name)), None):
            raise Refusal(
                f"The game's rules give {ruled.name} that. Edit the stats that it is from."
            )
        held = [each for sheet in bearers for each in sheet.does]
        nobody = f"{names.listed(sheet.name for sheet in bearers)}: no abilities to remove."
        name = names.pick(name, held, "ability", "" if held else nobody)
        having = [(sheet, definitions.spelled(name, sheet.does)) for sheet in bearers]
        _keep(table, [definitions.less(s, key) for s, key in having if key in s.does], "lose", name)
        return
    known = definitions.removable(table)
    here = [sheet.name for sheet in table.play.sheets.values() if names.lookup(name, sheet.does)]
    if here and names.lookup(name, known) is None:
        raise Refusal(f"The campaign does not define {name}. Name a target: {names.either(here)}.")
    hint = "Only the campaign's own can be removed: see /ability list."
    definitions.remove(table, *names.find(name, known, "definition", hint))


def _only_innate(table: Table, sheet: Sheet, name: str) -> bool:
    innate = dict(table.game.innate(sheet))
    return bool(names.lookup(name, innate)) and not names.lookup(name, sheet.does)
