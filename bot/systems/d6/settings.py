"""The house rules that a campaign can change."""

from bot.sdk import (
    Flag,
    OneOf,
    Option,
    Whole,
)
from bot.systems.d6 import effort


def _added(key: str, meaning: str) -> Option:
    """A rule that the author states, and that needs numbers of ours to be played."""
    return Option(key, Flag(), meaning, default=False, as_written=True, in_full=True)


HOUSE_RULES = (
    Option(
        "wild-die",
        OneOf(("complication", "cancel", "off")),
        "The first die adds and rolls again on a 6; a 1 is flagged, or cancels the highest die too",
        default="complication",
    ),
    Option(
        "free-actions",
        Whole(1, effort.ACTIONS),
        "Actions in a round before each costs 1D; at 4, more than four may be taken",
        default=1,
    ),
    Option(
        "points-per-wound",
        Whole(1, 10),
        "Points by which damage must beat Endurance for each wound",
        default=1,
    ),
    Option(
        "saved-movement",
        Flag(),
        "Movement not used in a second is kept, up to a whole Move",
        default=False,
    ),
    _added("injury-checks", "A hit that wounds rolls its location's check, and failing it tells"),
    _added("effort-checks", "From Battered on, hard actions need a save against the pain first"),
    _added("dying", "From Near Death on, a character sinks each round until treated"),
    _added("retreat", "On a map, one who is routed runs a whole Move away"),
    Option(
        "risky-aim",
        Flag(),
        "A called shot leaves no injury, and its maker cannot react until their next turn",
        default=False,
        in_full=True,
    ),
    Option(
        "wounds-slow",
        Flag(),
        "The Wounded cannot charge, and from Wounded on Move shrinks",
        default=True,
    ),
    Option(
        "wound-penalties",
        OneOf(("heading", "description")),
        "Which holds where a wound level's heading and its description give different numbers",
        default="heading",
        as_written="description",
    ),
    Option(
        "monster-limits",
        Flag(),
        "What stuns or routs works once a fight, and a charge once a round",
        default=True,
        as_written=False,
    ),
    Option(
        "automatic-presence",
        Flag(),
        "A presence that routs lesser foes works by itself as a fight starts",
        default=False,
        as_written=True,
    ),
    Option(
        "sure-bursts",
        Flag(),
        "An attack on everyone within a radius, such as the Fury, cannot miss",
        default=False,
        as_written=True,
    ),
    *(
        Option(key, Whole(least, most), meaning, default=default)
        for key, least, most, default, meaning in (
            ("check-difficulty", 1, 50, 10, "The difficulty of a check or a save that names none"),
            ("second-band", 1, 10, 5, "Points of initiative that seconds 3 and 4 each span"),
            ("wounded-move", 0, 100, 75, "Percent of Move left to the Wounded and the Lacerated"),
            ("mauled-move", 0, 100, 50, "Percent of Move left to the Mauled and the Broken"),
            ("crippled-move", 0, 20, 1, "The most metres in a round, from Crippled on"),
            ("prone-dice", 0, 5, 1, "Dice that being prone takes from physical rolls"),
            ("cover-dice", 0, 5, 1, "Dice that cover takes from an attack"),
            ("elevation-dice", 0, 5, 1, "Dice that high ground adds to an attack"),
            ("wounds-per-day", 0, 41, 1, "Wounds that a day's rest heals"),
            ("injury-wounds", 1, 41, 1, "The fewest wounds from one hit that leave an injury"),
            ("injury-difficulty", 0, 50, 5, "An injury's check is against this plus the wounds"),
            ("deep-wound", 1, 41, 4, "Wounds from one hit that can make a thigh or sternum bleed"),
            ("grave-wound", 1, 41, 6, "Wounds from one hit at which a failed save does its worst"),
            ("bleeding-rounds", 1, 20, 3, "Rounds that an injury bleeds, at a wound each"),
            ("infection-wounds", 1, 41, 2, "Wounds that an infection costs on a failed save"),
            ("effort-difficulty", 1, 50, 10, "A save against pain"),
            ("effort-step", 0, 30, 10, "Added to a save against pain from Broken on"),
            ("care-difficulty", 1, 50, 10, "Treating someone, or clinging to life at Near Death"),
            ("care-step", 0, 20, 5, "Added to that at Critical Condition, Comatose and Lifeless"),
            ("dying-wounds", 1, 41, 4, "Wounds that a day costs the dying on a failed save"),
        )
    ),
)
