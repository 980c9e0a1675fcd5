"""Conditions put on and taken off by hand."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.engine import conditions, names
from bot.engine.abilities import amounts, mistakes, save_grammar
from bot.engine.abilities.cursor import Cursor, Stuck
from bot.engine.abilities.scope import Scope
from bot.engine.abilities.sentences import Duration, Save
from bot.engine.model import Refusal
from bot.engine.sheet import MAX_ROUNDS, Condition, Ending, Rounds, Sheet, Turn
from bot.service.core import scenes, vocabulary
from bot.service.core.table import Table, playing

_ROUNDS = re.compile(r"(?:for )?(\d{1,6}|an?|one) ?(?:r|rounds?|rds?)?")
_UNTIL = re.compile(r"(?:(?:until|till?) )?(?:the )?(start|beginning|end) of (.+)")
_TURN = re.compile(r"(?:'s)?(?: next)? turn$")


def _spoken(table: Table, typed: str) -> Duration:
    """A duration as an ability would give it; an empty one if it is anything else."""
    words = vocabulary.words(table)
    cursors = [Cursor(text, words) for text in (typed, f"until {typed}", f"{typed} ends")]
    for cursor in cursors:
        with suppress(Stuck):
            if (found := save_grammar.duration(cursor)) and cursor.sees("$"):
                return found
    if "save" in names.fold(typed).split():
        raise mistakes.stuck(cursors[0])
    return Duration()


def _timed(
    table: Table, sheet: Sheet, new: Condition, lasts: Rounds | Turn | Duration
) -> Condition:
    if not isinstance(lasts, Duration):
        return new.but(until=lasts)
    play, scope = table.play, Scope(table.game, sheet)
    if lasts.rounds:
        dice = amounts.filled(lasts.rounds, scope)
        rounds = int(dice) if dice.lstrip("-").isdigit() else play.roll(sheet, dice, "Rounds")
        new = new.but(until=conditions.for_rounds(play, max(1, min(rounds, MAX_ROUNDS))))
    elif lasts.until == "start" or lasts.until == "end":
        new = new.but(until=conditions.until_next(play, lasts.until, sheet))
    elif lasts.until in ("rest", "fight"):
        new = new.but(ends=lasts.until)
    if save := lasts.save:
        number = max(1, amounts.whole(save.difficulty, scope)) if save.difficulty else None
        new = new.but(save=Ending(trait=save.trait, difficulty=number))
    return new


def _lasting(table: Table, typed: str | None) -> Rounds | Turn | Duration:
    text = names.fold(typed or "none")
    if text in ("none", "until removed"):
        return Duration()
    found = _UNTIL.fullmatch(text)
    anchored = found and names.lookup(_TURN.sub("", found[2]), table.visible())
    if not (anchored or _ROUNDS.fullmatch(text)) and (spoken := _spoken(table, typed or "")):
        return spoken
    if found := _ROUNDS.fullmatch(text):
        rounds = int(found[1]) if found[1].isdigit() else 1
        if 1 <= rounds <= MAX_ROUNDS:
            return conditions.for_rounds(table.play, rounds)
    elif found := _UNTIL.fullmatch(text):
        named = names.lookup(found[2], table.visible())
        sheet, *others = [named] if named else table.group(_TURN.sub("", found[2]))
        fight = table.play.scene.fight
        if fight and any(fight.slot_of(s.id) != fight.slot_of(sheet.id) for s in others):
            raise Refusal(f"They have turns of their own. Name one, such as {sheet.name}.")
        theirs = bool(fight and sheet.id in fight.slot.members)
        later = theirs and found[1] == "end" and text.endswith("next turn")
        return conditions.until("end" if found[1] == "end" else "start", sheet).but(skips=later)
    raise Refusal(
        f"A duration is 1 to {MAX_ROUNDS:,} rounds, “until start of Rook” or “until end of Rook”. "
        f"It can also be “1d4 rounds”, “until rest” or “{saved(table)}”. "
        "Leave it out for a condition that stays until removed."
    )


def saved(table: Table) -> str:
    """An example of a duration that a save ends."""
    game = table.game
    number = next(iter((*game.usual_difficulties, *game.difficulties.values())), "")
    return str(Duration(save=Save(game.language.words().shown("trait")[0], str(number))))


def add(
    table: Table, target: str, name: str, duration: str | None = None, modifiers: str | None = None
) -> None:
    play, targets = table.play, table.group(target)
    table.require_control(targets)
    table.at_play = not modifiers  # which would be numbers of one's own choosing
    name = names.shortened(name, {n: n for n in table.game.known_conditions}) or names.tidy(name)
    lasting, values = _lasting(table, duration), table.game.condition_options.read(modifiers)
    for sheet in targets:
        new = _timed(table, sheet, Condition(name=name, modifiers=dict(values)), lasting)
        after = conditions.put_on(play, sheet, new)
        if after.has(name):
            effect = f" Its rolls take {modifiers}." if values else ""
            play.lead(
                f"{sheet.name}: {conditions.describe(play, after.conditions[-1])}.{effect}", sheet
            )
            play.told(sheet)
    rule = table.game.known_conditions.get(name)
    seen = [sheet for sheet in targets if not sheet.hidden] or targets
    if rule and rule.does and any(play[sheet.id].has(name) for sheet in seen):
        play.note(rule.does, *seen)
    elif not (rule or values):
        near = names.resembling(name, table.game.known_conditions, 2)
        cure = "A GM gives it effects with /condition define."
        meant = f" Did you mean {names.either(near)}?" * bool(near)
        play.note(f"{name} is only a label.{meant} {cure}", *seen)


@playing
def remove(table: Table, target: str, name: str) -> None:
    targets = table.group(target)
    table.require_side(targets)
    held = [
        condition.name
        for sheet in targets
        for condition in scenes.known_conditions(sheet, table.viewer)
    ]
    hint = "" if held else f"{names.listed(s.name for s in targets)}: no conditions to remove."
    if (
        held
        and names.fold(name) in ("all", "everything")
        and not names.lookup(name, dict.fromkeys(held, True))
    ):
        _remove_all(table, targets)
        return
    name = names.pick(name, held, "condition", hint)
    for sheet in targets:
        if any(held.aura and held.name == name for held in sheet.conditions):
            raise Refusal(_aura(sheet, name))
        if sheet.has(name):
            _take_off(table, sheet, [name])


def _aura(sheet: Sheet, name: str) -> str:
    return f"{name} is an aura. It lasts while {sheet.name} is near its source."


def _take_off(table: Table, sheet: Sheet, held: list[str]) -> None:
    for name in held:
        conditions.remove(table.play, table.play[sheet.id], name)
    table.play.lead(f"{sheet.name} is no longer {names.either(held, len(held))}.", sheet)
    table.play.told(sheet)


def _remove_all(table: Table, targets: Sequence[Sheet]) -> None:
    """Take off each that the caller knows of. Auras stay."""
    for sheet in targets:
        known = scenes.known_conditions(sheet, table.viewer)
        auras = dict.fromkeys(each.name for each in known if each.aura)
        if held := list(dict.fromkeys(each.name for each in known if each.name not in auras)):
            _take_off(table, sheet, held)
        for name in auras:
            table.play.note(_aura(sheet, name), sheet)
