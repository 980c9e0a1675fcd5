"""The checks that an ability or a weakness forces, and the conditions that failing them brings."""

from collections.abc import Sequence

from bot.sdk import BONUS, BONUS_DICE, Play, Values, Verdict, areas, conditions, movement, saves
from bot.systems.d6 import checks, pools
from bot.systems.d6.abilities import Affliction, Overheating, Save, Sensitivity
from bot.systems.d6.sheet import Creature, having
from bot.systems.d6.terms import DamageType


def roll(
    play: Play[Creature], sheet: Creature, save: saves.Save, source: Creature, modifiers: Values
) -> Verdict:
    """Roll a save, as the sheet was when the second began."""
    number = play.rules["check-difficulty"] if save.difficulty is None else save.difficulty
    pool = checks.save_pool(play, sheet, save, modifiers)
    thrown = pools.throw(play, sheet, pool)
    verdict = Verdict(thrown.meets(number), thrown.total - number)
    title = f"{save.trait} against {save.name}"
    pools.report(play, sheet, title, thrown, verdict.band, f"difficulty {number}", source)
    return verdict


def _resists(play: Play[Creature], sheet: Creature, what: Affliction, source: Creature) -> Verdict:
    return saves.roll(
        play, sheet, saves.Save(what.name, what.attribute, what.difficulty), source, {}
    )


def _penalty(what: Affliction) -> dict[str, int]:
    physical = isinstance(what, Overheating)
    keys = ("physical-dice", "physical-pips") if physical else (BONUS_DICE, BONUS)
    amounts = zip(keys, (-what.penalty.dice, -what.penalty.pips), strict=True)
    return {key: n for key, n in amounts if n or (what.penalty and key == keys[0])}


def _afflict(play: Play[Creature], sheet: Creature, what: Affliction, source: Creature) -> None:
    play.lead(f"{sheet.name} is {what.condition}.", sheet)
    saves.inflict(play, sheet, source, what.condition, what.rounds, _penalty(what))


def force(play: Play[Creature], actor: Creature, save: Save, caught: Sequence[Creature]) -> None:
    """Have those whom an ability has caught check against it."""
    play.lead(f"{actor.name} uses {save.name}.", actor)
    for sheet in caught:
        above = save.lesser and sheet.code(save.attribute).size >= actor.code(save.attribute).size
        if above or _resists(play, sheet, save, actor):
            play.note(f"{sheet.name} withstands it.", sheet)
        else:
            _afflict(play, sheet, save, actor)
            if save.condition == "fleeing" and play.rules["retreat"]:
                _retreat(play, play[sheet.id], actor)
        if save.type:
            expose(play, sheet, save.type)


def _retreat(play: Play[Creature], sheet: Creature, source: Creature) -> None:
    """Move one who is routed. House rule: it runs a round's Move straight away from the cause."""
    free = not (play.game.blocked(sheet, "moving") or conditions.repelled(play, sheet, "fleeing"))
    if free and (went := movement.push(play, source, sheet, play.game.paced(sheet, sheet.move))):
        play.note(f"{sheet.name} retreats {went} m.", sheet)


def loom(play: Play[Creature], sheet: Creature) -> None:
    """Have the lesser foes of a monster check against its presence, for no action of its own."""
    for save in having(sheet, Save):
        if save.lesser and not (sheet.hidden or play.game.hindrance(sheet)):
            force(
                play, sheet, save, areas.inside(play, sheet, areas.Area(save.radius, walls=False))
            )


def expose(play: Play[Creature], sheet: Creature, kind: DamageType) -> None:
    for weakness in having(sheet, Sensitivity):
        if weakness.type == kind and not play[sheet.id].dead:
            if _resists(play, sheet, weakness, sheet):
                play.working(f"{sheet.name} withstands {weakness.name}.", sheet)
            else:
                _afflict(play, sheet, weakness, sheet)


def overheat(play: Play[Creature], sheet: Creature, strenuous: bool) -> None:
    """End a round for one who overheats.

    House rule: the check is repeated after each further strenuous round.
    """
    weaknesses = having(sheet, Overheating)
    if not weaknesses:
        return
    if not strenuous:
        play.put(cooled(sheet))
        return
    sheet = play.change(sheet, streak=sheet.streak + 1)
    for weakness in weaknesses:
        due = sheet.streak >= weakness.after and not play[sheet.id].has(weakness.condition)
        if due and not play.game.fallen(sheet) and not _resists(play, sheet, weakness, sheet):
            until = conditions.for_rounds(play, weakness.rounds) if weakness.rounds else None
            conditions.add(play, sheet, weakness.condition, until, _penalty(weakness))


def cooled(sheet: Creature) -> Creature:
    """End a sheet's overheating, as a full round of rest does."""
    ended = [weakness.condition for weakness in having(sheet, Overheating)]
    return sheet.but(streak=0, conditions=tuple(c for c in sheet.conditions if c.name not in ended))
