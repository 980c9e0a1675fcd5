"""You Are a Death (K)night, behind the System protocol."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from bot.sdk import (
    BONUS_DICE,
    OURS,
    PARTY,
    Action,
    ConditionRule,
    Meter,
    Option,
    Play,
    Section,
    System,
    Values,
    aim,
    flag,
    names,
    orders,
)
from bot.systems.yadn import (
    actions,
    advice,
    attacks,
    boxes,
    cascade,
    checks,
    display,
    keys,
    pools,
    position,
    recovery,
    tactics,
)
from bot.systems.yadn.effects import Effects
from bot.systems.yadn.sheet import STATS, Creature, Gear, Power

_TRAITS = {stat.title(): stat.title() for stat in STATS}
_QUICK_AIDS = 10  # a menu's picks travel as bits in a short id


def _conditions(prone: int, assisted: int) -> dict[str, ConditionRule]:
    lost = names.counted(prone, "die", "dice")
    return {
        "prone": ConditionRule(f"-{lost}, until it stands", {BONUS_DICE: -prone}),
        pools.ASSISTED: ConditionRule(
            f"{actions.assistance(assisted)} on its next check or attack"
        ),
    }


class Yadn(System[Creature]):
    id = "yadn"
    sheet_type = Creature
    item_type = Gear
    book_type = boxes.YadnBook
    book: boxes.YadnBook

    item_stats = keys.ITEM_STATS
    modifiers = keys.MODIFIERS
    move_modifiers = keys.MOVE_MODIFIERS
    house_rules = keys.HOUSE_RULES
    conditions = _conditions(1, 1)
    damage_types = ("wounds", "stress", "torment", "anguish")
    rests = recovery.RESTS
    usual_difficulties = (1, 2, 3)
    turn_order = orders.BY_TEAM
    battle_cry = "The dead ride out!"
    square = position.SQUARE
    prompt_kinds = (attacks.HIT,)
    damage_bonuses = {"": "harm"}

    set_meter = staticmethod(recovery.set_meter)
    rest = staticmethod(recovery.rest)
    check = staticmethod(checks.check)
    save = staticmethod(checks.save)
    odds = staticmethod(checks.odds)
    attack = staticmethod(attacks.attack)
    act = staticmethod(actions.act)
    sweep = staticmethod(tactics.sweep)
    tactics = staticmethod(tactics.take_turn)
    past_healing = staticmethod(recovery.past_healing)
    allowance = staticmethod(position.allowance)
    pay_for_move = staticmethod(position.pay_for_move)

    def __init__(self, book: boxes.YadnBook) -> None:
        self.stats = keys.sheet_stats(book.statuses.playbooks)
        super().__init__(book)

    def _take_homebrew(self) -> None:
        """Also bring all that depends on the house rules into line with them."""
        rules = self.rules
        self.conditions = _conditions(rules["prone-dice"], rules["assist-dice"])
        self.rests = recovery.rests(rules["crypt-stress"])
        left_over = names.counted(rules["critical"], "success", "successes")
        self.critical = f"a hit with {left_over} left over {OURS}"
        self.difficulty_help = (
            f"It is how many successes the check takes: {rules['successes']} unless given"
        )
        super()._take_homebrew()

    _remade = (*System._remade, "effects")

    @cached_property
    def effects(self) -> Effects:
        """What statuses do, as the house rules hang them."""
        return Effects(self, boxes.under(self.book, self.rules))

    @property
    def daily_rest(self) -> str:
        return str(self.rules["daily-rest"])

    innate_from = (
        "npc", "playbook", "wounds", "stress", "torment", "deaths", "trackers",
        "wounds_statuses", "stress_statuses", "torment_statuses", "deaths_statuses",
    )  # fmt: skip

    def innate(self, sheet: Creature) -> tuple[tuple[str, str], ...]:
        return self.effects.innate(sheet)

    def state(self, sheet: Creature) -> str:
        return display.state(sheet, self.rules["burnt-out"])

    def actions(self, sheet: Creature) -> list[Action]:
        return actions.available(sheet, self.rules)

    def edit(self, sheet: Creature, values: Values) -> Creature:
        return keys.with_abilities(self, sheet, values)

    def review(self, sheet: Creature) -> list[str]:
        return advice.review(self.effects.book, sheet, self.effects)

    def roll_stats(self, play: Play[Creature]) -> Values:
        """Roll a random character. House rule: 1d3+1 for each stat."""
        return {stat: play.roll(None, "1d3+1", stat.title()) for stat in STATS}

    def starter_stats(self, npc: bool) -> str:
        return "malice 2, gloom 2, dread 2, " + ("track 4" if npc else "playbook none")

    def most_companions(self, sheet: Creature) -> int:
        return sheet.gloom + int(self.rules["extra-minions"])

    def describe(self, sheet: Creature) -> list[Section]:
        return display.describe(self.effects.book, sheet, self.rules, self.effects)

    def describe_item(self, item: Power) -> str:
        return display.power_text(item, self.rules["uncanny-range"])

    def meters(self, sheet: Creature) -> list[Meter]:
        return display.meters(self.effects.book, sheet)

    def fallen(self, sheet: Creature) -> bool:
        return sheet.fallen

    def harm(self, sheet: Creature) -> int:
        return sheet.wounds + sheet.stress + sheet.torment

    def traits(self, sheet: Creature) -> Mapping[str, str]:
        return _TRAITS

    def variable(self, sheet: Creature, trait: str) -> str:
        """The pool with its stress dice, counting successes."""
        stat = checks.stat_of(trait)
        pool = pools.Pool(stat, sheet.score(stat), tuple(self.effects.bonuses(sheet, stat)))
        return f"{pool.size}d6t{pools.SUCCESS}" if pool.size else "0"

    def modifiers_of(self, sheet: Creature) -> Sequence[Option]:
        return [flag(name, self.describe_item(aid)) for name, aid in pools.aids(sheet).items()]

    def attack_stat(self, damage: str, to_hit: str) -> tuple[str, str] | None:
        return "power.", f"harm {damage}"

    def weapons(self, sheet: Creature) -> Sequence[str]:
        return list(attacks.weapons(sheet))

    def weapon(self, sheet: Creature, name: str) -> Power | None:
        return attacks.weapons(sheet).get(name)

    def reach(self, sheet: Creature, weapon: str) -> aim.Reach:
        power = self.weapon(sheet, weapon)
        return position.reach_of(power, self.rules["uncanny-range"]) if power else aim.MELEE

    def quick_modifiers(self, play: Play[Creature], sheet: Creature) -> Sequence[str]:
        from_the_map = () if play.grid else ("cover", "elevation")
        return (*list(pools.aids(sheet))[:_QUICK_AIDS], "assist", "+1D", "-1D", *from_the_map)

    def damage(
        self, play: Play[Creature], target: Creature, amount: int, kind: str, modifiers: Values
    ) -> None:
        raw = bool(modifiers.get("raw"))
        amount = amount if raw else play.withstood(target, amount, kind)
        cascade.suffer(play, target, amount, kind, raw)

    def dead(self, sheet: Creature) -> str:
        return ("out of the fight" if sheet.npc else "dead") * sheet.fallen

    def initiative(
        self, play: Play[Creature], members: Sequence[Creature], modifiers: Values
    ) -> tuple[int, ...]:
        """Rank a team.

        House rule: the party and its minions, then rival wraiths, then the rest as they came.
        """
        return int(members[0].team == PARTY), int(any(not sheet.npc for sheet in members))

    def span(self, sheet: Creature) -> int:
        return sheet.size
