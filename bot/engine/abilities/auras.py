"""What holds always for a group. In a fight, each who is in the area bears it as a condition."""

from collections.abc import Container

from bot.engine import formulas
from bot.engine.abilities import bearing, steps, targets
from bot.engine.abilities.scope import Scope
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.play import Play, S
from bot.engine.sheet import MAX_CONDITIONS, Condition


def _borne(sheet: S) -> list[Condition]:
    return [condition for condition in sheet.conditions if condition.aura]


def outdated(play: Play[S], before: S, after: S | None, fell: bool) -> bool:
    """Whether a change to one sheet could change who bears an aura. It `fell`, or got up."""
    if after is None:
        return True
    if (before.fighting, before.team, before.hidden) != (after.fighting, after.team, after.hidden):
        return True
    game = play.game
    if fell or (before.conditions is not after.conditions and _borne(before) != _borne(after)):
        return True
    auras = game.language.of(after).auras
    varies = auras and any(held.varies for held in auras)
    return bool(varies) or auras != game.language.of_former(before).auras


def refresh(play: Play[S], changed: Container[str]) -> None:
    """Give each aura to those in it, and take it from the rest. Two of one name do not stack."""
    wanted = _wanted(play, changed)
    for sheet in list(play.sheets.values()):
        if (sheet.conditions or sheet.id in wanted) and (
            play.in_fight(sheet) or not sheet.fighting
        ):
            auras = wanted.get(sheet.id, {})
            if auras != {condition.name: condition.does for condition in _borne(sheet)}:
                kept = [condition for condition in sheet.conditions if not condition.aura]
                new = (Condition(name=name, does=does, aura=True) for name, does in auras.items())
                play.change(sheet, conditions=(*kept, *new)[:MAX_CONDITIONS])


def _wanted(play: Play[S], changed: Container[str]) -> dict[str, dict[str, str]]:
    """Work out the auras that each sheet should bear: by its id, their effects by name."""
    game, wanted, seen = play.game, dict[str, dict[str, str]](), set()
    for source in play.fighters():
        auras = game.language.of(source).auras
        for held in auras if auras and not (source.hidden or game.fallen(source)) else ():
            # With no map, a whole side's copies of one aura take in the same sheets.
            alike = not (play.grid or held.varies or held.sentence.others)
            if (key := (source.team if alike else source.id, held.name, held.text)) in seen:
                continue
            seen.add(key)
            name = held.name[: MAX_NAME - 10] + f" ({held.index + 1})" * bool(held.index)
            try:
                does = _effects(play, source, held)
                for sheet in targets.in_area(play, source, held.sentence) if does else ():
                    taken = any(c.name == name and not c.aura for c in sheet.conditions)
                    wanted.setdefault(sheet.id, {}).setdefault(name + " aura" * taken, does)
            except Refusal as refusal:
                if source.id in changed:  # or it could show that a hidden NPC had stirred
                    play.fault(source, held.label, refusal)
    return wanted


def _effects(play: Play[S], source: S, held: bearing.Held) -> str:
    lookup = Scope(play.game, source)
    borne = bearing.effects_of(held, held.sentence.steps, held.sentence.provisos)
    effects = [b.effect for b in borne if all(formulas.read(f).number(lookup) for f in b.provisos)]
    if not effects:
        return ""
    text, reach = steps.fixed(effects, lookup), held.sentence.reach
    return text.replace(":", f", {reach}:", 1) if reach else text
