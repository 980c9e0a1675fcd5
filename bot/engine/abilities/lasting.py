"""What the lasting effects on a sheet come to: modifiers, speed, resistances and blocks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from bot.engine import formulas, names
from bot.engine.abilities import amounts
from bot.engine.abilities.bearing import Borne, Held
from bot.engine.abilities.scope import Scope
from bot.engine.abilities.sentences import ALL, Cannot, Fails, Flies, Guard, Modifier, Speed
from bot.engine.model import Refusal
from bot.engine.results import Doing
from bot.engine.sheet import Sheet

if TYPE_CHECKING:
    from bot.engine.play import Play
    from bot.engine.system import System

_E = TypeVar("_E")

_MOST = 100  # that one modifier can come to


@dataclass(slots=True)
class Rolling:
    """What a sheet is rolling for: an attack with a `weapon`, or else a check of a `trait`.

    Inside a `with`, it is the play's `rolling`.
    """

    play: Play[Any]
    who: str
    trait: str = ""
    weapon: str = ""
    target: str = ""
    _outer: Rolling | None = None

    def __enter__(self) -> None:
        self._outer, self.play.rolling = self.play.rolling, self

    def __exit__(self, *_: object) -> None:
        self.play.rolling = self._outer


def _amount(borne: Borne, scope: Scope, play: Play[Any] | None = None) -> int | None:
    """What an effect comes to; None if it does not hold. A faulty one is set aside."""
    try:
        if borne.provisos and not all(formulas.read(f).number(scope) for f in borne.provisos):
            return None
        return amounts.whole(getattr(borne.effect, "amount", "") or "0", scope)
    except Refusal as refusal:
        if play:
            play.fault(scope.bearer, borne.held.label, refusal)
        return None


def holding(game: System[Any], sheet: Sheet, kind: type[_E]) -> Iterator[tuple[Held, _E, int]]:
    """Each effect of one kind that holds for a sheet now, with its amount."""
    for borne in game.language.of(sheet).effects.get(kind, ()):
        if (amount := _amount(borne, Scope(game, sheet))) is not None:
            yield borne.held, borne.effect, amount


def blocked(game: System[Any], sheet: Sheet, doing: Doing) -> str:
    """What keeps a sheet from something, to follow "is". An NPC's ability is not named."""
    for held, cannot, _ in holding(game, sheet, Cannot):
        if cannot.doing == doing:
            if held.holder == "condition" and held.name.islower():
                return held.name
            return "held back" + f" by {held.name}" * (held.holder == "condition" or not sheet.npc)
    return ""


def paced(game: System[Any], sheet: Sheet, usual: int) -> int:
    """A sheet's speed: the slowest that is set, or else its usual one, and then perhaps halved."""
    if Speed not in game.language.of(sheet).effects:
        return usual
    speeds = [(speed, max(0, amount)) for _, speed, amount in holding(game, sheet, Speed)]
    pace = min((amount for speed, amount in speeds if speed.amount), default=usual)
    return pace // 2 if any(not speed.amount for speed, _ in speeds) else pace


def flies(game: System[Any], sheet: Sheet) -> bool:
    return any(holding(game, sheet, Flies))


def guards(game: System[Any], sheet: Sheet, what: str, condition: bool = False) -> dict[str, str]:
    """For a damage type or a condition: `resist`, `immune to` or `vulnerable to`, and by what."""
    wanted = (names.fold(what), *(() if condition else (game.damage_groups.get(what), ALL)))
    return {
        guard.how: held.label
        for held, guard, _ in holding(game, sheet, Guard)
        if guard.condition == condition and names.fold(guard.what) in wanted
    }


def withstood(play: Play[Any], sheet: Sheet, amount: int, kind: str) -> int:
    """Damage after a sheet's lasting resistances. Resistance and vulnerability cancel."""
    if Guard not in play.game.language.of(sheet).effects:
        return amount
    found = guards(play.game, sheet, kind)
    if "immune to" in found:
        how, left = "immune to", 0
    elif len(found) == 1:
        how = next(iter(found))
        left = amount // 2 if how == "resist" else amount * 2
    else:
        return amount
    verb = "resists" if how == "resist" else f"is {how}"
    play.note(f"{found[how]}: {sheet.name} {verb} {kind}.", sheet)
    play.working(f"{amount} {kind} → {left}", sheet)
    return left


def failing(game: System[Any], sheet: Sheet, trait: str) -> str:
    """The name of whatever makes a sheet fail this check unrolled."""
    if Fails not in game.language.of(sheet).effects:
        return ""
    for held, fails, _ in holding(game, sheet, Fails):
        if names.fold(fails.trait) in game.involved(sheet, trait):
            return held.label
    return ""


def is_for(game: System[Any], sheet: Sheet, held: Held, weapon: str) -> bool:
    """Whether a sentence counts for an attack. One named as a weapon is, is for that alone."""
    only = names.fold(held.sentence.weapon or held.name)
    if only == names.fold(weapon):
        return True
    return not held.sentence.weapon and only not in map(names.fold, game.weapons(sheet))


def modifiers(play: Play[Any], sheet: Sheet) -> list[tuple[str, dict[str, int]]]:
    """The modifiers on what a sheet is rolling now, each with its source's name. A flag is 1."""
    game, rolling = play.game, play.rolling
    rolling = rolling if rolling and rolling.who == sheet.id else None
    target = play.sheets.get(rolling.target) if rolling and rolling.weapon else None
    own = game.language.of(sheet).effects.get(Modifier, ())
    theirs = game.language.of(game.as_it_stands(target)).effects.get(Modifier, ()) if target else ()
    if not (own or theirs):
        return []
    weapon = rolling.weapon if rolling else ""
    found = []
    for bearer, effects in ((sheet, own), (target, theirs)):
        for borne in effects:
            if bearer and _counts(game, sheet, borne, rolling, bearer is not sheet):
                other = target if bearer is sheet else sheet
                scope = Scope(game, bearer, other, other, weapon * (bearer is sheet))
                if (amount := _amount(borne, scope, play)) is not None:
                    amount = max(-_MOST, min(amount, _MOST)) if borne.effect.amount else 1
                    found.append((borne.held.name, {borne.effect.key: amount}))
    return found


def _counts(
    game: System[Any], roller: Sheet, borne: Borne, rolling: Rolling | None, against: bool
) -> bool:
    modifier, sentence = borne.effect, borne.held.sentence
    if against != (modifier.scope == "against it"):
        return False
    if not (rolling and rolling.weapon):
        if modifier.trait:
            involved = game.involved(roller, rolling.trait) if rolling else ()
            return names.fold(modifier.trait) in involved
        return modifier.scope in ("", "on checks")
    if modifier.scope == "on checks":
        return False
    if sentence.reach and game.reach(roller, rolling.weapon).ranged != (sentence.reach == "ranged"):
        return False
    return against or is_for(game, roller, borne.held, rolling.weapon)
