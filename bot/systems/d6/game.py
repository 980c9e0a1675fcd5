"""The d6 rules, behind the System protocol."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from bot.sdk import (
    BONUS_DICE,
    OURS,
    Action,
    Book,
    ConditionRule,
    Dice,
    Play,
    Reading,
    Section,
    System,
    Unread,
    Values,
    aim,
    names,
)
from bot.systems.d6 import (
    actions,
    advice,
    attacks,
    checks,
    defending,
    display,
    editing,
    effort,
    hardships,
    keys,
    levels,
    printed,
    saves,
    seconds,
    simultaneous,
    skills,
    tactics,
    wounds,
)
from bot.systems.d6.abilities import LOCATIONS, Strike, WeakSpot
from bot.systems.d6.codes import Code
from bot.systems.d6.sheet import Creature, Gear, having
from bot.systems.d6.tables import D6Book
from bot.systems.d6.terms import (
    ATTRIBUTES,
    DAMAGE_ALIASES,
    DAMAGE_TYPES,
    SPELLINGS,
    TAGS,
    DamageType,
)

_QUICK_SPOTS = 3  # a menu's picks travel as bits in a short id


def _prone(dice: int) -> ConditionRule:
    lost = f"-{dice}D to physical rolls and half" if dice else "Half"
    return ConditionRule(
        f"{lost} speed, until it stands {OURS}", {"physical-dice": -dice} if dice else {}
    )


_CONDITIONS = {
    "prone": _prone(1),
    "disoriented": ConditionRule("-2D to all actions", {BONUS_DICE: -2}),
    "fatigued": ConditionRule("-1D to physical rolls", {"physical-dice": -1}),
    skills.TERRITORY: ConditionRule("On its own ground, where territorial abilities work"),
}


class D6(System[Creature]):
    id = "d6"
    sheet_type = Creature
    item_type = Gear
    book_type = D6Book
    book: D6Book

    grave_states = ("in a bad way",)
    stats = keys.STATS
    item_stats = keys.ITEM_STATS
    modifiers = keys.MODIFIERS
    damage_modifiers = keys.DAMAGE_MODIFIERS
    initiative_modifiers = keys.DICE
    house_rules = keys.HOUSE_RULES
    prompt_kinds = (defending.ATTACK,)
    reactions = (defending.DODGE, defending.PARRY)
    conditions = _CONDITIONS
    damage_types = DAMAGE_TYPES
    damage_aliases = DAMAGE_ALIASES
    rests = {"day": f"Heal wounds-per-day wounds {OURS}, and regain daily abilities"}
    difficulties = checks.DIFFICULTIES
    difficulty_help = "It is the total to reach, or its name: the check-difficulty unless given"
    battle_cry = "Roll Reflexes, and count the seconds!"
    rerolls_order = True
    slots_are_time = True
    moves_off_turn = True
    critical = "a hit whose Wild Die shows a 6"
    damage_bonuses = {"D": attacks.DAMAGE_DICE, "": attacks.DAMAGE_PIPS}
    kinds_of_check = TAGS

    meters = staticmethod(display.meters)
    state = staticmethod(wounds.state)
    fallen = staticmethod(wounds.fallen)
    down = staticmethod(wounds.out)
    save = staticmethod(saves.roll)
    afflict = staticmethod(simultaneous.afflicted)
    rest = staticmethod(wounds.rest)
    check = staticmethod(checks.check)
    odds = staticmethod(checks.odds)
    weapons = staticmethod(attacks.weapons)
    attack = staticmethod(attacks.attack)
    as_it_stands = staticmethod(simultaneous.as_it_was)
    pay_reaction = staticmethod(effort.react)
    act = staticmethod(actions.act)
    bide = staticmethod(tactics.bide)
    sweep = staticmethod(tactics.sweep)
    tactics = staticmethod(tactics.take_turn)
    order = staticmethod(seconds.order)
    seat = staticmethod(seconds.seat)
    new_round = staticmethod(seconds.new_round)
    fresh = staticmethod(seconds.fresh)
    begin_slot = staticmethod(seconds.begin)
    end_slot = staticmethod(seconds.end)
    allowance = staticmethod(seconds.allowance)
    pay_for_move = staticmethod(seconds.pay_for_move)

    def __init__(self, book: Book) -> None:
        super().__init__(cast("D6Book", book).with_location_table())

    def _take_homebrew(self) -> None:
        """Also work out what wounds bring, which depends on the house rules."""
        book, rules = self.book, self.rules
        prone = {"prone": _prone(rules["prone-dice"])}
        self.conditions = _CONDITIONS | prone | hardships.ailments(book, rules)
        self._innate = [hardships.innate(book, rules, n) for n in range(len(levels.NAMES))]
        self._paces = [hardships.pace(book, rules, n) for n in range(len(levels.NAMES))]
        self.innate_from = ("wounds", "track", "moment", "fighting") * bool(rules["effort-checks"])
        super()._take_homebrew()

    def innate(self, sheet: Creature) -> hardships.Innate:
        pained = self.rules["effort-checks"] and sheet.wounds
        return self._innate[simultaneous.level_as_it_was(sheet)] if pained else ()

    def paced(self, sheet: Creature, usual: int) -> int:
        usual = super().paced(sheet, usual)
        left = self._paces[sheet.level] if sheet.wounds else None
        return min(usual * left.percent // 100, left.most) if left else usual

    def load(self, entry: Mapping[str, Any], npc: bool) -> Creature:
        """Load a sheet. Its skills may be just names with codes, where the game knows the rest."""
        if isinstance(coded := entry.get("skills"), Mapping):
            listed = [{**dict(self.book.subject(str(n))), "code": c} for n, c in coded.items()]
            entry = {**entry, "skills": listed}
        return super().load(entry, npc)

    def attack_stat(self, damage: str, to_hit: str) -> tuple[str, str] | None:
        return "ability.", f"deals {damage} damage"

    def edit(self, sheet: Creature, values: Values) -> Creature:
        plain = {key: value for key, value in values.items() if key not in editing.KEYS}
        return editing.apply(self.book, super().edit(sheet, plain), values)

    def review(self, sheet: Creature) -> list[str]:
        return advice.review(self.book, sheet)

    def read_block(self, text: str) -> Reading[Creature] | None:
        return printed.read(text, self.book)

    def read_blocks(self, text: str, npc: bool) -> Sequence[Reading[Creature] | Unread]:
        return printed.read_all(text, self.book)

    def roll_stats(self, play: Play[Creature]) -> Values:
        """Roll a random character.

        House rule: 2d6 pips for each attribute, on top of one, at three pips to the die.
        """
        rolled = {name: play.roll(None, "2d6+1", f"{name} in pips") for name in ATTRIBUTES}
        return {keys.attribute_key(name): Code(*divmod(pips, 3)) for name, pips in rolled.items()}

    def starter_stats(self, npc: bool) -> str:
        attributes = ", ".join(f"{keys.attribute_key(name)} 2D" for name in ATTRIBUTES)
        return f"{attributes}, skill.dodge=3D, skill.melee combat=3D, move 10"

    def describe(self, sheet: Creature) -> list[Section]:
        return display.describe(self.book, sheet, self.rules)

    def describe_item(self, item: Gear) -> str:
        return display.item_text(item, any(entry["name"] == item.name for entry in self.book.gear))

    def set_meter(self, play: Play[Creature], sheet: Creature, name: str, value: int) -> None:
        if name == display.WOUNDS:
            play.put(wounds.with_wounds(sheet, value))
            return
        declared = min(sheet.declared, value)
        reacted = min(value - declared, effort.MOST_ACTIONS)
        sheet = sheet.but(declared=declared, taken=min(sheet.taken, declared), reacted=reacted)
        play.put(sheet.but(done=effort.finished(play, sheet)))

    def dying(self, sheet: Creature) -> bool:
        if self.rules["dying"]:
            return sheet.has(hardships.DYING)
        return not sheet.npc and levels.NEAR_DEATH <= sheet.level < levels.EXPIRED

    def harm(self, sheet: Creature) -> int:
        return sheet.wounds

    def traits(self, sheet: Creature) -> Mapping[str, str]:
        untrained = (s for s in self.book.skills if not sheet.skill(s.name))
        own = {names.fold(skill.name) for skill in sheet.skills}  # such as Con, which hides CON
        spellings = {s: a for s, a in SPELLINGS.items() if s == a or names.fold(s) not in own}
        return {**spellings, **{skill.name: skill.name for skill in (*sheet.skills, *untrained)}}

    def variable(self, sheet: Creature, trait: str) -> str:
        return str(skills.rating(self.book, sheet, trait).code)

    def involved(self, sheet: Creature, trait: str) -> list[str]:
        """Its name, its attribute and its tags."""
        rated = skills.rating(self.book, sheet, trait).involves if trait else ()
        return [names.fold(name) for name in (trait, *rated)]

    def as_number(self, value: Any) -> int | Dice | None:
        if isinstance(value, Code):
            return (
                Dice(f"{value.dice}d6{value.pips:+}".removesuffix("+0"), value.dice)
                if value.dice > 0
                else value.pips
            )
        return super().as_number(value)

    def weapon(self, sheet: Creature, name: str) -> Strike | None:
        return skills.strikes(sheet).get(name)

    def reach(self, sheet: Creature, weapon: str) -> aim.Reach:
        strike = self.weapon(sheet, weapon)
        return aim.Reach(strike.range or strike.reach, bool(strike.range)) if strike else aim.MELEE

    def pay_action(
        self, play: Play[Creature], sheet: Creature, points: int | None, modifiers: Values
    ) -> None:
        effort.spend(play, sheet, modifiers)

    def no_reaction(self, play: Play[Creature], sheet: Creature) -> str:
        hindrance = self.unready(simultaneous.as_it_was(sheet))
        return (
            f"is {hindrance}"
            if hindrance
            else "has no action left" * (not effort.left(play, sheet))
        )

    def actions(self, sheet: Creature) -> list[Action]:
        return actions.available(sheet, self.rules["injury-checks"] or self.rules["dying"])

    def quick_modifiers(self, play: Play[Creature], sheet: Creature) -> Sequence[str]:
        """List the menu's modifiers. A weak spot is one if its bearer's stat block is open."""
        most = 0 if sheet.declared else min(effort.left(play, sheet), effort.ACTIONS + 2)
        shipped = self.bestiary if play.rules["bestiary"] == "open" else {}
        known = (foe for foe in play.foes(sheet) if not foe.secret or foe.stem in shipped)
        spots = dict.fromkeys(weak.spot for foe in known for weak in having(foe, WeakSpot))
        return (
            *(f"actions={number}" for number in range(2, most + 1)),
            *("+1D", "-1D"),
            *(() if play.grid else ("cover", "elevation")),
            *[f"called={spot}" for spot in spots][:_QUICK_SPOTS],
        )

    def damage(
        self, play: Play[Creature], target: Creature, amount: int, kind: str, modifiers: Values
    ) -> None:
        where = modifiers.get("location")
        if where and names.fold(where) in ("roll", "random"):
            where = str(play.roll(None, f"1d{LOCATIONS}", "Location"))
        location = self.book.location(where) if where else None
        harm = wounds.suffer if modifiers.get("raw") else wounds.resist
        harm(play, target, amount, cast("DamageType", kind), location)

    def dead(self, sheet: Creature) -> str:
        """Say `dead`, but not of one killed in this second, who is there for all else in it."""
        return "dead" * (sheet.dead and simultaneous.as_it_was(sheet).dead)

    def past_healing(self, sheet: Creature, meter: str, by_gm: bool) -> str:
        return super().past_healing(sheet.but(moment=None), meter, by_gm)

    def hindrance(self, sheet: Creature) -> str:
        sheet = simultaneous.as_it_acts(sheet) if sheet.moment else sheet
        if sheet.wounds and wounds.disabled(sheet):
            return self.state(sheet)
        return self.blocked(sheet, "acting")

    def marks(self, sheet: Creature) -> list[str]:
        last = simultaneous.owed(sheet) and self.hindrance(sheet.but(moment=None))
        still_acts = bool(last) and not self.hindrance(sheet)
        return ["holding"] * sheet.holding + ["still acts this second"] * still_acts

    def time_taken(self, rounds: int) -> str:
        return f"At most {seconds.SECONDS * rounds} seconds have passed."

    def span(self, sheet: Creature) -> int:
        return sheet.size
