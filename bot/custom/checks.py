"""A file game's checks: alone, opposed, and their odds."""

from collections import defaultdict
from collections.abc import Mapping

from bot.custom import chances, running, trials
from bot.custom.definition import Band
from bot.custom.running import Given, RuleScope, game_of
from bot.custom.sheet import Filed
from bot.custom.trials import Trial
from bot.engine.facts import Verdict
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.results import Odds

_Opponent = tuple[Filed, str]


def prepare(
    play: Play[Filed], sheet: Filed, trait: str, difficulty: int | None, modifiers: Values
) -> Trial:
    game, given = game_of(play), Given()
    test = game.tests.get(trait) or game.tests[""]
    with play.checking(sheet, trait):
        scope = RuleScope(game, sheet, given=given)
        return trials.prepare(play, test, scope, given, trait, difficulty, modifiers)


def _conclude(play: Play[Filed], trial: Trial, band: Band) -> Verdict:
    """Give a band's words, and carry out its steps."""
    sheet, verdict = trial.sheet, trial.verdict(band)
    for note in filter(None, (*trial.notes, trial.test.words(band, trial.scope))):
        play.note(note, sheet)
    if steps := trial.scope.pick(trial.test.steps(band)):
        running.run(play, trial.title, steps, sheet, trial.given)
    return verdict


def save(
    play: Play[Filed],
    sheet: Filed,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    by: Filed,
) -> Verdict:
    trial = prepare(play, sheet, trait, difficulty, modifiers)
    return _conclude(play, trial, trial.roll(play, None if difficulty is None else by))


def check(
    play: Play[Filed],
    sheet: Filed,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: _Opponent | None,
) -> Verdict:
    trials.pay(play, sheet, modifiers)
    trial = prepare(play, play[sheet.id], trait, difficulty, modifiers)
    if against:
        return _opposed(play, trial, prepare(play, *against, difficulty, {}))
    band = trial.roll(play)
    title = (
        trait
        if trait in game_of(play).definition.checks or trait.endswith(" save")
        else f"{trait} check"
    )
    play.lead(f"{sheet.name}'s {title}: {band.name}.", sheet)
    return _conclude(play, trial, band)


def _standing(trial: Trial, total: int, band: Band) -> tuple[int, ...]:
    """What opposed rolls are compared by: their totals, or else their bands first."""
    if trial.test.has_difficulty and not trial.test.under:
        return (total,)
    grade = band.crit if band.success else -band.crit
    if not trial.test.under:
        return band.success, grade, total
    bands = trial.test.bands
    degree = sum(each.success for each in bands[bands.index(band) :]) * band.success
    return band.success, grade, degree, trial.difficulty - total


def _wins(play: Play[Filed], ours: tuple[int, ...], theirs: tuple[int, ...]) -> bool:
    return ours > theirs or (ours == theirs and game_of(play).definition.check.ties == "win")


def _opposed(play: Play[Filed], ours: Trial, theirs: Trial) -> Verdict:
    """Roll both sides, and decide only the winner: no band's words or steps follow."""
    scores = []
    for trial in (ours, theirs):
        fall = trial.fall(play)
        band = trial.judged(fall.natural, fall.total, fall.tallies)
        scores.append(_standing(trial, fall.total, band))
        verdict = band.name * (len(scores[-1]) > 1)
        throw = trial.throw
        play.rolled(
            trial.sheet, trial.title, throw.notation, fall.faces, throw.parts, fall.total,
            verdict=verdict,
        )  # fmt: skip
    won, one, other = _wins(play, *scores), ours.sheet, theirs.sheet
    outcome = "success" if won else "failure"
    play.lead(f"{one.name}'s {ours.title} against {other.name}: {outcome}.", one, other)
    for note in ours.notes:
        play.note(note, one)
    return Verdict(won, scores[0][-1] - scores[1][-1])


def odds(
    play: Play[Filed],
    sheet: Filed,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: _Opponent | None,
) -> Odds:
    trial = prepare(play, sheet, trait, difficulty, modifiers)
    test, success = trial.test, 0.0
    totals, bands = defaultdict[int, float](float), dict.fromkeys(test.bands, 0.0)
    for total, band, chance in chances.falls(trial):
        totals[total] += chance
        bands[band] += chance
        success += chance * band.success
    if against:
        theirs = _standings(prepare(play, *against, difficulty, {}))
        pairs = ((a, p, b, q) for a, p in _standings(trial).items() for b, q in theirs.items())
        won = sum(p * q for a, p, b, q in pairs if _wins(play, a, b))
        return Odds(won, dict(sorted(totals.items())), notes=trial.notes)
    named = defaultdict[str, float](float)
    for band, chance in bands.items():
        name = band.name.capitalize()
        named["Plain success" if name == "Success" else name] += chance  # which is any success
    target = trial.difficulty if "difficulty" in test.totals else None
    plain = sorted(band.success for band in bands) == [False, True]
    others = {} if plain else dict(named)
    return Odds(
        success, dict(sorted(totals.items())), "Total", target, test.under, others, trial.notes
    )


def _standings(trial: Trial) -> Mapping[tuple[int, ...], float]:
    found = defaultdict[tuple[int, ...], float](float)
    for total, band, chance in chances.falls(trial):
        found[_standing(trial, total, band)] += chance
    return found
