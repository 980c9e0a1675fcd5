"""Blackout's rules, behind the System protocol."""

from collections.abc import Sequence

from bot.sdk import (
    OURS,
    Action,
    DiceSource,
    Play,
    Proposal,
    Reading,
    Refusal,
    Section,
    System,
    Values,
    aim,
    names,
    validation,
)
from bot.systems.blackout import (
    actions,
    advice,
    attacks,
    building,
    checks,
    damage,
    defending,
    display,
    encounters,
    entries,
    initiative,
    innate,
    keys,
    meters,
    moving,
    outfitting,
    points,
    printed,
    unrun,
)
from bot.systems.blackout.sheet import DAMAGE_TYPES, SIZES, Combatant, Gear, Usable, among

_SPANS = {size: max(1, index) for index, size in enumerate(SIZES)}


class Blackout(System[Combatant]):
    id = "blackout"
    sheet_type = Combatant
    item_type = Gear
    book_type = advice.BlackoutBook
    book: advice.BlackoutBook

    stats = keys.STATS
    item_stats = keys.ITEM_STATS
    modifiers = keys.MODIFIERS
    damage_modifiers = keys.DAMAGE_MODIFIERS
    initiative_modifiers = keys.INITIATIVE_MODIFIERS
    move_modifiers = keys.MOVE_MODIFIERS
    house_rules = keys.HOUSE_RULES
    prompt_kinds = (defending.ATTACK, defending.HIT)
    reactions = (defending.EVADE, defending.SACRIFICE)
    damage_types = (*DAMAGE_TYPES, "wounds")
    rests = {"full": "Restore HP, Wounds, DR, Stamina, clips and daily uses"}
    usual_difficulties = (1, 2, 3, 4)
    difficulty_help = "It is how many successes the check takes: check-difficulty unless given"
    rerolls_order = True
    unit = "ft"
    square = 5
    action_meter = "AP"
    critical = f"a hit with 3 successes to spare, or as many as critical-margin says {OURS}"
    kinds_of_check = tuple(checks.USUAL)
    damage_bonuses = {"D": "damage"}
    innate_from = ("hazard", "qualities", "actions", "special_reactions", "special_rules")

    roll_stats = staticmethod(building.roll_stats)
    set_meter = staticmethod(meters.set_to)
    meters = staticmethod(meters.every)
    state = staticmethod(damage.state)
    rest = staticmethod(damage.rest)
    check = staticmethod(checks.check)
    odds = staticmethod(checks.odds)
    attack = staticmethod(attacks.attack)
    act = staticmethod(actions.act)
    tactics = staticmethod(actions.tactics)
    remedies = staticmethod(actions.remedies)
    order = staticmethod(initiative.order)
    seat = staticmethod(initiative.seat)
    new_round = staticmethod(initiative.new_round)
    fresh = staticmethod(points.refreshed)
    allowance = staticmethod(moving.allowance)
    pay_for_move = staticmethod(moving.pay)

    def edit(self, sheet: Combatant, values: Values) -> Combatant:
        edited = building.edit(sheet, self.stat_options, values)
        if values.get("outfit"):
            row = self.book.outfit(edited)
            kit = row.human_kit if edited.human else row.machine_kit
            edited = validation.validated(
                Combatant, dict(outfitting.outfitted(edited, kit, self.gear))
            )
        typed = {names.fold(n) for key in building.ENTRIES for n in values.get(key, ())}
        return entries.brought_to_life(self, edited, typed) if typed else edited

    def review(self, sheet: Combatant) -> list[str]:
        return [*advice.review(self.book, sheet, self.rules), *unrun.warnings(self, sheet)]

    def read_block(self, text: str) -> Reading[Combatant] | None:
        return printed.read(text, self.gear, self)

    def describe(self, sheet: Combatant) -> list[Section]:
        return display.describe(sheet, self.rules)

    def describe_item(self, item: Gear) -> str:
        return display.item_text(item, self.rules)

    def traits(self, sheet: Combatant) -> dict[str, str]:
        return checks.traits(sheet, checks.proficient(sheet, self.rules))

    def trait(self, sheet: Combatant, typed: str) -> str:
        return checks.trait(sheet, typed, checks.knacks(self, sheet))

    def actions(self, sheet: Combatant) -> list[Action]:
        return actions.available(sheet, self.rules)

    def budget(
        self,
        party: Sequence[Combatant],
        enemies: Sequence[Combatant],
        difficulty: str,
        adjustment: int,
    ) -> list[Section]:
        return encounters.budget(party, enemies, difficulty, adjustment, self.rules)

    def propose(
        self,
        dice: DiceSource,
        party: Sequence[Combatant],
        bestiary: Sequence[Combatant],
        difficulty: str,
        adjustment: int,
    ) -> Proposal[Combatant]:
        return encounters.propose(dice, party, bestiary, difficulty, adjustment, self.rules)

    def innate(self, sheet: Combatant) -> tuple[tuple[str, str], ...]:
        return innate.of(sheet, self.rules)

    def unmetered(self, sheet: Combatant, meter: str) -> int:
        return points.NPC_STAMINA if sheet.npc and meter == "Stamina" else 0

    def starter_stats(self, npc: bool) -> str:
        if npc:
            return "rank=regular, type=human, role=brawler, armor=light"
        return "STR 5, DEX 6, END 5, INT 5, INS 5, CHA 4, skill.guns=2, skill.melee=2, xp=0"

    def fallen(self, sheet: Combatant) -> bool:
        return bool(sheet.hp_lost or sheet.wounds_lost or sheet.killed) and sheet.fallen

    def harm(self, sheet: Combatant) -> int:
        return sheet.hp_lost + sheet.dr_used + sheet.wounds_lost

    def variable(self, sheet: Combatant, trait: str) -> str:
        return str(checks.score(sheet, trait).dice)

    def after_edit(self, before: Combatant, after: Combatant) -> Combatant:
        return building.paid_for(before, after)

    def attack_stat(self, damage: str, to_hit: str) -> tuple[str, str] | None:
        return "action.", f"Attack: {to_hit} / " * bool(to_hit) + f"Damage: {damage}"

    def attack_with(self, value: str, key: str, text: str) -> str:
        return f"{value} / {key.title()}: {text}"

    def weapons(self, sheet: Combatant) -> Sequence[str]:
        return list(attacks.weapons(sheet, self.rules))

    def weapon(self, sheet: Combatant, name: str) -> Usable | None:
        return sheet.usables.get(name) or attacks.weapons(sheet).get(name)

    def points_for(self, sheet: Combatant, weapon: str) -> int | None:
        held = self.weapon(sheet, weapon)
        return held.ap if held else None

    def reach(self, sheet: Combatant, weapon: str) -> aim.Reach:
        held = self.weapon(sheet, weapon)
        return aim.Reach(held.range[1], ranged=True) if held and held.range else aim.MELEE

    def involved(self, sheet: Combatant, trait: str) -> list[str]:
        return [names.fold(part) for part in (trait, *trait.split(" + "))]

    def pay_action(
        self, play: Play[Combatant], sheet: Combatant, ap: int | None, modifiers: Values
    ) -> None:
        if modifiers.get("stamina"):
            raise Refusal("An ability states its own cost in Stamina. Leave that modifier out.")
        points.spend_ap(play, sheet, 1 if ap is None else ap, modifiers)

    def no_reaction(self, play: Play[Combatant], sheet: Combatant) -> str:
        hindrance = self.unready(sheet)
        return (
            f"is {hindrance}"
            if hindrance
            else "has no reaction left" * (not points.can_react(play, sheet))
        )

    def pay_reaction(self, play: Play[Combatant], sheet: Combatant) -> None:
        points.react(play, sheet)

    def quick_modifiers(self, play: Play[Combatant], sheet: Combatant) -> Sequence[str]:
        pushes = play.rules["stamina-dice"] and not sheet.npc and sheet.stamina_left >= 2
        ground = () if play.grid else attacks.GROUND
        return ("+1D", "+2D", "-1D", "-2D", *ground, *["stamina=2"] * bool(pushes))

    def damage(
        self, play: Play[Combatant], target: Combatant, amount: int, kind: str, modifiers: Values
    ) -> None:
        """Deal typed damage. A sacrifice can halve it only if the GM says that it is a hit."""
        raw, coup = bool(modifiers.get("raw")), bool(modifiers.get("coup-de-grace"))
        if kind == "wounds":
            amount = amount if raw else play.withstood(target, amount, kind)
            damage.lose_wounds(play, target, amount, coup)
        elif coup or modifiers.get("hit"):
            defending.hit(play, target, target, amount, kind, coup, raw)
        else:
            damage.suffer(
                play, target, amount if raw else damage.absorb(play, target, amount, kind)
            )

    def immune(self, sheet: Combatant, condition: str) -> bool:
        return among(condition, sheet.immunities)

    def dead(self, sheet: Combatant) -> str:
        return "dead" * sheet.killed

    def past_healing(self, sheet: Combatant, meter: str, by_gm: bool) -> str:
        stays = sheet.killed and not (by_gm and meter == "Wounds")
        return f"{sheet.name} was killed. A GM can undo that with /heal what:Wounds." * stays

    def begin_slot(self, play: Play[Combatant], members: Sequence[Combatant]) -> None:
        """Restore AP and reactions.

        House rule: a hazard does what its abilities say as its turn passes, and no more.
        """
        for sheet in members:
            fresh = points.refreshed(sheet)
            play.put(fresh.but(done=True) if sheet.hazard else fresh)

    def span(self, sheet: Combatant) -> int:
        return _SPANS[sheet.size]
