"""The wasteland rules, behind the System protocol."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import cast

from bot.sdk import (
    Action,
    ConditionRule,
    Meter,
    Odds,
    Play,
    Reading,
    Refusal,
    Save,
    Section,
    System,
    Values,
    Verdict,
    aim,
    names,
    orders,
)
from bot.systems.wasteland import (
    actions,
    advice,
    attacks,
    checks,
    consequences,
    damage,
    defending,
    display,
    initiative,
    innate,
    keys,
    limits,
    moving,
    points,
    printed,
    senses,
    settings,
    tactics,
    variants,
)
from bot.systems.wasteland.sheet import (
    ATTRIBUTES,
    DAMAGE_TYPES,
    SIZES,
    Attribute,
    Gear,
    Strike,
    Survivor,
    is_fallen,
)

_TRAITS = {spelling: short for short, full in ATTRIBUTES.items() for spelling in (short, full)}


def _conditions(rules: Values) -> Mapping[str, ConditionRule]:
    banes = rules["prone-banes"]
    prone = f"{'One bane' if banes == 1 else names.counted(banes, 'bane')}, until it stands"
    return {
        "prone": ConditionRule(prone, {"banes": banes} if banes else {}),
        senses.DARKNESS: ConditionRule("Its shots and PER checks have the modifier dark"),
        senses.MATCHLIT: ConditionRule("Counts as carrying a light"),
    }


def _rests(rules: Values) -> Mapping[str, str]:
    return {
        "short": f"Heal 1d{rules['rest-die']} and clear {rules['rest-fatigue']} Fatigue",
        "long": "Clear Damage, Fatigue and Stress",
    }


class Wasteland(System[Survivor]):
    id = "wasteland"
    sheet_type = Survivor
    item_type = Gear
    book_type = variants.WastelandBook
    book: variants.WastelandBook

    stats = keys.STATS
    item_stats = keys.ITEM_STATS
    modifiers = keys.MODIFIERS
    damage_modifiers = (keys.NONLETHAL,)
    initiative_modifiers = keys.INITIATIVE_MODIFIERS
    move_modifiers = moving.MODIFIERS
    house_rules = keys.HOUSE_RULES
    prompt_kinds = (defending.ATTACK,)
    reactions = (defending.BLOCK, defending.DODGE, defending.PARRY)
    conditions = _conditions(settings.DEFAULTS)
    damage_types = (*DAMAGE_TYPES, "physical", "energy", "chemical", "nonlethal")
    damage_groups = damage.CATEGORY
    rests = _rests(settings.DEFAULTS)
    usual_difficulties = (6, 8, 10, 12)
    difficulty_help = "It is the target number: 8 unless given"
    turn_order = orders.BY_TEAM
    battle_cry = "Weapons hot!"
    action_meter = "AP"
    critical = "a shot that rolls two sixes"
    damage_bonuses = {"": "damage"}
    innate_from = ("reactions", "npc", "fatigue", "stress", "mind", "willpower")

    rest = staticmethod(damage.rest)
    attack = staticmethod(attacks.attack_action)
    no_reaction = staticmethod(points.no_reaction)
    act = staticmethod(actions.act)
    remedies = staticmethod(tactics.remedies)
    order = staticmethod(initiative.order)
    initiative = staticmethod(initiative.rank)

    def _take_homebrew(self) -> None:
        self.conditions, self.rests = _conditions(self.rules), _rests(self.rules)
        super()._take_homebrew()

    _remade = (*System._remade, "_innate")

    @cached_property
    def _innate(self) -> innate.Innate:
        return innate.Innate(self)

    def innate(self, sheet: Survivor) -> tuple[tuple[str, str], ...]:
        return self._innate.of(sheet) if sheet.reactions or self.rules["strain"] else ()

    def describe(self, sheet: Survivor) -> list[Section]:
        return display.describe(sheet, self)

    def describe_item(self, item: Gear) -> str:
        return display.item_text(item, self)

    def meters(self, sheet: Survivor) -> list[Meter]:
        return display.meters(sheet, self.rules)

    def review(self, sheet: Survivor) -> list[str]:
        return advice.review(sheet, self)

    def state(self, sheet: Survivor) -> str:
        return damage.state(sheet, self.rules)

    def actions(self, sheet: Survivor) -> list[Action]:
        return actions.available(sheet, self)

    def edit(self, sheet: Survivor, values: Values) -> Survivor:
        plain = {key: value for key, value in values.items() if not key.endswith(".")}
        return printed.with_entries(super().edit(sheet, plain), values, self)

    def read_block(self, text: str) -> Reading[Survivor] | None:
        return printed.read(text, self.gear, self)

    def roll_stats(self, play: Play[Survivor]) -> Values:
        """Roll a random character. House rule: 2d6 for each attribute."""
        return {attribute: play.roll(None, "2d6", attribute) for attribute in ATTRIBUTES}

    def starter_stats(self, npc: bool) -> str:
        scores = ", ".join(f"{attribute} 7" for attribute in ATTRIBUTES)
        return scores + ", action.Club=Melee. 1d4 bludgeoning. Ends turn" * npc

    def most_companions(self, sheet: Survivor) -> int:
        return limits.companions(sheet, self.rules)

    def variants(self, block: Survivor) -> Sequence[str]:
        return [variant.name for variant in self.book.variants.get(block.name, ())]

    def vary(
        self, play: Play[Survivor], npc: Survivor, block: Survivor, variant: str | None
    ) -> None:
        table = self.book.variants[block.name]
        if variant is None:
            variant = table[play.roll(npc, f"1d{len(table)}", "Variant") - 1].name
        chosen = next(row for row in table if row.name == variant)
        variants.apply(play, npc, chosen, cast("Mapping[str, Gear]", self.gear))

    def set_meter(self, play: Play[Survivor], sheet: Survivor, name: str, value: int) -> None:
        if name == "Damage":
            damage.set_damage(play, sheet, value)
        elif name == "AP":
            play.change(sheet, ap=value, done=not value)
        elif name == "Reactions":
            play.change(sheet, reacted=max(0, sheet.reaction_points - value))
        else:
            play.change(sheet, **{name.lower(): value})

    def fallen(self, sheet: Survivor) -> bool:
        return is_fallen(sheet)

    def dead(self, sheet: Survivor) -> str:
        return "dead" if sheet.damage and limits.dead(sheet, self.rules) else ""

    def harm(self, sheet: Survivor) -> int:
        return sheet.damage

    def dying(self, sheet: Survivor) -> bool:
        return sheet.fallen and not sheet.npc and not self.dead(sheet)

    def traits(self, sheet: Survivor) -> Mapping[str, str]:
        return {spelling: short for spelling, short in _TRAITS.items() if sheet.score(short)}

    def variable(self, sheet: Survivor, trait: str) -> str:
        return str(sheet.modifier(_TRAITS[trait]))

    def check(
        self,
        play: Play[Survivor],
        sheet: Survivor,
        trait: str,
        difficulty: int | None,
        modifiers: Values,
        against: tuple[Survivor, str] | None,
    ) -> Verdict:
        other = against[0] if against else None
        parts, number = [checks.part(sheet, _TRAITS[trait])], self._number(difficulty, against)
        result = checks.roll(play, sheet, f"{trait} check", parts, modifiers, number, other)
        versus = f" against {other.name}" if other else ""
        play.lead(f"{sheet.name}'s {trait} check{versus}: {result.verdict}.", sheet, other or sheet)
        ignored = (key for key in keys.NOT_FOR_CHECKS if (key, trait) != ("dark", "PER"))
        if unused := [key for key in ignored if key in modifiers]:
            play.note(f"A check ignores {names.listed(unused)}. Use boons, banes or +N.", sheet)
        consequences.of_check(play, sheet, result, modifiers)
        return result.against(number)

    def save(
        self, play: Play[Survivor], sheet: Survivor, save: Save, source: Survivor, modifiers: Values
    ) -> Verdict:
        """Roll a save. A synthetic passes an END one unrolled."""
        attribute, number = _TRAITS[save.trait], self._number(save.difficulty, None)
        if sheet.score(attribute) is None:
            return Verdict(True)
        title, parts = f"{attribute} check", [checks.part(sheet, attribute)]
        return checks.roll(play, sheet, title, parts, modifiers, number, source).against(number)

    def odds(
        self,
        play: Play[Survivor],
        sheet: Survivor,
        trait: str,
        difficulty: int | None,
        modifiers: Values,
        against: tuple[Survivor, str] | None,
    ) -> Odds:
        return checks.odds(
            play, sheet, _TRAITS[trait], modifiers, self._number(difficulty, against)
        )

    def attack_stat(self, damage: str, to_hit: str) -> tuple[str, str] | None:
        return "action.", damage

    def attack_with(self, value: str, key: str, text: str) -> str:
        if key == "range":
            return f"Ranged {text}{' m' * text.isdecimal()}. {value}"
        return f"{value}. {key.title()} {text}"

    def weapons(self, sheet: Survivor) -> Sequence[str]:
        return list(attacks.weapons(sheet))

    def weapon(self, sheet: Survivor, name: str) -> Strike | None:
        return attacks.named(sheet, name, self.rules)

    def reach(self, sheet: Survivor, weapon: str) -> aim.Reach:
        strike = self.weapon(sheet, weapon)
        return aim.Reach(strike.range[-1], ranged=True) if strike and strike.range else aim.MELEE

    def pay_action(
        self, play: Play[Survivor], sheet: Survivor, ap: int | None, modifiers: Values
    ) -> None:
        points.spend(play, sheet, 1 if ap is None else ap, modifiers)

    def pay_reaction(self, play: Play[Survivor], sheet: Survivor) -> None:
        points.react(play, sheet)

    def gain(self, play: Play[Survivor], sheet: Survivor, meter: Meter, amount: int) -> None:
        if meter.name == "Defense" and amount > 0:
            actions.gain_defense(play, sheet, amount)
        else:
            super().gain(play, sheet, meter, amount)

    def quick_modifiers(self, play: Play[Survivor], sheet: Survivor) -> Sequence[str]:
        from_the_map = () if play.grid else ("cover", "elevation")
        return ("boons=1", "banes=1", *from_the_map, "nonlethal")

    def points_for(self, sheet: Survivor, weapon: str) -> int | None:
        strike = attacks.named(sheet, weapon, self.rules)
        return strike.ap if strike else None

    def tactics(self, play: Play[Survivor], actor: Survivor, target: Survivor) -> bool:
        return tactics.take_turn(play, actor, target)

    def damage(
        self, play: Play[Survivor], target: Survivor, amount: int, kind: str, modifiers: Values
    ) -> None:
        nonlethal = kind == "nonlethal" or bool(modifiers.get("nonlethal"))
        if modifiers.get("raw"):
            damage.suffer(play, target, amount, nonlethal)
        else:
            typed = DAMAGE_TYPES[0] if kind == "nonlethal" else kind
            damage.deal(play, target, amount, typed, nonlethal)

    def immune(self, sheet: Survivor, condition: str) -> bool:
        return names.fold(condition) in map(names.fold, sheet.condition_immune)

    def fresh(self, sheet: Survivor) -> Survivor:
        return initiative.refreshed(sheet, lapse=True)

    def begin_slot(self, play: Play[Survivor], members: Sequence[Survivor]) -> None:
        for sheet in members:
            play.put(initiative.refreshed(sheet, play.rules["defense-lapses"]))

    def time_taken(self, rounds: int) -> str:
        return f"About {names.counted(rounds, 'minute')} of fighting."

    def span(self, sheet: Survivor) -> int:
        return max(1, SIZES.index(sheet.size) - 1)

    def allowance(self, play: Play[Survivor], sheet: Survivor, modifiers: Values) -> int:
        return moving.allowance(play, sheet, modifiers)

    def pay_for_move(
        self, play: Play[Survivor], sheet: Survivor, distance: int, modifiers: Values
    ) -> None:
        moving.pay(play, sheet, distance, modifiers)

    def passes(self, sheet: Survivor, modifiers: Values) -> Collection[str]:
        return {*super().passes(sheet, modifiers), *moving.passes(sheet, modifiers)}

    def _number(self, difficulty: int | None, against: tuple[Survivor, str] | None) -> int:
        """A check's target number."""
        if against and difficulty is not None:
            raise Refusal("An opposed check sets its own target number. Leave out the difficulty.")
        if against:
            attribute = cast("Attribute", against[1])
            return checks.opposing(against[0], attribute, self.rules["opposed-tn"])
        return checks.TARGET_NUMBER if difficulty is None else difficulty
