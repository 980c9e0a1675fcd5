"""Carries sheets and items over to another version of their game. What has no place is kept."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from bot.custom import editing, following
from bot.custom.game import FileGame
from bot.custom.renumbering import Renumbering
from bot.custom.sheet import Filed, Gear, Stored
from bot.engine import names
from bot.engine.abilities import boosts
from bot.engine.abilities.vocabulary import Holder, Vocabulary
from bot.engine.book import Homebrew
from bot.engine.model import Refusal
from bot.engine.sheet import Condition
from bot.engine.trackers import FIGHT, Tracker

_QUOTED = re.compile("“(.+?)”")  # a mistake quotes the word that it is about first


def _renames(old: FileGame | None, new: FileGame, reverting: bool) -> dict[str, str]:
    """Find each new name, by its folded old one.

    An alias is followed. A line of `renamed` acts once, or is undone.
    """
    before, after = old.definition.renamed if old else {}, new.definition.renamed
    found = {
        names.fold(key): new.key(alias)
        for alias, (_, key) in (old.declared.items() if old else ())
        if alias in new.declared and names.fold(key) not in new.declared
    }
    found |= {names.fold(was): now for was, now in after.items() if before.get(was) != now}
    for was, now in before.items():
        back = names.fold(was) in new.declared and names.fold(now) not in new.declared
        if after.get(was) != now and (reverting or back):
            found[names.fold(now)] = was
    return found


class Upgrade:
    """Carries what a campaign holds from the `old` version of its game to the `new`.

    `told` has each thing that the GM should know, with the names of those it concerns. There is
    no `old` game if the stored one can no longer be read.
    """

    def __init__(self, old: FileGame | None, new: FileGame, reverting: bool = False) -> None:
        self.old, self.new, self.renames = old, new, _renames(old, new, reverting)
        self.reverting = reverting
        self.told: defaultdict[str, dict[str, None]] = defaultdict(dict)
        spelled = sorted(self.renames, key=len, reverse=True)
        words = "|".join(re.escape(name).replace(r"\ ", "[ _-]") for name in spelled)
        self._renamed = re.compile(rf"(?<!\w)(?:{words or '(?!)'})(?!\w)", re.IGNORECASE)
        self._read: dict[tuple[object, ...], str] = {}
        self._causes: dict[str, str] = {}  # by its text, why a sentence could not be read
        self._blocks: dict[str, tuple[Filed, list[str]]] = {}

    def tell(self, what: str, who: str) -> None:
        self.told[what][who] = None

    def name(self, old: str) -> str:
        return self.renames.get(names.fold(old), old)

    def reworded(self, text: str) -> str:
        return self._renamed.sub(lambda found: self.name(found[0]), text)

    def sentences(
        self, text: str, holder: Holder, sheet: Filed | None = None, shelved: bool = False
    ) -> str:
        """Sentences under their new names; empty if the new game cannot read them.

        Those that were `shelved` come back only once it can, or on going back.
        """
        lenient = self.reverting or not shelved
        counters = [tracker.name for tracker in sheet.trackers] if sheet else ()
        borne = (*sheet.stats, *self.new.weapons(sheet), *counters) if sheet else ()
        if (key := (text, holder, lenient, *borne)) not in self._read:
            words = self.new.language.words([sheet] if sheet else (), holder)
            self._read[key] = self._regular(text, words, lenient)
        return self._read[key]

    def _regular(self, text: str, words: Vocabulary, lenient: bool) -> str:
        """Read sentences in the new game. If `lenient`, those that were idle before too stay."""
        for spelling in (self.reworded(text), text):
            try:
                return self.new.language.regular(spelling, words)
            except Refusal as mistake:
                self._causes.setdefault(text, str(mistake))
        if lenient and self.old and self.new.language.stored(text):
            try:
                self.old.language.regular(text, self.old.language.words((), words.holder))
            except Refusal:
                return "" if self._names_what_went(text := self.reworded(text)) else text
        return ""

    def _idle(self, name: str, text: str) -> str:
        lacking = _QUOTED.search(self._causes.get(text, ""))
        what = f" ({lacking[1]})" if lacking else ""
        return f"{name} names something that has gone{what}. It is kept, and does nothing"

    def _names_what_went(self, text: str) -> bool:
        gone = self.old.declared.keys() - self.new.declared.keys() if self.old else ()
        plain = " ".join(re.findall(r"\w+", names.fold(text)))
        return any(f" {name} " in f" {plain} " for name in gone)

    def trackers(self, trackers: Iterable[Tracker], whose: str) -> tuple[Tracker, ...]:
        """Give counters their rests' new names. A rest that has gone is kept, as it may return."""
        rests, found = {rest: rest for rest in self.new.rests}, []
        for tracker in trackers:
            reset = (
                each if each == FIGHT else names.lookup(self.name(each), rests) or each
                for each in tracker.reset
            )
            found.append(tracker.but(reset=tuple(dict.fromkeys(reset))))
            for gone in found[-1].stranded(rests):
                self.tell(
                    f"The rest {gone} has gone, and no longer resets {tracker.name}. List it "
                    "under renamed, or add the counter again",
                    whose,
                )
        return tuple(found)

    # Sheets

    def sheet(self, sheet: Filed) -> Filed:
        """Carry a sheet over. An NPC takes up the changes to its stat block."""
        name = sheet.stem or sheet.name
        was = self.old and names.lookup(name, self.old.bestiary)
        if sheet.npc and was and (now := names.lookup(name, self.new.bestiary)):
            after = self._following(sheet, was, now)
        else:
            after = self._carried(sheet)
        return self._still_down(sheet, boosts.brought_up_to_date(self.new, after))

    def _following(self, npc: Filed, was: Filed, now: Filed) -> Filed:
        """Carry an NPC over with its block. What the new block mends is not told of."""
        if was.name not in self._blocks:
            self._blocks[was.name] = self._quietly(was)
        (block, mended), (carried, told) = self._blocks[was.name], self._quietly(npc)
        after = following.followed(carried, block, boosts.without(self.new, now))
        for what in told:
            if what not in mended or after.kept or after.shelved:
                self.tell(what, npc.name)
        if after != carried:
            self.tell("NPCs keep your edits, and otherwise follow their stat blocks", npc.name)
        return after

    def _quietly(self, sheet: Filed) -> tuple[Filed, list[str]]:
        """Carry a sheet over, and give back what would have been told of it."""
        told, self.told = self.told, defaultdict(dict)
        carried, held = self._carried(sheet), list(self.told)
        self.told = told
        return carried, held

    def _still_down(self, before: Filed, sheet: Filed) -> Filed:
        """Keep the health of one who had fallen at 0, though its maximum has risen."""
        if not self.old or self.reverting or self.new.fallen(sheet) or not self.old.fallen(before):
            return sheet
        was, now = self.old.meters(before)[0], self.new.meters(sheet)[0]
        spent = not (was.value or was.harm or now.harm)
        return self.new.standing(sheet).at(now.name, 0) if spent else sheet

    def _carried(self, sheet: Filed) -> Filed:
        before = sheet = self._unboosted(sheet)
        numbers = Renumbering(self.old, self.new, self.name, self.tell)
        sheet = numbers.placed(sheet).but(
            items=tuple(self.item(item, sheet) for item in sheet.items),
            attacks=tuple(self.item(item, sheet) for item in sheet.attacks),
            trackers=self.trackers(sheet.trackers, sheet.name),
        )
        sheet = self._abilities(numbers.same_readings(before, sheet))
        return sheet.but(
            conditions=tuple(self._condition(each, sheet) for each in sheet.conditions),
            defend=self._standing_order(sheet),
        )

    def _unboosted(self, sheet: Filed) -> Filed:
        if self.old:
            return boosts.without(self.old, sheet)
        stats = dict(sheet.stats)
        for boost in sheet.boosts:
            if isinstance(value := stats.pop(boost.stat, None), int) and not boost.derived:
                stats[boost.stat] = value - boost.given
        return sheet.but(stats=stats, boosts=())

    def _abilities(self, sheet: Filed) -> Filed:
        """Carry a sheet's abilities over. One that is still the game's own follows the game."""
        was, now = self.old.book.abilities if self.old else {}, self.new.book.abilities
        does, shelved = {}, {}
        for name, text in (sheet.shelved | sheet.does).items():
            if was.get(name) == text and name in now:
                does[name] = now[name]
            elif regular := self.sentences(text, "sheet", sheet, name not in sheet.does):
                does[name] = regular
            else:
                shelved[name] = self.reworded(text)
                if name not in sheet.shelved:
                    self.tell(self._idle(name, text), sheet.name)
        return sheet.but(does=does, shelved=shelved)

    def _condition(self, condition: Condition, sheet: Filed) -> Condition:
        known, modifiers = self.new.condition_options.by_key, {}
        for key, amount in condition.modifiers.items():
            with suppress(KeyError, Refusal):
                known[self.name(key)].read(str(amount))
                modifiers[self.name(key)] = amount
        does = condition.does and self.sentences(condition.does, "condition", sheet)
        if len(modifiers) < len(condition.modifiers) or (condition.does and not does):
            self.tell(f"{condition.name} loses what the new rules cannot say", sheet.name)
        name = self.name(condition.name)
        was = self.old.definition.conditions if self.old else {}
        now = self.new.definition.conditions
        had, has = names.lookup(condition.name, was), names.lookup(name, now)
        if had and not (has or does):
            self.tell(f"The condition {name} has gone, and does nothing to", sheet.name)
        return condition.but(
            name=condition.name if name == condition.name else name.lower(),
            modifiers=modifiers,
            does=does,
            aura=condition.aura and bool(does),
            save=condition.save and condition.save.but(trait=self.name(condition.save.trait)),
        )

    def _standing_order(self, sheet: Filed) -> str | None:
        try:
            return sheet.defend and self.new.stat_options.by_key["defend"].read(sheet.defend)
        except Refusal:
            self.tell(f"The standing order defend={sheet.defend} is taken off", sheet.name)
            return None

    # Items

    def item(self, item: Gear, sheet: Filed | None = None) -> Gear:
        """Carry an item over. One that is still the game's own gear follows the game."""
        who = sheet.name if sheet else "the campaign's gear"
        was, now = self.old and self.old.gear.get(item.name), self.new.gear.get(item.name)
        known = sheet and isinstance(was, Gear) and (was.stats, was.does) == (item.stats, item.does)
        if known and was and isinstance(now, Gear):
            note = now.note if item.note == was.note else item.note
            item = item.but(stats=now.stats, does=now.does, note=note)
            return item.but(equipped=item.equipped and bool(item.use))
        if sheet and was and not now:
            self.tell(f"{item.name} has gone from the gear. Those who have one keep it", who)
        stats, kept = dict[str, Stored](), dict[str, Stored]()
        for key, value in (item.kept | item.stats).items():
            named = self.reworded(value) if key == "trait" and isinstance(value, str) else value
            try:
                one = item.but(stats={self.name(key): named})
                stats |= editing.checked_item(self.new, one).stats
            except Refusal:
                kept[self.name(key)] = value
                if key not in item.kept:
                    self.tell(f"{item.name}'s {key} has no place now, and is kept on it", who)
        text = item.does or item.shelved
        does = text and self.sentences(text, "item", sheet, not item.does)
        if item.does and not does:
            self.tell(self._idle(item.name, text), who)
        shelved = "" if does else self.reworded(text)
        return item.but(stats=stats, kept=kept, does=does, shelved=shelved)

    # What the campaign has defined

    def homebrew(self, own: Homebrew, kept: Homebrew) -> tuple[Homebrew, Homebrew]:
        """Part the campaign's definitions into those that the new game reads, and those kept."""
        conditions = {self.name(name).lower(): does for name, does in own.conditions.items()}
        named = dict.fromkeys(conditions, "")  # with its gear and tables, what a sentence may name
        self.new = self.new.extended(own.but(abilities={}, conditions=named))
        conditions, idle = self._definitions(conditions, kept.conditions, "condition")
        abilities, unread = self._definitions(own.abilities, kept.abilities, "sheet")
        gear = (self.item(Gear.model_validate(entry)) for entry in own.gear)
        dumped = tuple(item.model_dump(mode="json", exclude_defaults=True) for item in gear)
        own = own.but(abilities=abilities, conditions=conditions, gear=dumped)
        self.new = self.new.extended(own)
        return own, Homebrew(abilities=unread, conditions=idle)

    def _definitions(
        self, live: Mapping[str, str], kept: Mapping[str, str], holder: Holder
    ) -> tuple[dict[str, str], dict[str, str]]:
        read, unread = {}, {}
        for name, text in {**kept, **live}.items():
            regular = text and self.sentences(text, holder, shelved=name not in live)
            if regular or not text:
                read[name] = regular
            else:
                unread[name] = self.reworded(text)
                if name in live:
                    self.tell(self._idle(name, text), "the campaign's own")
        return read, unread

    def house_rules(self, rules: Iterable[tuple[str, Any]]) -> tuple[dict[str, Any], ...]:
        """Part the settings into those that the new game has, and the rest."""
        known = {names.fold(rule.key): rule for rule in self.new.rule_options}
        set_here, kept = {}, {}
        for key, value in rules:
            try:
                rule = known[names.fold(self.name(key))]
                set_here[rule.key] = rule.read(str(value))
            except (KeyError, Refusal):
                kept[key] = value
        defaults = self.new.default_rules
        return {key: value for key, value in set_here.items() if value != defaults[key]}, kept
