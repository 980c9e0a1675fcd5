"""Plays a game file's own examples with their dice, and says where one comes out otherwise."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.custom import building
from bot.custom.checking import Checker
from bot.custom.definition import Example
from bot.custom.game import FileGame
from bot.custom.naming import Finding, Path
from bot.custom.sheet import Filed
from bot.engine import actions, names, prompts
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import ENEMIES, PARTY

_DEEDS = ("check", "attack", "act", "damage", "rest")
# The keys that mean something only beside some of those.
_GOES_WITH = {
    "weapon": ("attack",),
    "target": ("act",),
    "type": ("damage",),
    "difficulty": ("check",),
    "band": ("check",),
    "reaction": ("attack", "act"),
    "modifiers": ("check", "attack", "act", "damage"),
}
_MOST_ANSWERS = 50


class _Dice:
    """The stated faces. A misfit is noted and not raised, since an ability would set that aside."""

    def __init__(self, faces: Sequence[int]) -> None:
        self.faces, self.rolled = faces, list[int]()

    def roll(self, sides: int) -> int:
        self.rolled.append(sides)
        stated = self.faces[len(self.rolled) - 1 :]
        return max(1, min(stated[0], sides)) if stated else 1

    def require_used(self) -> None:
        rolls = names.listed((f"d{sides}" for sides in self.rolled), most=12) or "no dice"
        if len(self.rolled) != len(self.faces):
            given = names.counted(len(self.faces), "face")
            raise Refusal(f"It gives {given}, and rolls {rolls}. Give one face for each die.")
        for face, sides in zip(self.faces, self.rolled, strict=True):
            if not 1 <= face <= sides:
                raise Refusal(f"A d{sides} cannot show {face}. It rolls {rolls}, in that order.")


def findings(game: FileGame) -> list[Finding]:
    checker = Checker(game)
    for index, example in enumerate(game.definition.examples):
        with checker.at("examples", index):
            _play(checker, ("examples", index), example)
    return checker.found


def _play(checker: Checker, path: Path, example: Example) -> None:
    deed, known = _deed(example), len(checker.found)
    cast = _cast(checker, path, example)
    if len(checker.found) > known:
        return
    dice = _Dice(example.dice)
    play: Play[Filed] = Play(checker.game, dice, {sheet.id: sheet for sheet in cast})
    band = _do(play, deed, example)
    _react(play, example.reaction)
    if play.faults:
        raise Refusal(f"An ability cannot be run. {next(iter(play.faults.values()))}")
    with checker.at(*path, "dice"):
        dice.require_used()
    if len(checker.found) == known:
        cure = "Mend the rule, or the example."
        checker.found += [((*path, *at), f"{t} {cure}") for at, t in _misses(play, example, band)]


def _deed(example: Example) -> str:
    stated = example.model_fields_set
    deeds = [deed for deed in _DEEDS if deed in stated]
    if len(deeds) != 1:
        raise Refusal(f"An example does just one thing. Give it one of {names.either(_DEEDS)}.")
    for key, wanted in _GOES_WITH.items():
        if key in stated and deeds[0] not in wanted:
            shown = Example.model_fields[key].alias or key
            raise Refusal(f"“{shown}” goes with {names.either(wanted)}. Leave it out.")
    if not (example.band or example.meters or example.states or example.conditions):
        raise Refusal("It expects nothing. Give its band, meters, states or conditions.")
    return deeds[0]


def _cast(checker: Checker, path: Path, example: Example) -> list[Filed]:
    """Its own sheets, and those of the game's that it names."""
    game = checker.game
    own = building.sheets(checker, (*path, "characters"), example.characters, npc=False)
    own |= building.sheets(checker, (*path, "npcs"), example.npcs, npc=True)
    known = game.ready | game.bestiary | own
    named = (example.who, *_parted(example.attack), *_parted(example.target))
    for name in (*named, *example.meters, *example.states, *example.conditions):
        checker.one_of(name, known, "sheet")
        found = names.find(name, known, "sheet")
        own[found.name] = found
    return [
        sheet.but(
            id=str(n),
            team=ENEMIES if sheet.npc else PARTY,
            scene=0 if sheet.npc else None,
            defend="ask",
        )
        for n, sheet in enumerate(own.values())
    ]


def _parted(typed: str) -> list[str]:
    return [name.strip() for name in typed.split(",") if name.strip()]


def _named(play: Play[Filed], name: str) -> Filed:
    return names.find(name, {sheet.name: sheet for sheet in play.sheets.values()}, "sheet")


def _do(play: Play[Filed], deed: str, example: Example) -> str:
    """Do what an example says. Gives a check's band."""
    game, who, band = play.game, _named(play, example.who), ""
    keys = game.damage_options if deed == "damage" else game.roll_options(who)
    modifiers: dict[str, Any] = keys.read(example.modifiers)
    targets = [_named(play, name) for name in _parted(example.attack or example.target)]
    if deed == "check":
        trait, difficulty = game.trait(who, example.check), game.read_difficulty(example.difficulty)
        band = actions.check(play, who, trait, difficulty, modifiers, None).band
    elif deed == "attack":
        carried = game.weapons(who)
        weapon = names.pick(example.weapon or carried[0], carried, "weapon")
        actions.attack(play, who, targets, weapon, modifiers)
    elif deed == "act":
        action = names.find(example.act, actions.actions(play, who), "action")
        actions.act(play, who, action, targets, modifiers)
    elif deed == "damage":
        kind = names.pick(example.type or game.damage_types[0], game.damage_types, "damage type")
        actions.damage(play, who, example.damage or 0, kind, modifiers)
    else:
        actions.rest(play, who, names.pick(example.rest, game.rests, "rest"), 1)
    game.referee.run(play)
    return band


def _react(play: Play[Filed], reaction: str) -> None:
    """Answer each prompt. The first that offers the reaction gets it, and the rest get nothing."""
    for _ in range(_MOST_ANSWERS):
        if not play.scene.prompts:
            break
        prompt = play.scene.prompts[0]
        offered = prompts.choices(play, prompt)
        if choice := names.lookup(reaction, {each: each for each in offered}):
            reaction = ""
        prompts.answer(play, prompt, choice or offered[-1])
        play.game.referee.run(play)
    if reaction:
        raise Refusal(f"Nobody is offered {reaction}. Check its name and cost, and the dice.")


def _misses(play: Play[Filed], example: Example, band: str) -> Iterator[Finding]:
    game = play.game
    if example.band and names.fold(example.band) != names.fold(band):
        yield ("band",), f"It comes to {band}, and not {example.band}."
    for name, wanted in example.meters.items():
        meters = {meter.name: meter for meter in game.all_meters(_named(play, name))}
        for key, value in wanted.items():
            if (meter := names.find(key, meters, "meter")).value != value:
                yield ("meters", name, key), f"It comes to {meter.value}, and not {value}."
    for name, state in example.states.items():
        if names.fold(found := game.state(_named(play, name))) != names.fold(state):
            yield ("states", name), f"It is {found}, and not {state}."
    for name, conditions in example.conditions.items():
        borne = [condition.name for condition in _named(play, name).conditions]
        if set(map(names.fold, borne)) != set(map(names.fold, conditions)):
            yield ("conditions", name), f"It has {names.listed(borne) or 'none'}."
