"""How long a campaign waits for people, and what each channel is waiting for."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.engine.model import Count, Model

SHORTEST_LIMIT = 60
LONGEST_LIMIT = 30 * 86_400

Late = Literal["wait", "pass", "auto"]
# Why the bot holds back: its work was taken back, no person acted for a round, it could not post,
# or it failed.
Stop = Literal["", "undone", "idle", "unheard", "fault"]


class Pace(Model):
    """The seconds that a turn or a reaction has, and how many before its end the reminder goes."""

    limit: Annotated[int, Field(ge=SHORTEST_LIMIT, le=LONGEST_LIMIT)]
    remind: Annotated[int, Field(ge=0)] = 0
    late: Late = "wait"

    @model_validator(mode="after")
    def _reminds_in_time(self) -> Self:
        if self.remind >= self.limit:
            raise ValueError("the reminder must be shorter than the limit")
        return self


class Deadline(Model):
    ends: int
    reminded: bool = False


class Agenda(Model):
    """One channel's clocks. Each commit works it out afresh, so it is neither undone nor exported.

    `due` is when the bot next has something to do: never if None, and at once if 0.
    """

    due: int | None = None
    deadlines: dict[str, Deadline] = Field(default_factory=dict)  # by a turn's or a prompt's id
    attended: Count = 0  # the last round in which a person acted
    away: tuple[str, ...] = ()  # the sheets whose players missed a deadline, and are not back
    stop: Stop = ""
    turn: str = ""  # which the two below are about
    overdue: bool = False  # the bot is playing it for those who are late
    urged: bool = False  # the bot was told to play it, although the fight is decided
