"""What a stat line's entries say: numbers by their stats' names, attacks, and anything else."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bot.custom import editing, standing
from bot.custom.attacks import DAMAGE
from bot.custom.sheet import MAX_ATTACKS, Filed, Gear
from bot.engine import edits, inventory, names
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.value_types import MINUS_SIGNS

if TYPE_CHECKING:
    from bot.custom.game import FileGame

_NUMBER = r"[-+]?\d{1,7}(?: ?/ ?\d{1,7})?(?![\w/])"
_DIE = r"\d{0,3}d\d{1,4}"
_DICE = rf"{_DIE}(?: ?[-+] ?(?:{_DIE}|\d{{1,4}}))*(?!\w)"
_WORD = r"[^\W\d_]{1,20}"
_ANY_NAME = rf"{_WORD}(?:[ '’-]{_WORD}){{0,2}}"
_ENTRY = re.compile(r"(?:\((?:[^()]|\([^()]*\))*\)|(?!\. )[^,;|•·，])+")
_BRACKETED = re.compile(r"([^()]*)\(((?:[^()]|\([^()]*\))*)\)")
_JOINT = re.compile(r"^(?:\s|[/&+]|(?:or|and|attacks?:|weapons?:)(?!\S))+", re.IGNORECASE)
_OR = re.compile(r" or | / ", re.IGNORECASE)
_AMOUNT = re.compile(
    rf"(?:damage:? )?({_DICE}|\d{{1,4}}(?=$| damage| dmg))(?: damage| dmg)?(.*)", re.IGNORECASE
)
_BARE_ATTACK = re.compile(rf"([^()\d:]+):? ({_DICE}[^()]*)", re.IGNORECASE)
_BESIDE_A_WORD = re.compile(r"[^\W\d][ :=+−–-]{0,4}\d|\d ?[^\W\d]")
_DICE_INSIDE = re.compile(rf"\([^()]*(?<!\w){_DIE}", re.IGNORECASE)


def split(text: str) -> list[str]:
    """A line's entries. A comma in brackets parts none."""
    return [entry for found in _ENTRY.findall(text) if (entry := found.strip(" ."))]


class Numbers:
    """Finds one game's stats in an entry, with the number before each name or after it."""

    def __init__(self, game: FileGame) -> None:
        self.game = game
        spelled = [s for s, (what, _) in game.declared.items() if what != "house rule"]
        patterns = ("[ _-]".join(map(re.escape, s.split())) for s in sorted(spelled, key=len)[::-1])
        own = f"(?:{'|'.join(patterns)})"
        self._own = re.compile(own, re.IGNORECASE)
        name = f"(?:{_ANY_NAME}|{own})" if game.definition.open else own
        aside, end = r"(?: ?\((?P<aside>[^()]*)\))?", r"(?:[ ./-]+|$)"
        after = _NUMBER if game.definition.open else f"{_NUMBER}%?"
        self._orders = (
            re.compile(rf"(?P<value>{_NUMBER}) ?(?P<name>{name}){aside}{end}", re.IGNORECASE),
            re.compile(rf"(?P<name>{name}) ?[:=]? ?(?P<value>{after}){aside}{end}", re.I),
        )
        self._word = re.compile(rf"(?<![^\W\d]){own}(?![^\W\d])", re.IGNORECASE)
        self._tight = re.compile(rf"(?<![\w/])(\d+)({own})\b", re.IGNORECASE)
        self._spoilt = re.compile(rf"\S+ {own}|{own}:? \S+", re.IGNORECASE)

    def run(self, entry: str) -> tuple[list[re.Match[str]], str]:
        """The stats that an entry starts with, and what is left of it."""
        found: list[re.Match[str]] = []
        text = self._tight.sub(r"\1 \2", entry.translate(MINUS_SIGNS))
        order, at = self._orders[text[:1].isalpha()], 0
        while stat := order.match(text, at):
            if not self._own.fullmatch(stat["name"]) and _DICE_INSIDE.search(stat[0]):
                break  # 2 claws (d6)
            found.append(stat)
            at = stat.end()
        rest = text[at:]
        if rest and not (found and _DICE_INSIDE.search(rest)):
            return [], entry  # 4 STR damage
        return found, rest

    def may_be_in(self, text: str) -> bool:
        """Whether a line may have a stat in it. This is quick, and misses none."""
        if self.game.definition.open:
            return bool(_BESIDE_A_WORD.search(text))
        return bool(re.search(r"\d", text) and self._word.search(text))

    def leading(self, text: str) -> list[list[str]]:
        """The stats that each entry gives, if the first gives any; otherwise nothing."""
        first = _ENTRY.search(text)
        starts = first and self.named(first[0].strip(" ."))
        return [self.named(entry) for entry in split(text)] if starts else []

    def spoilt(self, entry: str) -> bool:
        """Whether it is a stat's name beside one word, which may not be a number."""
        return bool(self._spoilt.fullmatch(entry))

    def named(self, entry: str) -> list[str]:
        """The stats that an entry gives, by their declared names."""
        if stats := self.run(entry)[0]:
            return [names.fold(self.game.key(stat["name"])) for stat in stats]
        words = entry.replace(":", "").split() if self.spoilt(entry) else ()
        return [names.fold(self.game.key(w)) for w in words if self._own.fullmatch(w)][:1]


