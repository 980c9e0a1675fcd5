"""Turns a block's stock phrases, of either layout, into the steps of a sentence.

It reads as far as it is sure. After a phrase that it does not know it takes only what cannot
depend on that phrase, and says that it was not `whole`.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from bot.custom.layouts.srd.header import ABILITIES
from bot.custom.layouts.srd.pages import SIZES
from bot.engine.abilities import sentences as s

AMOUNT = r"(?:\d+ ?\( ?(\d*d\d+(?: ?[-+] ?\d+(?:d\d+)?)*) ?\)|(\d*d\d+(?: ?[-+] ?\d+)?|\d+))"
_IT = r"(?:it|(?:the|that) (?:target|creature)|an? (?:target|creature))"
WHO = r"the [a-z' -]{1,30}?"  # the monster

_ABILITY = "|".join(ABILITIES).lower()
_SIZE = "|".join(SIZES)
NEW_SAVE = rf"({_ABILITY}) saving throw: dc ?(\d+)"
OLD_SAVE = rf"must (?:then )?(?:succeed on|make) an? dc ?(\d+) ({_ABILITY})(?: saving throw| save)"

_JOINT = rf"(?:,? (?:and|plus)|,)? ?(?:{_IT} )?(?:also )?"
_QUALIFIED = (
    r",? ?(?:if|unless|instead|when(?! it repeats)|whenever|while|for"
    r" (?:each|every)|per|at the (?:start|end)"
    r" of each(?! of its turns, ending))\b"
)
_REPEATS = (
    rf"[,.]? ?(?:and )?(?:(?:the|an?) [a-z]+ (?:target|creature) |{_IT}"
    r" )?(?:can repeat|repeats) the "
    r"(?:save|saving throw) at the end of each of its turns(, with [^.]*?)?, ending the "
    r"(?:effect|poison|condition)(?: on itself)?(?: early)? on a success(?:ful save)?"
    rf"|\. at the end of each of its turns, {_IT} repeats the save, ending the effect on itself"
    r" on a success"
)
_HALF = (
    r"[,.]? ?(?:(?:or|and) half as much damage on a success(?:ful (?:one|save))?"
    r"|success: half damage(?: only)?"
    rf"|(?:on a success(?:ful save)?|if the saving throw is successful), {_IT} takes (?:only )?"
    r"half (?:as much|the)(?: [a-z]+)? damage(?:,? (?:and|but) (?:isn't|is"
    r" not|doesn't|suffers no)[^.]*)?)"
)
_BURSTS = (
    r"\. as an action, the restrained (?:target|creature) can make a "
    rf"dc (\d+) ({_ABILITY}) check, [a-z ]+ on a success"
)
_compiled = cache(re.compile)


def tidied(text: str) -> str:
    """Put text in small letters, with a full stop only where a sentence ends."""
    text = re.sub(r"\bft\b\.?", "ft", " ".join(text.lower().split()))
    return re.sub(r" (?=[:,.])", "", re.sub(r" ?-+ ?(?=(?:or|plus|and|one) )", ", ", text))


def amount(found: re.Match[str], group: int = 1) -> str:
    return (found[group] or found[group + 1]).replace(" ", "")


def _save_of(found: re.Match[str]) -> s.Save:
    number, ability = sorted(found.groups()[:2])
    return s.Save(ability[:3].upper(), number)


def _each(steps: Sequence[s.Step], change: Callable[[s.Step], list[s.Step]]) -> list[s.Step]:
    """The steps, with each that holds no others changed."""
    found: list[s.Step] = []
    for step in steps:
        if isinstance(step, s.If | s.SaveOr):
            found.append(replace(step, steps=tuple(_each(step.steps, change))))
        else:
            found += change(step)
    return found


class Prose:
    """Reads one entry's words. `steps` are those so far, and `charge` those that need a run-up."""

    def __init__(self, text: str, types: Sequence[str], conditions: Sequence[str]) -> None:
        self.text, self.at, self.whole = text, 0, True
        self.steps: list[s.Step] = []
        self.charge: list[s.Step] = []
        self._types = "|".join(map(re.escape, types))
        self._condition = f"(?:{'|'.join(map(re.escape, conditions))})"
        self._save: s.Save | None = None
        self._lost = False  # whether a phrase has been passed over

    def take(self, pattern: str) -> re.Match[str] | None:
        """Move past a phrase, if it is next and does not stop inside a word."""
        whole = _compiled(rf"(?:{pattern})(?:(?<![a-z\d])|(?![a-z\d]))")
        if found := whole.match(self.text, self.at):
            self.at = found.end()
        return found

    def sees(self, pattern: str) -> bool:
        return bool(_compiled(pattern).match(self.text, self.at))

    def damage(self) -> s.Harm | None:
        found = self.take(rf"{AMOUNT} (?:magical )?(?:({self._types})( or [a-z]+)? )?damage")
        if found and (self.take(r" \([^()]*\)| of (?:the|a) type[^.]*") or found[4]):
            self.whole = False
        return found and s.Harm(amount(found), found[3] or "")

    def rest(self) -> None:
        """Read to the end of the text."""
        while not self.sees(r"[. ]*$"):
            if not (self._follows() or self._clause()):
                self.whole, self._lost = False, True
                self.take(r"\.?[^.]*")

    def _clause(self) -> bool:
        start = self.at
        if self._lost and (self._save or not self.sees(rf"\. (?:{_IT} must|if the target is a)")):
            return False
        self.take(r"(?:,? and|\.|,) |in addition, | ")
        size, charging = self._gate()
        self.take(rf"{_IT} (?:is subjected to|must make) the following (?:effect|saving throw)\. ")
        saved, failure = self._save, self._failure()
        steps = self.effects() if saved else self.saving() or self.effects()
        if not steps or (saved and not failure):
            self.at = start
            return False
        steps = [s.If(f"target.size <= {size}", tuple(steps))] if size else steps
        if saved and failure:
            self.steps[-1] = replace(failure, steps=(*failure.steps, *steps))
        else:
            (self.charge if charging else self.steps).extend(steps)
        return True

    def _failure(self) -> s.SaveOr | None:
        """The save whose failure the text is still telling of, if more steps can go in it."""
        last = self.steps[-1] if self.steps else None
        if isinstance(last, s.SaveOr) and not (last.half or isinstance(last.steps[-1], s.If)):
            return last if "failure:" in self.text[: self.at] else None
        return None

    def _gate(self) -> tuple[int, bool]:
        """The largest size that what follows works on, or 0; and whether it needs a run-up."""
        found = self.take(
            rf"if (?:(?:the )?target|it) is (?:an? )?(?:({_SIZE}) or smaller)? ?"
            r"(creature|(?:non-[a-z]+ creature|humanoid|creature (?:other than|that"
            r" isn't|and doesn't) [^,.]*))?"
            rf"( and {WHO} moved \d+\+ feet straight toward it immediately before the hit)?, "
        )
        if not found:
            return 0, False
        self.whole = self.whole and found[2] in (None, "creature")
        return SIZES.index(found[1]) if found[1] else 0, bool(found[3])

    def saving(self) -> list[s.Step]:
        """A save, with what failing it brings."""
        start, failing = self.at, None
        self.take(rf"{_IT} ")
        if found := self.take(NEW_SAVE):
            self.take(r"(?:(?!(?:first )?failure:).)*")
            self.whole = bool(not self.take("first ") and self.whole)
            failing = self.take(r"failure: ")
        elif found := self.take(OLD_SAVE):
            self.take(r" against (?:this )?[a-z]+(?: magic)?")
            failing = self.take(
                r",? or |, (?=taking)|\. (?:on a fail(?:ure|ed save)|if it fails), "
                r"|\. a (?:creature|target) that fails(?: the save)? |\. (?=a"
                r" (?:creature|target) takes)"
            )
        if not found:
            self.at = start
            return []
        if not (steps := self.effects() if failing else []):
            steps, self.whole, self._lost = [s.Say("The GM applies the rest.")], False, True
        self._save = _save_of(found)
        self.take(r" on a fail(?:ure|ed save)")
        return [s.SaveOr(self._save, tuple(steps))]

    def effects(self) -> list[s.Step]:
        """Damage, conditions and shoves, as far as the first that has a proviso."""
        found: list[s.Step] = []
        while True:
            start = self.at
            self.take(_JOINT)
            steps = self._harm() or self._conditions() or self._shove() or self._slowing()
            if not steps or self.sees(_QUALIFIED):
                self.at = start
                return found
            found += steps

    def _harm(self) -> list[s.Step]:
        start = self.at
        self.take(r"(?:tak(?:es?|ing) )?(?:an (?:extra|additional) )?")
        if harm := self.damage():
            return [harm]
        self.at = start
        return []

    def _conditions(self) -> list[s.Step]:
        one = self._condition
        found = self.take(
            r"(?:ha(?:s|ve) the |(?:is|be|becomes?|falls?) (?:also |magically )?|(?=knocked ))"
            rf"(?:knocked )?({one}(?:,? (?:and )?{one})*)(?: conditions?)?"
        )
        if not found:
            return []
        self.take(r" by webbing")
        lasts = self._duration()
        return [s.Afflict(name, lasts) for name in re.findall(one, found[1])]

    def _duration(self) -> s.Duration:
        if found := self.take(r" \(escape dc ?(\d+)\)(?: from [^.,]*)?"):
            return s.Duration(save=s.Save(s.ESCAPE, found[1]), escape=True)
        if self.take(r" until (?:the|this) grapple ends"):
            return self._lasting("grappled") or s.Duration()
        if found := self.take(rf" until the (start|end) of (its|{WHO}'s) next turn"):
            if found[2] in ("its", "the target's", "the creature's"):
                return s.Duration(until="start" if found[1] == "start" else "end")
            return s.Duration("1") if found[1] == "start" else s.Duration(until="source")
        if found := self.take(r" for (\d{1,2}) (round|minute)s?"):
            return s.Duration(str(int(found[1]) * (10 if found[2] == "minute" else 1)))
        return s.Duration(until="rest") if self.take(" for 1 hour") else s.Duration()

    def _lasting(self, condition: str) -> s.Duration | None:
        given = (step for step in s.flattened(self.steps) if isinstance(step, s.Afflict))
        return next((step.duration for step in given if step.condition == condition), None)

    def _shove(self) -> list[s.Step]:
        found = self.take(
            r"(?:(?:is|be) (push|pull)ed|the [a-z]+ (push|pull)e?s the target) (?:up"
            r" to )?(\d+) feet"
            r"(?: straight)?(?: (?:away|back|toward))?(?: from)?(?: itself| it| the [a-z]+)?"
        )
        pushed = found and (found[1] or found[2]) == "push"
        return [s.Shove("push" if pushed else "pull", found[3])] if found else []

    def _slowing(self) -> list[s.Step]:
        found = self.take(r"(?:its|the target's) speed (?:decreases|is reduced) by (\d+) feet")
        lasts = self._duration() if found else None
        return [s.Lasting((s.Boost("Speed", f"-{found[1]}"),), lasts)] if found and lasts else []

    def _follows(self) -> bool:
        """Take a phrase that adds to what has been read."""
        if self._save and self.take(_HALF):
            self.steps = [self._halved(step) for step in self.steps]
        elif self._save and (found := self.take(_REPEATS)):
            self.whole = self.whole and not found[1]
            self.steps = _each(self.steps, self._shaken_off)
        elif self._save and self.take(r"\. after 1 minute, it succeeds automatically"):
            self.steps = _each(self.steps, _for_a_minute)
        elif found := self.take(_BURSTS):
            lasts = s.Duration(save=_save_of(found), escape=True)
            self.steps = _each(self.steps, lambda step: [_escaped(step, lasts)])
        else:
            return self._as_long()
        return True

    def _halved(self, step: s.Step) -> s.Step:
        if isinstance(step, s.If):
            return replace(step, steps=tuple(map(self._halved, step.steps)))
        if not isinstance(step, s.SaveOr) or not any(isinstance(e, s.Harm) for e in step.steps):
            return step
        first, *others = step.steps
        if isinstance(first, s.Harm) and not others:
            return replace(first, half=step.save)
        return replace(step, half=True)

    def _shaken_off(self, step: s.Step) -> list[s.Step]:
        if isinstance(step, s.Afflict) and step.condition != "prone" and not step.duration.save:
            return [replace(step, duration=replace(step.duration, save=self._save))]
        return [step]

    def _as_long(self) -> bool:
        """`Until the grapple ends, the target is restrained`, and the like."""
        one, start = self._condition, self.at
        lead = self.take(
            r"[,.] (?:and )?(?:until (?:this|the) (grapple|poison) ends|while"
            rf" ({one})(?: in this way)?), "
        )
        if not lead:
            self.take(r"[,.] (?:and )?| and ")
        self.take(rf"{_IT} ")
        added = self.take(
            rf"(?:is (?:also )?|(?:also )?has the )?({one}(?: and {one})?)(?: conditions?)?"
        )
        tail = lead or self.take(
            rf" (?:until (?:this|the) (grapple) ends|while ({one}))(?: in this way)?"
        )
        first = tail and (tail[2] or ("poisoned" if tail[1] == "poison" else "grappled"))
        if not (added and first) or self._lasting(first) is None:
            self.at = start
            return False
        more = re.findall(one, added[1])

        def joined(step: s.Step) -> list[s.Step]:
            if isinstance(step, s.Afflict) and step.condition == first:
                return [step, *(replace(step, condition=name) for name in more)]
            return [step]

        self.steps = _each(self.steps, joined)
        return True


def _escaped(step: s.Step, lasts: s.Duration) -> s.Step:
    held = isinstance(step, s.Afflict) and step.condition == "restrained"
    return s.Afflict("restrained", lasts) if held else step


def _for_a_minute(step: s.Step) -> list[s.Step]:
    if isinstance(step, s.Afflict) and step.duration.save and not step.duration.escape:
        return [replace(step, duration=replace(step.duration, rounds="10"))]
    return [step]
