"""All that a game written in Python imports. `docs/python-games.md` says how to use it."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from bot.dice import DiceSource, Face, average
from bot.engine import (
    actions,
    conditions,
    inventory,
    names,
    orders,
    pools,
    prompts,
    saves,
    trackers,
    turns,
    uses,
    validation,
)
from bot.engine.abilities import lasting, sentences
from bot.engine.book import Book, RandomTable
from bot.engine.derived import derived_from, figured_from, while_unchanged
from bot.engine.events import Part, sum_of
from bot.engine.facts import Checked, Verdict
from bot.engine.formulas import Dice
from bot.engine.map import aim, areas, movement
from bot.engine.memo import keep
from bot.engine.model import (
    MAX_LIST,
    MAX_NAME,
    MAX_NUMBER,
    MAX_TEXT,
    Count,
    Model,
    Name,
    Notation,
    Refusal,
    Signed,
)
from bot.engine.options import (
    BONUS,
    BONUS_DICE,
    Option,
    Options,
    Step,
    Values,
    bonus,
    bonus_dice,
    entries_of,
    flag,
)
from bot.engine.play import Play
from bot.engine.pools import Pool
from bot.engine.results import Action, ConditionRule, Odds, Proposal, Reading, Unread
from bot.engine.resuming import Incoming, Parts, PromptKind
from bot.engine.saves import Save
from bot.engine.scene import Prompt, Slot
from bot.engine.sheet import (
    ENEMIES,
    MAX_ABILITIES,
    MAX_CONDITIONS,
    OWED,
    PARTY,
    Condition,
    Item,
    Rounds,
    Sheet,
    knows,
)
from bot.engine.system import System
from bot.engine.trackers import Tracker
from bot.engine.value_types import (
    METRES,
    MINUS_SIGNS,
    DiceCount,
    Distance,
    Flag,
    Kind,
    Numbers,
    OneOf,
    Roll,
    Text,
    Whole,
    Words,
)
from bot.engine.widgets import GM_APPLIES, OURS, Entry, Meter, Section, Stat, Widget

__all__ = [
    "BONUS",
    "BONUS_DICE",
    "ENEMIES",
    "GM_APPLIES",
    "MAX_ABILITIES",
    "MAX_CONDITIONS",
    "MAX_LIST",
    "MAX_NAME",
    "MAX_NUMBER",
    "MAX_TEXT",
    "METRES",
    "MINUS_SIGNS",
    "OURS",
    "OWED",
    "PARTY",
    "Action",
    "Book",
    "Checked",
    "Condition",
    "ConditionRule",
    "Count",
    "Dice",
    "DiceCount",
    "DiceSource",
    "Distance",
    "Entry",
    "Face",
    "Flag",
    "Incoming",
    "Item",
    "Kind",
    "Meter",
    "Model",
    "Name",
    "Notation",
    "Numbers",
    "Odds",
    "OneOf",
    "Option",
    "Options",
    "Part",
    "Parts",
    "Play",
    "Pool",
    "Prompt",
    "PromptKind",
    "Proposal",
    "RandomTable",
    "Reading",
    "Refusal",
    "Roll",
    "Rounds",
    "Save",
    "Section",
    "Sheet",
    "Signed",
    "Slot",
    "Stat",
    "Step",
    "System",
    "Text",
    "Tracker",
    "Unread",
    "Values",
    "Verdict",
    "Whole",
    "Widget",
    "Words",
    "actions",
    "aim",
    "areas",
    "average",
    "bonus",
    "bonus_dice",
    "conditions",
    "derived",
    "derived_from",
    "entries_of",
    "family",
    "figured_from",
    "flag",
    "inventory",
    "keep",
    "knows",
    "lasting",
    "movement",
    "names",
    "orders",
    "pools",
    "prompts",
    "saves",
    "sentences",
    "sum_of",
    "trackers",
    "turns",
    "uses",
    "validation",
    "while_unchanged",
]


def derived(
    key: str, now: str | Callable[[Any], Any], kind: Kind, help_text: str, *aliases: str
) -> Option:
    """A stat that is worked out unless it is given. `now` is the property that has its value."""
    value = attrgetter(now) if isinstance(now, str) else now
    return Option(key, kind, help_text, aliases, derived=True, now=value)


def family(key: str, field: str, kind: Kind, help_text: str) -> Option:
    """Keys such as `action.Bite`, for the named things that a sheet lists in `field`."""
    return Option(key, kind, help_text, now=entries_of(field))
