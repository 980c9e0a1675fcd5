"""Charts that read on a phone. Only a worker process imports this."""

import io
from collections.abc import Mapping, Sequence

from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

_WIN, _LOSE = "#0b62b0", "#b4b9c0"
_MOST_BARS = 80
_TAIL = 0.0005

rcParams.update({"font.size": 14, "axes.spines.top": False, "axes.spines.right": False})


def _png(figure: Figure) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()


def _bars(axes: Axes, chances: Mapping[int, float], label: str, wins: range | None = None) -> None:
    """Draw a bar for each result.

    Those too rare to see are left off each end, and a wide spread is grouped.
    """
    below, shown = 0.0, []
    for total, chance in sorted(chances.items()):
        if below + chance > _TAIL and below < 1 - _TAIL:
            shown.append(total)
        below += chance
    step = (shown[-1] - shown[0]) // _MOST_BARS + 1
    heights: dict[tuple[float, bool], float] = {}
    for total in shown:
        key = total - total % step + (step - 1) / 2, wins is None or total in wins
        heights[key] = heights.get(key, 0) + chances[total]
    floors = [0 if won else heights.get((middle, True), 0) for middle, won in heights]
    colours = [_WIN if won else _LOSE for _, won in heights]
    axes.bar([x for x, _ in heights], list(heights.values()), step * 0.85, floors, color=colours)
    axes.set_xlabel(label + f", in groups of {step:,}" * (step > 1))
    axes.xaxis.set_major_locator(
        MaxNLocator(12 if shown[-1] < 100 else 5, integer=True, min_n_ticks=1)
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_locator(MaxNLocator(4))


def distribution(chances: Mapping[int, float], label: str, test: str, target: int | None) -> bytes:
    """Chart the chance of each total. `test` is how one must compare with the target."""
    figure = Figure((6.4, 3.4), layout="constrained")
    axes, wins = figure.subplots(), None
    if target is not None:
        low = {">=": target, ">": target + 1, "=": target}.get(test, min(chances))
        high = {"<=": target, "<": target - 1, "=": target}.get(test, max(chances))
        wins = None if test == "<>" else range(low, high + 1)
        axes.axvline(
            {">": low - 0.5, "<": high + 0.5}.get(test.rstrip("="), target),
            color="#c2340f",
            ls="--",
        )
        sign = test.replace(">=", "≥").replace("<=", "≤").replace("<>", "≠")
        axes.set_title(f"Target {sign} {target:,}", color="#c2340f", loc="right", fontsize=14)
    _bars(axes, chances, label, wins)
    return _png(figure)


def forecast(
    rounds: Mapping[int, float], falls: Sequence[tuple[str, float, float, float]]
) -> bytes:
    """Chart the rounds that a fight takes, and who falls.

    `falls` has each character's mark, chance to fall, and that chance's interval.
    """
    figure = Figure((6.4, 3.6 + 0.35 * len(falls)), layout="constrained")
    top, bottom = figure.subplots(2, height_ratios=(2.2, 0.3 + 0.35 * len(falls)))
    _bars(top, rounds, "Rounds taken")
    marks, chances = [fall[0] for fall in falls], [fall[1] for fall in falls]
    errors = [
        [max(0, p - low) for _, p, low, _ in falls],
        [max(0, hi - p) for _, p, _, hi in falls],
    ]
    bottom.barh(range(len(falls)), chances, xerr=errors, color="#c2340f", tick_label=marks)
    bottom.invert_yaxis()
    bottom.set(xlim=(0, 1), xlabel="Chance to fall")
    bottom.xaxis.set_major_formatter(PercentFormatter(1))
    return _png(figure)
