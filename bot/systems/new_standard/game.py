"""The New Standard rules, behind the System protocol."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.sdk import BONUS, OURS, ConditionRule, Dice, Play, System, Values, aim, inventory, names
from bot.systems.new_standard import (
    actions,
    advice,
    attacks,
    checks,
    concepts,
    damage,
    defending,
    display,
    effort,
    keys,
    powers,
    recovery,
    rounds,
    strikes,
    tactics,
)
from bot.systems.new_standard.sheet import LINKED, STAT_SPELLINGS, STATS, Gear, Hero, Power


class NewStandard(System[Hero]):
    id = "new-standard"
    sheet_type = Hero
    item_type = Gear
    book_type = concepts.NewStandardBook
    book: concepts.NewStandardBook

    grave_states = ("flagging", "seriously wounded", "critically wounded", "mortally wounded")
    stats = keys.STATS
    item_stats = keys.ITEM_STATS
    modifiers = keys.MODIFIERS
    damage_modifiers = keys.DAMAGE_MODIFIERS
    house_rules = keys.HOUSE_RULES
    prompt_kinds = (defending.ATTACK,)
    reactions = (defending.DODGE, defending.PARRY)
    damage_types = damage.DAMAGE_TYPES
    rests = {
        "day": "Restore Vitality: all of it, or less with a wound",
        "week": "Seven days, then mend one wound level and drained ST and HT",
    }
    usual_difficulties = (1, 2, 4)
    difficulty_help = "It is taken off the skill: difficulty 2 makes a 12 a 10"
    daily_rest = "day"
    battle_cry = "Highest Reactions goes first!"
    critical = "a hit whose Critical Die shows a 6, and that is not defended"
    damage_bonuses = {"": "damage"}
    innate_from = ("powers",)

    describe = staticmethod(display.describe)
    describe_item = staticmethod(display.item_text)
    meters = staticmethod(display.meters)
    marks = staticmethod(display.marks)
    review = staticmethod(advice.review)
    state = staticmethod(recovery.state)
    set_meter = staticmethod(recovery.set_meter)
    rest = staticmethod(recovery.rest)
    check = staticmethod(checks.check)
    odds = staticmethod(checks.odds)
    attack = staticmethod(attacks.attack)
    act = staticmethod(actions.act)
    actions = staticmethod(actions.available)
    free_move = staticmethod(tactics.free_move)
    sweep = staticmethod(tactics.sweep)
    spent = shuns = staticmethod(tactics.stays_down)
    tactics = staticmethod(tactics.take_turn)
    damage = staticmethod(damage.deal)
    save = staticmethod(checks.save)
    innate = staticmethod(powers.abilities)
    initiative = staticmethod(rounds.initiative)
    new_round = staticmethod(rounds.new_round)
    begin_slot = staticmethod(rounds.begin_slot)
    end_slot = staticmethod(rounds.end_slot)
    allowance = staticmethod(rounds.allowance)
    pay_for_move = staticmethod(rounds.pay_for_move)

    @property
    def conditions(self) -> Mapping[str, ConditionRule]:  # type: ignore[override]
        penalty = -self.rules["prone-penalty"]
        told = f"{penalty} to skills, until it stands {OURS}"
        return {"prone": ConditionRule(told, {BONUS: penalty})}

    def edit(self, sheet: Hero, values: Values) -> Hero:
        fields = dict(keys.by_field(sheet, values))
        natural, gear = fields.pop("attack.", None), fields.pop(concepts.GEAR, ())
        sheet = super().edit(sheet, fields)
        for name in gear:
            sheet = inventory.added(sheet, self.gear[name])
        return recovery.revived(keys.with_attacks(sheet, natural) if natural else sheet)

    def fresh(self, sheet: Hero) -> Hero:
        return sheet.but(parries=0) if sheet.parries else sheet

    def past_healing(self, sheet: Hero, meter: str, by_gm: bool) -> str:
        return recovery.past_healing(sheet, meter, by_gm, recovery.saving_ends(self.rules))

    def as_number(self, value: Any) -> int | Dice | None:
        """Give a stat's value in a formula. A power's is its rank."""
        return value.rank if isinstance(value, Power) else super().as_number(value)

    def weapon(self, sheet: Hero, name: str) -> object:
        natural = (attack for attack in sheet.attacks if attack.name == name)
        return super().weapon(sheet, name) or next(natural, None)

    def roll_stats(self, play: Play[Hero]) -> Values:
        return concepts.roll(play, self.book)

    def starter_stats(self, npc: bool) -> str:
        return ", ".join([*(f"{stat} 5" for stat in STATS), "skill.Brawling=12"])

    def fallen(self, sheet: Hero) -> bool:
        return sheet.down

    def dying(self, sheet: Hero) -> bool:
        return sheet.dying

    def hindrance(self, sheet: Hero) -> str:
        if recovery.helpless(sheet):
            return self.state(sheet)
        return self.blocked(sheet, "acting")

    def harm(self, sheet: Hero) -> int:
        return sheet.damage + sheet.drained_st + sheet.drained_ht

    def traits(self, sheet: Hero) -> Mapping[str, str]:
        rolled = {name: name for name in (*LINKED.values(), *sheet.powers)}
        stated = {name: name for name in sheet.skills if not names.lookup(name, rolled)}
        return rolled | stated | STAT_SPELLINGS

    def variable(self, sheet: Hero, trait: str) -> str:
        """A stat's score, or a skill's number with the wound's penalty."""
        return str(sheet.score(trait) if trait in STATS else sheet.number(trait) + sheet.penalty)

    def attack_stat(self, damage: str, to_hit: str) -> tuple[str, str] | None:
        return "attack.", damage

    def weapons(self, sheet: Hero) -> Sequence[str]:
        return list(strikes.available(sheet))

    def reach(self, sheet: Hero, weapon: str) -> aim.Reach:
        strike = strikes.available(sheet).get(weapon)
        return attacks.reach_of(strike) if strike else aim.MELEE

    def involved(self, sheet: Hero, trait: str) -> list[str]:
        """List what a check counts as. A stat and its linked skill are one check."""
        linked = (name for pair in LINKED.items() if trait in pair for name in pair)
        return [names.fold(name) for name in (trait, *linked)]

    def pay_action(
        self, play: Play[Hero], sheet: Hero, points: int | None, modifiers: Values
    ) -> None:
        effort.take_action(play, sheet, modifiers)

    def quick_modifiers(self, play: Play[Hero], sheet: Hero) -> Sequence[str]:
        from_the_map = () if play.grid else ("cover", "elevation")
        return ("push=1", "push=2", "+2", "-2", "surprise", *from_the_map)

    def dead(self, sheet: Hero) -> str:
        return "dead" * sheet.dead

    def span(self, sheet: Hero) -> int:
        return sheet.size
