"""What loose sheets bring into a campaign with them: definitions, and formulas that pry."""

from collections.abc import Sequence

from bot.content import homebrew
from bot.content.bundle import Bundle
from bot.content.games import Game
from bot.engine import names
from bot.engine.book import MAX_DEFINED, Homebrew
from bot.engine.events import AUTHOR, Note
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.service.core.table import Table

_MOST_LISTED = 10


def brought(game: Game, bundle: Bundle, sheets: Sequence[Sheet]) -> Homebrew:
    """All of a file's definitions, but of a whole campaign's only those that the sheets need."""
    return homebrew.needed(game, bundle.homebrew, sheets) if bundle.campaign else bundle.homebrew


def adopt(table: Table, bundle: Bundle, sheets: Sequence[Sheet]) -> list[str]:
    """Define what the campaign lacks, and keep what it has. Returns what there is to `tell`."""
    if bundle.homebrew == homebrew.NONE:
        return []
    wanted = brought(table.game, bundle, sheets)
    if wanted.abilities and not table.gm:  # which ones the campaign has is the GM's secret
        raise Refusal(
            "Only a GM can import abilities under homebrew. Put them in the sheet's does."
        )
    if wanted.tables and not table.gm:
        raise Refusal("Only a GM can import tables. Take them out of the file, or ask one.")
    lacking, differing = homebrew.compared(table.game, wanted)
    notes = []
    if new := names.listed(homebrew.listed(lacking), most=_MOST_LISTED):
        if not table.gm:
            raise Refusal(
                f"That file defines {new}, which this campaign lacks, and only a GM can add "
                "definitions. Nothing was changed. Ask a GM to import it and use "
                "/character give, or to use /condition define first."
            )
        both = homebrew.joined(table.world.homebrew, lacking)
        if max(map(len, homebrew.entries(both).values())) > MAX_DEFINED:
            raise Refusal(
                f"A campaign defines at most {MAX_DEFINED:,} abilities, and as many conditions, "
                "items and tables. Make room with /ability remove or /table delete."
            )
        table.define(both)
        notes.append(f"Defined for this campaign: {new}.")
    if differing:
        notes.append(
            f"The file has another definition of {names.listed(differing, most=_MOST_LISTED)}. "
            "This campaign's is kept."
        )
    return notes


def tell(table: Table, notes: Sequence[str]) -> None:
    table.play.events += [Note(note, False, AUTHOR) for note in notes]


def require_no_prying(
    table: Table, bundle: Bundle, called: str, sheet: Sheet, old: Sheet | None
) -> None:
    """Refuse a player's sheet that has a new sentence which reads others' numbers.

    Those that the game or a GM has written are allowed. `called` is its name in the file.
    """
    if table.gm or not bundle.prying:
        return
    game = table.game
    allowed = {*game.book.abilities.values(), *(item.does for item in game.gear.values())}
    for written in (*game.ready.values(), *([old] if old else [])):
        allowed.update(homebrew.texts_on(written))
    new = set(homebrew.texts_on(sheet)) - allowed
    for found in bundle.prying:
        if found.sheet == called and found.does in new:
            raise Refusal(
                "Only a GM can write a formula that reads someone else's numbers. Nothing was "
                f"changed. Take it out, or ask a GM to import the file.\n{found.where}"
            )
