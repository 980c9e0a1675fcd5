"""The abilities that the rules put on a sheet: a stat block's triggered attacks, and strain."""

from bot.sdk import System, keep, names, sentences
from bot.systems.wasteland import limits
from bot.systems.wasteland.sheet import Ability, Survivor

Named = tuple[tuple[str, str], ...]

_STRAIN, _FATIGUED, _STRESSED = "Strain", "Fatigued", "Stressed"

_PROVOKING = (*sentences.MOVEMENT, sentences.WHEN_HIT, sentences.HARMED, sentences.ALLY_FALLS)


def triggered(game: System[Survivor], reaction: Ability) -> str:
    """A reaction attack as a sentence, if its words are a trigger; else empty."""
    if reaction.does != "attack" or not reaction.text or '"' in reaction.name:
        return ""
    text = f'{reaction.text.rstrip(".:, ")}, reaction: attack with "{reaction.name}"'
    read = game.language.stored(text)
    if len(read) != 1 or read[0].trigger not in _PROVOKING or read[0].pays:
        return ""
    if read[0].trigger == sentences.BREAKS_COVER and not read[0].range:
        return str(read[0]).replace(":", f", range {max(reaction.range, default=1)}:", 1)
    return str(read[0])


class Innate:
    """Finds the innate abilities of one campaign's sheets.

    The effects of strain are abilities by name, so a GM can define others.
    """

    def __init__(self, game: System[Survivor]) -> None:
        self._game = game
        self._strain = bool(game.rules["strain"])
        self._defined = {
            name: ((name, does),) if (does := names.lookup(name, game.known_abilities)) else ()
            for name in (_STRAIN, _FATIGUED, _STRESSED)
        }
        self._reactions: dict[int, tuple[object, Named]] = {}  # each keeps its id from reuse

    def of(self, sheet: Survivor) -> Named:
        found = self._provoked(sheet.reactions) if sheet.reactions else ()
        if self._strain:
            rules = self._game.rules
            if not sheet.npc:
                found += self._defined[_STRAIN]
            if sheet.fatigue >= rules["fatigue-limit"]:
                found += self._defined[_FATIGUED]
            if sheet.stress and sheet.stress >= limits.willpower(sheet, rules):
                found += self._defined[_STRESSED]
        return found

    def _provoked(self, reactions: tuple[Ability, ...]) -> Named:
        if (known := self._reactions.get(id(reactions))) is None:
            found = tuple((r.name, does) for r in reactions if (does := triggered(self._game, r)))
            known = keep(self._reactions, id(reactions), (reactions, found))
        return known[1]