@dataclass
class Draft:
    """A sheet as its entries are read. `as_text` has what drives no rule."""

    numbers: Numbers
    typed: list[str] = field(default_factory=list)
    attacks: dict[str, Gear] = field(default_factory=dict)
    items: list[Gear] = field(default_factory=list)
    as_text: list[str] = field(default_factory=list)

    def read(self, entry: str) -> None:
        game = self.numbers.game
        stats, rest = self.numbers.run(entry)
        for stat in stats:
            self.typed.append(f"{stat['name']} {stat['value'].replace(' ', '')}")
            self.as_text += [stat[0].strip(" ./-")] * bool(stat["aside"])
        if not rest:
            return
        if self._is_stat(rest):
            self.typed.append(rest)
        elif self.numbers.spoilt(rest):
            raise Refusal(f"“{rest[:40]}” should have a whole number.")
        elif known := names.lookup(rest, game.gear):
            self.items.append(Gear.model_validate(known))
        else:
            bare = _BARE_ATTACK.fullmatch(rest)
            self._bracketed(f"{bare[1]} ({bare[2]})" if bare else rest)

    def _is_stat(self, entry: str) -> bool:
        """Whether it can be typed as one of the file's own stats, as a flag or a die can."""
        game = self.numbers.game
        with suppress(Refusal):
            return game.stat_options.read(entry).keys() <= game.definition.stats.keys()
        return False

    def _bracketed(self, entry: str) -> None:
        """Read `claws (d6) or hex (d8, blast)`. Brackets with no damage in them are text."""
        at = 0
        while found := _BRACKETED.match(entry, at):
            at, called = found.end(), _JOINT.sub("", found[1]).strip()
            if attack := self._attack(split(found[2])):
                for name in _OR.split(called):
                    self._arm(name, *attack)
            else:
                self.as_text.append(f"{called} ({found[2]})".strip())
        if rest := _JOINT.sub("", entry[at:]).strip():
            if rest.count("(") != rest.count(")") and re.search(_DIE, rest):
                raise Refusal(f"A bracket is not closed, or not opened, in “{rest[:60]}”.")
            (self.typed if at and self._is_stat(rest) else self.as_text).append(rest)

    def _attack(self, pieces: list[str]) -> tuple[dict[str, Any], list[str]] | None:
        """An attack's stats, and the words that are none. None if no piece is its damage."""
        options = self.numbers.game.item_options
        amounts = ((n, found) for n, p in enumerate(pieces) if (found := _AMOUNT.fullmatch(p)))
        index, amount = next(amounts, (0, None))
        if amount is None:
            return None
        stats, words = options.read(f"{DAMAGE}={amount[1]}"), []
        for piece in filter(None, (*pieces[:index], amount[2].strip(), *pieces[index + 1 :])):
            try:
                more = options.read(piece)
            except Refusal:
                more = {}
            if more and more.keys().isdisjoint((*stats, "note", "slot", "ammo")):
                stats |= more
            else:
                words.append(piece)
        return stats, words

    def _arm(self, called: str, stats: dict[str, Any], words: list[str]) -> None:
        stem = called.strip(" :")[: MAX_NAME - 5] or "attack"
        name = stem = names.capitalised(stem)
        for number in range(2, MAX_ATTACKS + 2):
            name = f"{stem} {number}" if names.fold(name) in self.attacks else name
        if len(self.attacks) >= MAX_ATTACKS:
            raise Refusal(f"A sheet has at most {MAX_ATTACKS} attacks.")
        attack = Gear(name=name, note=", ".join(words)[:500], stats=dict(self._distances(stem)))
        self.attacks[names.fold(name)] = editing.edit_item(attack, stats)
        self.as_text += [f"{name} ({', '.join(words)})"] * bool(words)

    def _distances(self, name: str) -> Iterator[tuple[str, int | str]]:
        """An attack's reach and range, from gear of its kind: a short bow has the Bow's."""
        gear = self.numbers.game.gear
        if like := names.lookup(name, gear) or names.lookup(name.split()[-1], gear):
            stats = Gear.model_validate(like).stats
            yield from ((key, stats[key]) for key in ("range", "reach") if key in stats)

    def sheet(self, name: str, npc: bool) -> Filed:
        game = self.numbers.game
        health, rule = next(iter(game.definition.meters.items()))
        stated = {stat for entry in self.typed for stat in self.numbers.named(entry)}
        usual = standing.starts_full(rule) and rule.maximum.isdecimal()
        if usual and not game.definition.open and names.fold(health) not in stated:
            raise Refusal(f"It gives no {health}.")
        sheet = edits.created(game, name, npc, ", ".join(self.typed))
        for item in self.items:
            first = item.use and not inventory.with_use(sheet.items, item.use)
            adds = any(
                stat.worn and key in item.stats for key, stat in game.definition.stats.items()
            )
            sheet = inventory.added(sheet, item.but(equipped=bool(first) and not adds))
        return sheet.but(attacks=tuple(self.attacks.values()))
