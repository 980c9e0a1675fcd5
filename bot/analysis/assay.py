"""Tries a game file before anyone plays it: its examples, each of its rules, and a few fights."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.analysis import fights
from bot.content import game_files, outline, patience
from bot.custom import examples
from bot.custom.game import FileGame
from bot.custom.naming import Finding, Path
from bot.dice import DiceError, RandomDice
from bot.engine import actions, names, turns
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import ENEMIES, PARTY, Sheet

_FIGHTS = 2
_FIGHTERS = 4  # on each side
_ROUNDS = 10
_TRIES = 4
_FORCED = {"force": True}


@dataclass(frozen=True, slots=True)
class Assay:
    """A file that has passed, and a line on what was tried."""

    source: str
    tried: str


def of(data: bytes) -> Assay:
    """Read a game file, and try it out in play. It must run on the main thread.

    Raises `Faulty` with every mistake, or another `Refusal`.
    """
    game_files.require_size(len(data))
    reader = game_files.Reader(outline.text_of(data))
    game, path = reader.game_in_time(), tuple[str | int, ...]()
    reader.fitting.finish()
    assert game
    try:
        with patience.within(game_files.MAX_SECONDS):
            path = ("examples",)
            reader.report([*_unworkable(game), *examples.findings(game)])
            for path, trial in _trials(game):
                reader.report(_findings(game, path, trial))
    except patience.OutOfTime:
        cure = "Roll fewer dice, or have fewer abilities that set one another off."
        reader.report([(path, f"This takes too long to play. {cure}")])
    reader.fitting.finish()
    count = len(game.definition.examples)
    passed = f"{names.counted(count, 'example')}, its rules," if count else "its rules"
    tried = f"Tried: {passed} and {_FIGHTS} simulated fights."
    if lines := [str(line) for line in reader.mended]:
        where = f"line{'s' * (len(lines) > 1)} {names.listed(lines)}"
        tried += f" Quotes or spaces were mended on {where}."
    return Assay(reader.text, tried)


def _unworkable(game: FileGame) -> Iterator[Finding]:
    """Each formula that cannot be worked out on one of the file's own sheets, once."""
    found: dict[str, Path] = {}
    for part, sheets in (("characters", game.ready), ("bestiary", game.bestiary)):
        for name, sheet in sheets.items():
            game.describe(sheet)  # which works every number out
            game.state(sheet)
            for fault in game.standing(sheet).faults:
                found.setdefault(fault, (part, name))
    return ((path, f"On {path[1]}'s sheet: {fault}") for fault, path in found.items())


Trial = Callable[[Play[Sheet]], object]


def _findings(game: FileGame, path: Path, trial: Trial) -> list[Finding]:
    """What stops a trial, on any of a few seeds."""
    for seed in range(_FIGHTS if path == ("turns",) else 1 if len(path) > 1 else _TRIES):
        play: Play[Sheet] = Play(game, RandomDice(seed), _cast(game))  # type: ignore[arg-type]
        try:
            trial(play)
            game.referee.run(play)
            fights.answer_all(play)
        except (Refusal, DiceError) as refusal:
            return [(path, f"In a trial: {' '.join(str(refusal).splitlines())}")]
        for fault in play.faults.values():
            return [(path, f"In a trial, an ability cannot be run. {fault}")]
    return []


def _cast(game: FileGame) -> dict[str, Sheet]:
    """Some of the demo's party, whose ids are 0 and up, and of its foes, who are -1 and down."""
    party = [game.ready[name] for name in game.demo_party][:_FIGHTERS]
    spawns = game.book.game.demo.npcs
    foes = [game.bestiary[s.name] for s in spawns for _ in range(s.count)][:_FIGHTERS]
    foes = foes or list(game.bestiary.values())[:1]
    return fights.lined_up(
        [
            *(sheet.but(id=str(n), team=PARTY) for n, sheet in enumerate(party)),
            *(sheet.but(id=str(~n), team=ENEMIES) for n, sheet in enumerate(foes)),
        ]
    )


def _trials(game: FileGame) -> Iterator[tuple[Path, Trial]]:
    defined = game.definition
    plain = [trait for trait in game.declared_traits if trait not in defined.checks]
    for trait in plain[:1]:
        yield ("check",), partial(_check, trait)
    for trait in defined.checks:
        yield ("checks", trait), partial(_check, trait)
    yield ("attack",), _attack
    yield ("damage",), _damage
    for kind in defined.rests:
        yield ("rests", kind), partial(_rest, kind)
    yield ("turns",), _fight


def _check(trait: str, play: Play[Sheet]) -> None:
    actions.check(play, play["0"], trait, None, _FORCED, None)


def _attack(play: Play[Sheet]) -> None:
    for actor, target in (("0", "-1"), ("-1", "0")):
        weapon = play.game.weapons(play[actor])[0]
        actions.attack(play, play[actor], [play[target]], weapon, _FORCED)
        fights.answer_all(play)


def _damage(play: Play[Sheet]) -> None:
    for amount in (1, 5, 50):
        for target in ("0", "-1"):
            actions.damage(play, play[target], amount, play.game.damage_types[0], {})


def _rest(kind: str, play: Play[Sheet]) -> None:
    actions.rest(play, play["0"], kind, 1)


def _fight(play: Play[Sheet]) -> None:
    sheets = dict(play.sheets)
    turns.start(play, list(sheets.values()), {})
    fights.play_out(play, sheets, _ROUNDS)
