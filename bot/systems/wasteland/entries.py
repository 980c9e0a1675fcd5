"""Reads one typed or pasted entry: a trait, an action, a reaction or a boss action."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from bot.sdk import MAX_ABILITIES, MAX_LIST, Refusal, System, names, sentences, validation
from bot.systems.wasteland.sheet import DAMAGE_TYPES, Ability, Survivor, Trait

PARTS = ("traits", "actions", "reactions", "boss_actions")

_ICONS = re.compile("[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\U0001f000-\U0001faff\ufe0f\u200d]")
_BOLD = re.compile(r"\*(?![^{}]*\})")
_TYPES = "|".join(DAMAGE_TYPES)
_DAMAGE = re.compile(r"(?:damage:?\s*)?(\d{0,3}d\d{1,3}(?:\s*[-+]\s*\d{1,3})?)\s*(\w*)")
_FLAT_DAMAGE = re.compile(rf"(?:damage:?\s*|(?=\d+\s*(?:{_TYPES})$))(\d{{1,3}})\s*([a-z]*)")
# A cost that is a clause of its own. It is shown from the numbers, and so not kept in the words.
_COST = re.compile(
    r"(?:^|(?<=[.,;]))[\s:]*(?:\d\s*ap|ends turn|turn-ending|free)\s*(?:[.,;]|$)", re.IGNORECASE
)
_BAND = re.compile(r"(\d{1,4})\s*(?:meters?|metres?|m)?\s*([-+]\d{1,2})?", re.IGNORECASE)
_SENTENCE = re.compile(r'(?:"[^"]*"|“[^“”]*”|\{[^{}]*\}|\.(?=[a-z])|[^.])+')
_CLAUSE = re.compile(r'((?:"[^"]*"|\{[^{}]*\}|,(?=\s*\d+\s*m)|[^,;()])*)[,;()]?')
_HEAD = re.compile(r"(?:on|when|whenever|if|always|start|end)\b", re.IGNORECASE)


def plain(line: str) -> str:
    """Strip a line of its icons and markup."""
    bare = _ICONS.sub(" ", _BOLD.sub(" ", line.replace("−", "-")))
    return " ".join(bare.lstrip("#").split())


@dataclass
class _Numbers:
    """The keywords of an entry, and the `rest` of each of its sentences."""

    cost: dict[str, Any] = field(default_factory=dict)
    strike: dict[str, Any] = field(default_factory=dict)
    rest: list[str] = field(default_factory=list)


def _numbers(text: str) -> _Numbers:
    found = _Numbers()
    if "🆓" in text or "➡" in text:
        found.cost["ap"] = 0 if "🆓" in text else text.count("➡")
    found.cost["ends_turn"] = "🔚" in text
    for sentence in _SENTENCE.findall(re.sub(r"\(([-+]\d+)\)", r" \1", plain(text).lstrip(":- "))):
        kept = ""
        for clause in _CLAUSE.finditer(sentence):
            words = " ".join(clause[1].split())
            headed = ":" in kept or (_HEAD.match(kept) and ":" in sentence)
            if not words or not _read_clause(words, found.cost, None if headed else found.strike):
                kept += clause[0] if kept or words else ""
                kept = kept.lstrip()
        kept = " ".join(kept.split()).rstrip(",;( ")
        found.rest += filter(None, [kept if "(" in kept else kept.replace(")", "").strip()])
    return found


def _read_clause(clause: str, cost: dict[str, Any], strike: dict[str, Any] | None) -> bool:
    """Take a clause as a cost or one of an attack's numbers, and tell whether it was either.

    With no `strike`, the clause is in a sentence of its own, and only a cost is taken out.
    """
    lower = clause.lower()
    if found := re.fullmatch(r"(\d)\s*ap", lower):
        cost["ap"] = int(found[1])
    elif lower in ("ends turn", "turn-ending"):
        cost["ends_turn"] = True
    elif lower == "free":
        cost["ap"] = 0
    elif strike is None or (":" in lower and not re.match(r"[a-z]+:", lower)):
        return False
    elif lower in ("melee", "ranged"):
        strike["kind"] = lower
    elif lower.startswith("range") and (bands := _BAND.findall(lower)):
        strike["range"] = [int(edge) for edge, _ in bands]
        strike["accuracy"] = [int(accuracy or 0) for _, accuracy in bands]
    elif found := re.fullmatch(r"defen[sc]e:?\s*(\d{1,4})", lower):
        strike["defense"] = int(found[1])
    elif found := re.fullmatch(r"ammo:?\s*(\d{1,4})", lower):
        strike["ammo"] = int(found[1])
    elif lower == "uses ammunition":
        strike["ammo"] = "Ammunition"
    elif found := re.fullmatch(r"(\d{1,2}) targets", lower):
        strike["targets"] = int(found[1])
    else:
        return "damage" not in strike and _read_damage(lower.removesuffix(" damage"), strike)
    return True


def _read_damage(clause: str, strike: dict[str, Any]) -> bool:
    found = _DAMAGE.fullmatch(clause) or _FLAT_DAMAGE.fullmatch(clause)
    if not found or not (found[2] in (*DAMAGE_TYPES, "") or "kind" in strike or "range" in strike):
        return False
    strike["damage"] = found[1].replace(" ", "")
    if found[2] in DAMAGE_TYPES:
        strike["type"] = found[2]
    return found[2] in (*DAMAGE_TYPES, "")


def _joined(parts: list[str]) -> str:
    return " ".join(f"{part}." for part in parts)


class Reader:
    """Adds entries to one sheet. With no game, none of their words become abilities."""

    def __init__(self, sheet: Survivor, game: System[Survivor] | None) -> None:
        self.sheet, self._game = sheet, game

    def remove(self, part: str, name: str, does: bool = True) -> None:
        """Take an entry off the sheet. With `does`, the ability of that name goes too."""
        sheet, folded = self.sheet, names.fold(name)
        kept = tuple(e for e in getattr(sheet, part) if names.fold(e.name) != folded)
        left = {n: text for n, text in sheet.does.items() if not does or names.fold(n) != folded}
        self.sheet = sheet.but(does=left, **{part: kept})

    def add(self, part: str, name: str, text: str) -> None:
        """Add an entry. What the ability language can read goes in `does`, the rest in `part`."""
        entry, does = self._trait(name, text) if part == "traits" else self._act(part, name, text)
        if entry:
            self.sheet = self.sheet.but(**{part: (*getattr(self.sheet, part), entry)})
        if does:
            others = {n: d for n, d in self.sheet.does.items() if names.fold(n) != names.fold(name)}
            self.sheet = self.sheet.but(does={**others, name: does})
        if len(self.sheet.does) > MAX_ABILITIES or len(getattr(self.sheet, part)) > MAX_LIST:
            raise Refusal(f"{self.sheet.name} has no room for {name}. Remove another entry first.")

    def _regular(self, text: str, weapon: str = "") -> str:
        """Give words as a stored ability; empty if they are not in the language.

        No player's formula reads another sheet.
        """
        if self._game is None or not text:
            return ""
        language, sheet = self._game.language, self.sheet
        words = language.words([sheet], prying=sheet.npc and sheet.owner is None)
        printed = (*sheet.reactions, *sheet.boss_actions)
        attacks = [a.name for a in printed if a.does == "attack"] + [weapon] * bool(weapon)
        try:
            return language.regular(text, words.plus("weapon", attacks))
        except Refusal:
            return ""

    def _read(self, text: str, weapon: str = "") -> tuple[sentences.Sentence, ...]:
        regular = self._regular(text, weapon)
        return self._game.language.stored(regular) if self._game and regular else ()

    def _sorted(self, text: str) -> tuple[tuple[sentences.Sentence, ...], str]:
        """All of a text as the language, or else its sentences with a colon, and what is left."""
        if whole := self._read(text):
            return whole, ""
        parts = [part.strip() for part in _SENTENCE.findall(text) if part.strip()]
        running = [part for part in parts if ":" in part and self._read(part)]
        found = self._read(". ".join(running))
        return found, _joined([p for p in parts if p not in running]) if found else text

    def _trait(self, name: str, text: str) -> tuple[Trait | None, str]:
        text = text.lstrip(".:-–—* ")
        running, left = self._sorted(text)
        trait = validation.validated(Trait, {"name": name, "text": left})
        return trait if left or not running else None, sentences.written(running)

    def _act(self, part: str, name: str, text: str) -> tuple[Ability | None, str]:
        """Read an action as a stat block's entry, an ability, or both.

        It is an attack if it gives damage in a clause of its own, and is not all one ability.
        """
        found = _numbers(text)
        fields, strike = {"name": name, **found.cost}, found.strike
        words = _COST.sub("", _COST.sub("", plain(text))).lstrip(".,:;-–— ").rstrip(",; ")
        kind = strike.pop("kind", "")
        if "damage" in strike and (kind != "ranged" or "range" in strike):
            riders, left = self._riders(part, name, found.rest)
            if not (left and self._read(words)):
                fields |= {"does": "attack", **strike, "text": _joined(left)}
                return validation.validated(Ability, fields), riders
        running, rest = self._sorted(words)
        does = self._regular(sentences.written(_costed(s, part, found.cost) for s in running))
        entry = validation.validated(Ability, {**fields, "text": rest if does else words})
        return entry if rest or not does else None, does

    def _riders(self, part: str, name: str, rest: list[str]) -> tuple[str, list[str]]:
        """The sentences after an attack that run, and those that do not."""
        running: list[sentences.Sentence] = []
        left = []
        for text in rest:
            found = next(filter(None, self._on_hit(text, name)), ())
            own = (
                replace(s, weapon=s.weapon or name)
                if part != "actions" and s.trigger in sentences.ATTACKING
                else s
                for s in found
            )
            more = [*running, *own]
            if found and self._regular(sentences.written(more), name):
                running = more
            else:
                left.append(text)
        return sentences.written(running), left

    def _on_hit(self, text: str, weapon: str) -> Iterator[tuple[sentences.Sentence, ...]]:
        """The ways to read a sentence after an attack. With no trigger, it is `on hit`."""
        alone = self._read(text, weapon)
        yield () if any(each.trigger == sentences.ACTION for each in alone) else alone
        yield self._read(f"on hit{',' if ':' in text else ':'} {text}", weapon)


def _costed(sentence: sentences.Sentence, part: str, cost: dict[str, Any]) -> sentences.Sentence:
    """A sentence with the cost that its entry has."""
    acts = sentence.trigger == sentences.ACTION
    if part == "reactions" and sentence.trigger != sentences.ALWAYS:
        return replace(sentence, reaction=True, free=False)
    if part == "boss_actions" and acts and not sentence.reaction:
        limits = sentence.limits or ((1, "round"),)
        return replace(sentence, free=True, off_turn=True, limits=limits)
    if acts and "ap" in cost and all(meter != "AP" for _, meter in sentence.pays):
        paid = ((str(cost["ap"]), "AP"),) if cost["ap"] else ()
        sentence = replace(sentence, pays=(*paid, *sentence.pays), free=not paid)
    if acts and cost["ends_turn"]:
        return replace(sentence, steps=(*sentence.steps, sentences.ToSelf(sentences.LoseTurn())))
    return sentence
