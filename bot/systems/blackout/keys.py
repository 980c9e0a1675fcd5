"""Everything that can be typed for this game: stats, modifiers and house rules."""

import re
from operator import methodcaller
from typing import Any

from bot.sdk import (
    MINUS_SIGNS,
    DiceCount,
    Distance,
    Kind,
    OneOf,
    Option,
    Refusal,
    Text,
    Whole,
    Words,
    bonus,
    bonus_dice,
    derived,
    family,
    flag,
    names,
)
from bot.systems.blackout import settings
from bot.systems.blackout.checks import USUAL
from bot.systems.blackout.ranks import ARMOURS, ATTRIBUTES, RANKS, ROLES, SPELLINGS, TYPES, Score
from bot.systems.blackout.sheet import (
    COUP_DE_GRACE,
    DAMAGE_TYPES,
    MOST_DICE,
    PROOFS,
    SHIELD,
    SIZES,
    STEALTH,
    read_score,
)

_AMOUNT = Whole(0, 9_999)
_POSITIVE = Whole(1, 9_999)
_FEET = re.compile(r"\s*(?:feet|ft)\b\.?", re.IGNORECASE)


class _Scored(Kind):
    range = "dice from 1 to 99 and any passive, such as 5 or 5(2)"
    examples = ("4", "5", "6")
    steps = "+-"

    def read(self, text: str) -> Score:
        return read_score(text)

    def stepped(self, old: Score, sign: int, text: str) -> Score:
        """Add dice. A passive that was printed apart moves as far as the usual one does."""
        new = read_score(_Dice().stepped(old.dice, sign, text))
        return Score(new.dice, max(0, old.passive + new.passive - Score.of(old.dice).passive))


class _Dice(DiceCount):
    def __init__(self, low: int = 0) -> None:
        super().__init__(low, MOST_DICE)
        self.range = f"a number of d6 from {low} to {MOST_DICE}, such as 5D"


class _Pair(Kind):
    """Two numbers. A lone one stands for both, but for a clip, where it is the capacity."""

    steps = "+-"

    def __init__(self, meaning: str, example: str, each: Whole = _POSITIVE) -> None:
        self.range, self.examples, self._each = f"{meaning}, such as {example}", (example,), each

    def read(self, text: str) -> tuple[int, int]:
        words = re.split(r"\s*[-/]\s*|\s+", _FEET.sub(" ", text.translate(MINUS_SIGNS)).strip())
        first, *rest = map(self._each.read, words)
        if len(rest) > 1:
            raise ValueError(text)
        return (first, rest[0]) if rest else self.lone(first)

    def lone(self, number: int) -> tuple[int, int]:
        return number, number

    def write(self, value: tuple[int, int]) -> str:
        return ("/" if "/" in self.examples[0] else "-").join(map(str, value))

    def stepped(self, old: tuple[int, int], sign: int, text: str) -> tuple[int, int]:
        first, second = self.read(text)
        return self._each.stepped(old[0], sign, str(first)), self._each.stepped(
            old[1], sign, str(second)
        )


class _Clip(_Pair):
    def lone(self, number: int) -> tuple[int, int]:
        return 1, number

    def stepped(self, old: tuple[int, int], sign: int, text: str) -> tuple[int, int]:
        if text.isdigit():
            return old[0], self._each.stepped(old[1], sign, text)
        return super().stepped(old, sign, text)


class _Speed(_Pair):
    def lone(self, number: int) -> tuple[int, int]:
        return number, 2 * number


class _Attributes(Words):
    def __init__(self) -> None:
        super().__init__(ATTRIBUTES)

    def read(self, text: str) -> tuple[str, ...]:
        words = Words().read(text.replace(",", " "))
        try:
            return tuple(dict.fromkeys(names.find(word, SPELLINGS, "attribute") for word in words))
        except Refusal as refusal:
            raise ValueError(text) from refusal


class Phrases(Words):
    """Names that may have spaces in them. Those that are `known` need nothing between them."""

    def __init__(self, *known: str) -> None:
        self.examples = known
        self.range = "names with / between them" + f", such as {' / '.join(known[:2])}" * bool(
            known
        )
        spellings = (name.replace(" ", r"[\s_-]+").replace("Grace", "Gr[aâ]ce") for name in known)
        self._known = dict(zip(known, spellings, strict=True))

    def read(self, text: str) -> tuple[str, ...]:
        for name, spelling in self._known.items():
            text = re.sub(rf"(?i)\b{spelling}\b(?!\s*\(?\d)", f"/{name}/", text)
        parts = (part.strip(" .") for part in re.split(r"[/,;]", text))
        kept = (part for part in parts if part.lower() not in ("", "and", "none", "+", "&", "-"))
        return tuple(dict.fromkeys(map(Text().read, kept)))

    def write(self, value: tuple[str, ...]) -> str:
        return " / ".join(value) or "none"


def _untrained(game: Any, sheet: Any) -> dict[str, int]:
    return dict.fromkeys(USUAL, 0)


QUALITIES = Phrases(*PROOFS.values(), STEALTH, SHIELD, COUP_DE_GRACE)
_ENTRY = Text(1_000)

