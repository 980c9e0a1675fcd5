"""The chapter's recommendations. Going past one warns, and never refuses."""

from bot.sdk import OURS, Book, Model, Values, names
from bot.systems.blackout import building
from bot.systems.blackout.outfitting import Kit
from bot.systems.blackout.ranks import ATTRIBUTES, RANKS, Rank
from bot.systems.blackout.settings import DEFAULTS
from bot.systems.blackout.sheet import STARTING_SCORE, Combatant

MOST_USES = 3


class Outfit(Model):
    """One rank of the two scaling tables."""

    human: tuple[str, ...]
    mutant: str
    psion: str
    cyborg: str
    mechanical: tuple[str, ...]
    human_kit: Kit = Kit()
    machine_kit: Kit = Kit()


class BlackoutBook(Book):
    outfitting: dict[Rank, Outfit]

    def outfit(self, sheet: Combatant) -> Outfit:
        return self.outfitting["novice" if sheet.rank == "minion" else sheet.rank]


def review(book: BlackoutBook, sheet: Combatant, rules: Values = DEFAULTS) -> list[str]:
    found = _npc_warnings(sheet) if sheet.npc else _character_warnings(sheet, rules)
    if (worn := sheet.worn) and worn.armor != sheet.armour:
        found.append(
            f"{worn.name} is {worn.armor} armour, but the sheet says armor={sheet.armor}. "
            "armor=auto follows what is worn."
        )
    # Only a block that has yet to take a seat is new; one in play is spared the repetition.
    return [*found, *outfitting(book, sheet)] if sheet.npc and not sheet.id else found


def outfitting(book: BlackoutBook, sheet: Combatant) -> list[str]:
    if sheet.hazard:
        return []
    outfit, rank = book.outfit(sheet), sheet.rank
    lines = []
    if sheet.human:
        extras = [getattr(outfit, k) for k in ("mutant", "psion", "cyborg") if k in sheet.types]
        lines.append(f"Outfitting a human of {rank} rank: {'; '.join((*outfit.human, *extras))}.")
    if "mechanical" in sheet.types:
        lines.append(f"Outfitting a machine of {rank} rank: {'; '.join(outfit.mechanical)}.")
    if lines and not sheet.items:
        lines[-1] += " Add outfit to its stats for a kit of our gear."
    if sheet.beast:
        lines.append("Animals and aliens scale by new or stronger innate abilities, not by gear.")
    if not sheet.human and sheet.speed is None:
        lines.append("It moves as a human does until you give its own speed, as in speed=40/80.")
    return lines


def _npc_warnings(sheet: Combatant) -> list[str]:
    row, usual = RANKS[sheet.rank], sheet.but(av=None, evasion=None)
    low, medium, high = (dice for dice, _ in row.scores)
    dice = {attribute: sheet.score(attribute).dice for attribute in ATTRIBUTES}
    limits = [(str(attribute), number, high) for attribute, number in dice.items()]
    limits += [
        ("Wounds", sheet.max_wounds, row.most + sheet.boss_bonus),
        ("AV", sheet.armour_value, usual.armour_value),
        ("Evasion", sheet.passive_evasion, usual.passive_evasion),
    ]
    if sheet.beast:
        limits.append(("DR", sheet.max_dr, sheet.scaled_dr(row.most * dice["END"])))
    found = [
        f"{name} {value} is past the {most} recommended for this {sheet.rank.title()}."
        for name, value, most in limits
        if value > most
    ]
    ordered = sorted(dice.values(), reverse=True)
    if not sheet.hazard and (ordered[2] > medium or ordered[4] > low):
        found.append(
            f"An NPC usually has two high, two medium and two low attributes: at most {high}, "
            f"{medium} and {low} dice at this rank. role, or high and low, picks them."
        )
    if often := [usable.name for usable in sheet.usables.values() if usable.uses > MOST_USES]:
        found.append(f"{names.listed(often)}: 1 to {MOST_USES} uses a day are recommended.")
    return found


def _character_warnings(sheet: Combatant, rules: Values) -> list[str]:
    dice = {attribute: sheet.score(attribute).dice for attribute in ATTRIBUTES}
    found = []
    if over := [attribute for attribute, number in dice.items() if number > building.MOST_SCORE]:
        found.append(f"{names.listed(over)}: an attribute is at most {building.MOST_SCORE} {OURS}.")
    spent = sum(max(0, number - STARTING_SCORE) for number in dice.values())
    if spent > (points := rules["starting-points"]) and not sheet.total_xp:
        found.append(f"That spends {spent} points, and a new character has {points} {OURS}.")
    return found
