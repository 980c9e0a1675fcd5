"""What a file holds: characters, stat blocks, or a whole campaign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.engine.book import Homebrew
from bot.engine.campaign import Clocks, Encounter, Handout, Part
from bot.engine.pace import Pace
from bot.engine.results import Unread
from bot.engine.sheet import Sheet

FORMAT = 1
MAX_SCENES = 1_000  # encounters in one file, where other channels' scenes are among them
STASHED = ("name", "items", "money_held")  # the fields of a sheet that a stash has


@dataclass(frozen=True, slots=True)
class Prying:
    """Sentences on a sheet that read someone else's numbers. `where` marks the formula."""

    sheet: str
    does: str
    where: str


@dataclass(slots=True)
class Bundle:
    """All that one file holds. `campaign` is a name, and is set only for a whole campaign.

    `scene` is the exporting channel's, and `continues` names a scene begun in the last `part`.
    `as_text` lists what a printed stat block has that drives no rule, and `unread` the printed
    blocks that were left out. `warnings` lists what an export holds that could not be typed in.
    """

    system: str
    characters: Sequence[Sheet] = ()
    bestiary: Sequence[Sheet] = ()
    campaign: str | None = None
    house_rules: dict[str, bool | int | str] = field(default_factory=dict)
    scene: Encounter[Sheet] | None = None
    encounters: Sequence[Encounter[Sheet]] = field(default_factory=list)
    as_text: Sequence[str] = ()
    part: Part | None = None
    continues: str = ""
    warnings: Sequence[str] = ()
    homebrew: Homebrew = field(default_factory=Homebrew)
    prying: Sequence[Prying] = ()
    unread: Sequence[Unread] = ()
    remarks: Sequence[str] = ()  # on how printed blocks were understood
    stash: Sheet | None = None
    game_file: str = ""  # the text of a whole campaign's own game
    pictures: Mapping[str, bytes] = field(default_factory=dict)  # from a zip, by key
    notes: Sequence[Handout] = ()
    clocks: Clocks | None = None
    pace: Pace | None = None
