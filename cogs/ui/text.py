"""Plain text to Discord's Markdown and back, and keeping it within Discord's lengths."""

import re
from collections.abc import Iterable

STRUCK = "\0"  # brackets what is to be struck through; nobody can type it
GLUE = "\N{NO-BREAK SPACE}"

_SHORT_HEADING = 48
_MARKUP = re.compile(
    r"[\\*_~|`<@]|(?<=\])\(|:(?=//|[\w+-]+:)|(?<![^\n])[ \t]*(?:[#>-]|\d+\.(?=\s))"
)
_OURS = re.compile(r"\\(.)|~~(.*?)~~|\*\*|(?m:^(?:-#|#{1,3}) )")
_TIME = re.compile(r"(?<!\\)<t:\d+:\w> ?")


def escape(text: str) -> str:
    """Make text show as typed: no markup, link, emoji or mention."""
    escaped = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return escaped.replace(STRUCK, "~~")


def bold(text: str) -> str:
    return f"**{escape(text.strip())}**" if text.strip() else ""


def small(text: str) -> str:
    """Put plain text in Discord's subtext."""
    return subtext(escape(text))


def subtext(markdown: str) -> str:
    """Make every line of some Markdown small."""
    return re.sub(r"(?m)^(?:-# |#{1,3} )?(?=.)", "-# ", markdown)


def large(text: str) -> str:
    """Make a heading. A short one is the larger."""
    words = " ".join(text.split())
    return f"{'##' if len(words) <= _SHORT_HEADING else '###'} {escape(words)}" if words else ""


def struck(text: str) -> str:
    return f"{STRUCK}{text}{STRUCK}"


def mentions(users: Iterable[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def plain(markdown: str) -> str:
    """Turn what the functions above made into plain text. Dropped dice go in brackets."""
    markdown = _TIME.sub("", markdown).replace(GLUE, " ")
    return _OURS.sub(lambda m: m[1] or (f"({m[2]})" if m[2] else ""), markdown)


def size(text: str) -> int:
    """Measure text for Discord's limits.

    An emoji may count as two characters, so it is always counted so.
    """
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if size(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def fit(text: str, most: int, ending: str) -> str:
    """Cut after a whole line, unless that would lose most of the room, and say so."""
    if size(text) <= most:
        return text
    cut = clip(text, most - size(ending) - 1)
    whole = cut.rpartition("\n")[0]
    return f"{whole if len(whole) > len(cut) // 2 else cut}\n{ending}"