NPC_ONLY = (
    Option("rank", OneOf(RANKS), "An NPC's rank: novice unless given"),
    Option("role", OneOf(ROLES), "Suggests high and low, if they are left out"),
    Option("high", _Attributes(), "An NPC's two best attributes"),
    Option("low", _Attributes(), "An NPC's two worst attributes"),
    flag("boss", "Doubles an NPC's HP, DR and cost, and adds Wounds, AP and reactions"),
    flag("hazard", "Part of the ground: it costs its rank's points, and takes no turn (ours)"),
    flag("outfit", "Gives a human or a machine our gear for its rank and role"),
)
MOST_XP = 999_999
XP = Option(
    "xp", Whole(0, MOST_XP), "A character's experience, or what an NPC is worth", ("experience",)
)
CHARACTER_ONLY = (
    XP,
    Option(
        "XP-spent",
        Whole(0, MOST_XP),
        "Experience that a character has spent, which still counts for their band",
        field="xp_spent",
    ),
    derived(
        "stamina",
        lambda sheet: None if sheet.npc else sheet.max_stamina,
        _AMOUNT,
        "A character's: 2 × END unless given",
    ),
)

STATS = (
    *NPC_ONLY,
    Option("type", Words(TYPES), "One or several: human unless given", ("types",), field="types"),
    derived("armor", "armour", OneOf(ARMOURS), "That of what it wears unless given", "armour"),
    *(
        Option(
            short,
            _Scored(),
            full.title(),
            (full,),
            field=full,
            derived=True,
            now=methodcaller("score", short),
        )
        for short, full in ATTRIBUTES.items()
    ),
    Option(
        "skill.",
        _Dice(),
        "Dice that a skill adds to an attribute",
        field="skills",
        known=_untrained,
    ),
    *CHARACTER_ONLY,
    derived("hp", "max_hp", _POSITIVE, "Hit points", "health", "hit points"),
    derived("wounds", "max_wounds", Whole(1, 20), "With none left it is Out of the Fight"),
    derived("av", "armour_value", _AMOUNT, "Taken off every hit", "armor value", "armour value"),
    derived("dr", "max_dr", _AMOUNT, "Absorbs damage until used up", "damage resistance"),
    derived("evasion", "passive_evasion", Whole(0, 99), "Successes needed to hit it"),
    derived("initiative", "fixed_initiative", Whole(0, 99), "A fixed initiative", "init"),
    derived("speed", "pace", _Speed("feet walked and run", "30/60", _AMOUNT), "Walk and run"),
    derived("ap", "max_ap", Whole(1, 20), "Action points each turn", "action points"),
    derived("reactions", "max_reactions", Whole(0, 20), "Reactions between its turns"),
    Option("size", OneOf(SIZES), "A large token is 2 squares across, a huge one 3"),
    Option("qualities", QUALITIES, "A proof, Stealth, Shield Projector or Flying", ("quality",)),
    Option(
        "immunities",
        Phrases(),
        "Conditions it cannot have",
        ("immune", "condition immunities", "condition-immune"),
    ),
    Option("proficiencies", Phrases(), "Skills that it is good at", ("proficiency",)),
    family(
        "action.", "actions", _ENTRY, "An attack in notation, a sentence, or both; none removes it"
    ),
    family("reaction.", "special_reactions", _ENTRY, "A special reaction, written as an action is"),
    family("rule.", "special_rules", _ENTRY, "A special rule, as a sentence; none removes it"),
)

ITEM_STATS = (
    Option("damage", _Dice(), "Makes it a weapon. In melee, added to STR unless attack is given"),
    Option("attack", _Dice(), "An NPC's whole pool, in place of attribute and skill"),
    Option("wounds", Whole(0, 20), "Wounds that a hit takes directly, whatever the armour"),
    Option("skill", Text(), "The skill that adds to its attacks"),
    Option("type", OneOf(DAMAGE_TYPES), "Its damage type"),
    Option("ap", Whole(0, 9), "Action points to use it: 1 unless given"),
    Option(
        "clip", _Clip("rounds for each attack and capacity", "3-30"), "Rounds it uses and holds"
    ),
    Option("range", _Pair("the best and the most in feet", "60-120"), "Without one it is melee"),
    Option(
        "blast", Distance(0, 999, _FEET), "Also attacks foes within this many feet of the target"
    ),
    Option("qualities", QUALITIES, "Such as Coup de Grace, or Fireproof", ("quality",)),
    Option("uses", Whole(0, 99), "Uses a day"),
    flag("expendable", "One is used up each time"),
    Option("heals", _Dice(), "Dice of HP that it restores with /act"),
    Option("armor", OneOf(ARMOURS), "Makes it armour of that weight", ("armour",)),
    Option("dr", _AMOUNT, "DR that it gives: armour while worn, an accessory while carried"),
)

MODIFIERS = (
    bonus_dice("Dice added to the pool, or taken from it"),
    Option("damage", _Dice(-MOST_DICE), "Dice added to an attack's damage", lasting=True),
    Option("range", Distance(0, 9_999, _FEET), "Feet to the target"),
    flag("cover", "A shot loses dice, by the house rule cover-dice"),
    flag("elevation", "A shot gains dice, by the house rule elevation-dice"),
    Option(
        "stamina",
        Whole(1, 99, bare=1),
        "Stamina to spend, by stamina-dice; an NPC counts at most 3",
    ),
)

DAMAGE_MODIFIERS = (
    flag("hit", "It came from an attack, so a Wound may be sacrificed", "attack"),
    flag("coup-de-grace", "A hit that takes a Wound if it reaches HP", "coup"),
)

INITIATIVE_MODIFIERS = (bonus("Added to the characters' first roll"),)

MOVE_MODIFIERS = (flag("run", "At running speed, giving up reactions until the next turn"),)

HOUSE_RULES = settings.HOUSE_RULES
