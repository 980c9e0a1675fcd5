"""Attribute checks: 2d6 and a modifier against a target number, with boons and banes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.sdk import BONUS, Checked, Face, Odds, Part, Play, Values, Verdict, lasting, sum_of
from bot.systems.wasteland import senses
from bot.systems.wasteland.sheet import Attribute, Survivor

TARGET_NUMBER = 8
_MOST_BOONS = 20


@dataclass(slots=True)
class Check:
    total: int
    success: bool
    critical: bool

    @property
    def verdict(self) -> str:
        return "critical " * self.critical + ("success" if self.success else "failure")

    def against(self, target: int) -> Verdict:
        return Verdict(self.success, self.total - target, self.critical)


def _boons(play: Play[Survivor], sheet: Survivor, modifiers: Values) -> int:
    """Count the boons on a roll, with banes as negative. House rule: they cancel one for one."""
    boons, banes = (
        sum(part.amount for part in play.parts(sheet, modifiers, key)) for key in ("boons", "banes")
    )
    banes += senses.banes(play, sheet, modifiers)
    return max(-_MOST_BOONS, min(boons - banes, _MOST_BOONS))


def _succeeds(dice: int, bonus: int, target: int) -> bool:
    return dice == 12 or (dice != 2 and dice + bonus >= target)


def roll(
    play: Play[Survivor],
    sheet: Survivor,
    title: str,
    parts: Sequence[Part],
    modifiers: Values,
    target: int | None = TARGET_NUMBER,
    against: Survivor | None = None,
) -> Check:
    """Roll and report a check. With no `target`, as for initiative, only the total counts."""
    boons, dice = 0, play.dice(sheet)
    if modifiers or ((play.kinds or sheet.conditions) and play.lasting(sheet)):
        boons, parts = (
            _boons(play, sheet, modifiers),
            [*parts, *play.parts(sheet, modifiers, BONUS)],
        )
    values = [dice.roll(6), dice.roll(6)]
    if boons:
        values += map(dice.roll, [6] * abs(boons))
        kept = sum(sorted(values, reverse=boons > 0)[:2])
    else:
        kept = values[0] + values[1]
    bonus = sum_of(parts)
    check = Check(kept + bonus, _succeeds(kept, bonus, target or 0), kept in (2, 12))
    if play.narrating:
        faces = [Face(value) for value in values]
        for face in sorted(faces, key=lambda face: face.value, reverse=boons > 0)[2:]:
            face.kept = False
        word = ("boon" if boons > 0 else "bane") + "s" * (abs(boons) > 1)
        play.rolled(
            sheet,
            title,
            f"2d6, {abs(boons)} {word}" if boons else "2d6",
            faces,
            parts,
            check.total,
            target="" if target is None else f"TN {target}",
            verdict="" if target is None else check.verdict,
            against=against,
        )
    return check


def attempt(
    play: Play[Survivor],
    sheet: Survivor,
    attribute: Attribute,
    title: str,
    modifiers: Values,
    target: int | None = TARGET_NUMBER,
    against: Survivor | None = None,
) -> Check:
    """Make a check that a rule calls for, with all that abilities do to that attribute's checks."""
    if play.kinds and (cause := lasting.failing(play.game, sheet, attribute)):
        play.note(f"{cause}: {sheet.name} fails unrolled.", sheet)
        check = Check(0, False, False)
    else:
        with play.checking(sheet, attribute):
            check = roll(play, sheet, title, [part(sheet, attribute)], modifiers, target, against)
    if target is not None and not check.success:
        play.facts.append(Checked(sheet.id, attribute, check.against(target)))
    return check


def part(sheet: Survivor, attribute: Attribute) -> Part:
    return Part(attribute, sheet.modifier(attribute))


def opposing(sheet: Survivor, attribute: Attribute, base: int = TARGET_NUMBER) -> int:
    """Give the target number of a check against someone, which is a house rule."""
    return base + sheet.modifier(attribute)


@lru_cache
def _kept_totals(boons: int) -> dict[int, float]:
    """The chance of each sum of the two kept dice."""
    n = 2 + abs(boons)
    ways: Counter[int] = Counter()
    for best in range(1, 7):
        ways[2 * best] += best**n - (best - 1) ** n - n * (best - 1) ** (n - 1)
        for second in range(1, best):
            ways[best + second] += n * (second ** (n - 1) - (second - 1) ** (n - 1))
    return dict(sorted((t if boons >= 0 else 14 - t, count / 6**n) for t, count in ways.items()))


@lru_cache(maxsize=1024)
def _chance(boons: int, bonus: int, target: int) -> float:
    return sum(p for dice, p in _kept_totals(boons).items() if _succeeds(dice, bonus, target))


def _bonus(play: Play[Survivor], sheet: Survivor, attribute: Attribute, modifiers: Values) -> int:
    return sheet.modifier(attribute) + sum([p.amount for p in play.parts(sheet, modifiers, BONUS)])


def chance(play: Play[Survivor], sheet: Survivor, attribute: Attribute, target: int) -> float:
    if not (sheet.conditions or (play.kinds and play.game.language.of(sheet).effects)):
        return _chance(0, sheet.modifier(attribute), target)
    if lasting.failing(play.game, sheet, attribute):
        return 0
    with play.checking(sheet, attribute):
        return _chance(_boons(play, sheet, {}), _bonus(play, sheet, attribute, {}), target)


def odds(
    play: Play[Survivor], sheet: Survivor, attribute: Attribute, modifiers: Values, target: int
) -> Odds:
    boons, bonus = 0, sheet.modifier(attribute)
    if modifiers or play.lasting(sheet):
        boons, bonus = _boons(play, sheet, modifiers), _bonus(play, sheet, attribute, modifiers)
    kept = _kept_totals(boons)
    return Odds(
        _chance(boons, bonus, target),
        {dice + bonus: p for dice, p in kept.items()},
        target=target,
        others={"Critical success": kept[12], "Critical failure": kept[2]},
    )
