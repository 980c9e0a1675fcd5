"""Decides whose heavy job goes next, so that no person or server can crowd out the others."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from bot.engine.model import Refusal

_J = TypeVar("_J")

_SERVERS_TO_FILL = 4  # so a server may have a quarter of the queue
_PEOPLE_TO_FILL = 16


@dataclass(frozen=True, slots=True)
class Asker:
    """Whom work is done for. One request may have several jobs, and counts once."""

    request: int
    person: int
    server: int


# Set as a command comes in. Tasks that it starts inherit it, and the bot's own work has none.
ASKER: ContextVar[Asker | None] = ContextVar("asker", default=None)


@dataclass(frozen=True, slots=True)
class _Place:
    asker: Asker
    arrived: int


class FairQueue(Generic[_J]):
    """Jobs from `join` to `leave`. While a person waits, nobody else has more than one job run.

    Among those whom that allows, the server that was served longest ago goes first.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._clock = count(1)
        self._places: dict[_J, _Place] = {}
        self._running: set[_J] = set()
        self._people: dict[int, int] = {}  # when each last had a job start or end
        self._servers: dict[int, int] = {}

    def join(self, job: _J, asker: Asker | None) -> None:
        """Queue a job.

        Refuses one past the share of its person or its server, or past the size of the queue.
        """
        now = next(self._clock)
        asking = {place.asker for place in self._places.values()}
        if asker and asker not in asking:
            if self._full(sum(each.person == asker.person for each in asking), _PEOPLE_TO_FILL):
                raise Refusal(
                    "You have other heavy work under way, such as odds, files or simulations. "
                    "Try again when it is done."
                )
            if self._full(sum(each.server == asker.server for each in asking), _SERVERS_TO_FILL):
                raise Refusal("This server has a lot of heavy work waiting. Try again in a minute.")
        if asker not in asking and len(asking) >= self._size:
            raise Refusal("The bot is busy with other heavy work. Try again in a minute.")
        self._places[job] = _Place(asker or Asker(now, 0, 0), now)

    def _full(self, held: int, shares: int) -> bool:
        return held * shares >= self._size

    def take(self, suits: Callable[[_J], bool]) -> _J | None:
        """Start the next of the waiting jobs that suit, if there is one."""
        people, servers = self._people, self._servers
        since = {
            job: max(place.arrived, people.get(place.asker.person, 0))
            for job, place in self._places.items()
            if job not in self._running and suits(job)
        }
        if not since:
            return None
        longest, places = min(since.values()), self._places
        chosen = min(
            (job for job in since if people.get(places[job].asker.person, 0) <= longest),
            key=lambda job: (servers.get(places[job].asker.server, 0), since[job]),
        )
        self._running.add(chosen)
        self._served(places[chosen].asker)
        return chosen

    def leave(self, job: _J) -> None:
        """Take out a job that has ended, or that is no longer wanted."""
        asker = self._places.pop(job).asker
        if job in self._running:
            self._running.remove(job)
            self._served(asker)
        first = next((place.arrived for place in self._places.values()), next(self._clock))
        self._people = {key: when for key, when in self._people.items() if when > first}
        self._servers = {key: when for key, when in self._servers.items() if when > first}

    def _served(self, asker: Asker) -> None:
        self._people[asker.person] = self._servers[asker.server] = next(self._clock)
