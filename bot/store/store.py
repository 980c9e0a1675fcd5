"""Every query, in SQL that SQLite and PostgreSQL both run."""

from collections.abc import Iterable
from contextlib import suppress

from bot.store import commits
from bot.store.database import Conflict, Database, Statement, StoreError
from bot.store.records import (
    Asking,
    Board,
    Commit,
    Entry,
    Image,
    Redo,
    Roll,
    Saved,
    document_of,
)

_LAZY_WRITES = 100
_ENTRY = commits.ENTRY_COLUMNS
_ECHOED = _ENTRY.replace("channel", "echoes.channel").replace("events", "echoes.events")
_ECHOES = f"SELECT {_ECHOED} FROM echoes JOIN journal USING (campaign, revision)"
_ALL = 2**31 - 1


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._fetch = database.fetch
        self._lazy: list[Statement] = []

    async def close(self) -> None:
        await self.flush()
        await self.database.close()

    async def _write(self, sql: str, *values: object) -> None:
        await self.database.write([(sql, values)])

    async def _write_lazily(self, sql: str, *values: object) -> None:
        """Put a write by for later.

        A crash may lose it, at the cost of a redraw or an unmarked card.
        """
        self._lazy.append((sql, values))
        if len(self._lazy) >= _LAZY_WRITES:
            await self.flush()

    async def flush(self) -> None:
        statements, self._lazy = sorted(self._lazy, key=lambda statement: statement[0]), []
        if statements:
            with suppress(StoreError, Conflict):
                await self.database.write(statements)

    # Campaigns

    async def commit(self, commit: Commit) -> None:
        """Write a command's changes, all or none.

        Raises `Conflict` if its revision, its interaction or its channel is already taken.
        """
        await self.database.write(list(commits.statements(commit)))

    async def campaign_of(self, channel: int) -> int | None:
        rows = await self._fetch("SELECT campaign FROM channels WHERE id = $1", channel)
        return rows[0][0] if rows else None

    async def campaigns_in(self, guild: int) -> list[int]:
        rows = await self._fetch("SELECT id FROM campaigns WHERE guild = $1 ORDER BY id", guild)
        return [row[0] for row in rows]

    async def documents_in(self, guild: int, shelf: str, key: str) -> dict[int, str | None]:
        """Read the body of one document of each of a server's campaigns, by campaign."""
        rows = await self._fetch(
            "SELECT id, body FROM campaigns LEFT JOIN documents"
            " ON campaign = id AND shelf = $2 AND key = $3 WHERE guild = $1 ORDER BY id",
            guild,
            shelf,
            key,
        )
        return {row[0]: row[1] for row in rows}

    async def revision(self, campaign: int) -> int | None:
        sql = "SELECT max(revision) FROM journal WHERE campaign = $1"
        revision: int | None = (await self._fetch(sql, campaign))[0][0]
        return revision

    async def load(self, campaign: int) -> Saved | None:
        """Read a whole campaign, again if another process has committed meanwhile."""
        while (revision := await self.revision(campaign)) is not None:
            places = await self._fetch(
                "SELECT guild, channels.id FROM campaigns LEFT JOIN channels"
                " ON campaign = campaigns.id WHERE campaigns.id = $1 ORDER BY channels.id",
                campaign,
            )
            rows = await self._fetch(
                "SELECT shelf, key, revision, owner, body, version FROM documents"
                " WHERE campaign = $1",
                campaign,
            )
            if places and (not self.database.shared or revision == await self.revision(campaign)):
                channels = [channel for _, channel in places if channel]
                documents = (document_of(version)(*row) for *row, version in rows)
                return Saved(places[0][0], revision, channels, sorted(documents))
        return None

    async def delete_campaign(self, campaign: int) -> None:
        await self._write("DELETE FROM campaigns WHERE id = $1", campaign)

    # The journal

    async def entry(self, campaign: int, interaction: int) -> Entry | None:
        sql = f"SELECT {_ENTRY} FROM journal WHERE interaction = $1 AND campaign = $2"
        rows = await self._fetch(sql, interaction, campaign)
        return Entry(*rows[0]) if rows else None

    async def has_seen(self, interaction: int) -> bool:
        return bool(await self._fetch("SELECT 1 FROM journal WHERE interaction = $1", interaction))

    async def entries(self, campaign: int, channel: int, before: int, most: int) -> list[Entry]:
        """Read a channel's commands before a revision, newest first."""
        rows = await self._fetch(
            f"SELECT {_ENTRY} FROM journal WHERE campaign = $1 AND channel = $2 AND revision < $3"
            " ORDER BY revision DESC LIMIT $4",
            campaign,
            channel,
            before,
            most,
        )
        return [Entry(*row) for row in rows]

    async def echoes(self, campaign: int, channel: int, before: int, most: int) -> list[Entry]:
        """Read other channels' commands, with the events that they caused in this one.

        Newest first.
        """
        rows = await self._fetch(
            f"{_ECHOES} WHERE campaign = $1 AND echoes.channel = $2 AND revision < $3"
            " ORDER BY revision DESC LIMIT $4",
            campaign,
            channel,
            before,
            most,
        )
        return [Entry(*row) for row in rows]

    async def history(self, campaign: int, channel: int, before: int, most: int) -> list[Entry]:
        """Read a channel's `entries` and `echoes` together, newest first."""
        where = campaign, channel, before, most
        found = [*await self.entries(*where), *await self.echoes(*where)]
        return sorted(found, key=lambda entry: entry.revision, reverse=True)[:most]

    async def note_card(self, interaction: int, message: int) -> None:
        sql = "UPDATE journal SET card = $2 WHERE interaction = $1"
        await self._write_lazily(sql, interaction, message)

    # Undo

    async def last_change(self, campaign: int, channel: int) -> tuple[Entry, str] | None:
        """Find the channel's newest change that can be undone, with its before-image."""
        found = await self.change_before(campaign, channel, 2**62)
        return (found[0], found[1].body) if found else None

    async def change_before(
        self, campaign: int, channel: int, revision: int
    ) -> tuple[Entry, Image] | None:
        await self.flush()
        rows = await self._fetch(
            f"SELECT {_ENTRY}, body, version"
            " FROM images JOIN journal USING (campaign, channel, revision)"
            " WHERE campaign = $1 AND channel = $2 AND revision < $3"
            " ORDER BY revision DESC LIMIT 1",
            campaign,
            channel,
            revision,
        )
        if not rows:
            return None
        *entry, body, version = rows[0]
        return Entry(*entry), Image(channel, entry[0], body, version)

    async def images(self, campaign: int) -> list[Image]:
        sql = "SELECT channel, revision, body, version FROM images WHERE campaign = $1"
        return [Image(*row) for row in await self._fetch(sql, campaign)]

    async def redo(self, campaign: int, channel: int, interaction: int) -> Redo | None:
        """Find what the undo with this interaction took back, if it is still its author's last."""
        rows = await self._fetch(
            "SELECT r.author, events, r.revision, body, version FROM redos r"
            " JOIN journal j ON j.campaign = r.campaign AND j.revision = undoes"
            " WHERE r.campaign = $1 AND r.channel = $2 AND r.revision ="
            " (SELECT revision FROM journal WHERE interaction = $3 AND campaign = $1)",
            campaign,
            channel,
            interaction,
        )
        if not rows:
            return None
        author, events, *image = rows[0]
        return Redo(author, events, Image(channel, *image))

    # Pictures

    async def picture(self, key: str) -> bytes | None:
        rows = await self._fetch("SELECT data FROM pictures WHERE key = $1 LIMIT 1", key)
        return rows[0][0] if rows else None

    async def picture_sizes(self, campaign: int) -> dict[str, int]:
        """Give the size of each of a campaign's pictures by key, newest first."""
        sql = "SELECT key, length(data) FROM pictures WHERE campaign = $1 ORDER BY revision DESC"
        return {row[0]: row[1] for row in await self._fetch(sql, campaign)}

    async def naming_pictures(self, campaign: int) -> list[tuple[bool, str]]:
        """Read the bodies that may name a picture: documents, marked True, and what undo holds."""
        where = "WHERE campaign = $1 AND (body LIKE $2 OR body LIKE $3)"
        rows = await self._fetch(
            f"SELECT 1, body FROM documents {where} UNION ALL SELECT 0, body FROM images {where}"
            f" UNION ALL SELECT 0, body FROM redos {where}",
            campaign,
            '%"portrait":%',
            '%"picture":%',
        )
        return [(bool(present), body) for present, body in rows]

    async def delete_pictures(self, campaign: int, revision: int, keys: Iterable[str]) -> None:
        """Delete pictures, unless the campaign has moved on from this revision."""
        sql = (
            "DELETE FROM pictures WHERE campaign = $1 AND key = $2"
            " AND $3 = (SELECT max(revision) FROM journal WHERE campaign = $1)"
        )
        await self.database.write([(sql, (campaign, key, revision)) for key in keys])

    async def campaigns_with_pictures(self) -> list[tuple[int, int]]:
        """List the server and id of each campaign that has a picture."""
        sql = "SELECT guild, id FROM campaigns WHERE id IN (SELECT campaign FROM pictures)"
        return [(guild, campaign) for guild, campaign in await self._fetch(sql)]

    # Messages that show a prompt

    async def note_asking(self, campaign: int, asking: Asking) -> None:
        await self._write(
            "INSERT INTO askings (campaign, message, channel, prompt, remains)"
            " VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            campaign,
            *asking,
        )

    async def askings(self, campaign: int, channel: int) -> list[Asking]:
        rows = await self._fetch(
            "SELECT message, channel, prompt, remains FROM askings"
            " WHERE campaign = $1 AND channel = $2 ORDER BY message",
            campaign,
            channel,
        )
        return [Asking(*row) for row in rows]

    # Pinned trackers

    async def board(self, campaign: int, channel: int) -> Board:
        rows = await self._fetch(
            "SELECT shown, message, fight, pinned, hinted FROM boards"
            " WHERE campaign = $1 AND channel = $2",
            campaign,
            channel,
        )
        return Board(*rows[0]) if rows else Board()

    async def save_board(self, campaign: int, channel: int, board: Board) -> None:
        await self._write(
            "UPDATE boards SET shown = $3, message = $4, fight = $5, pinned = $6, hinted = $7"
            " WHERE campaign = $1 AND channel = $2",
            campaign,
            channel,
            *board,
        )

    async def note_shown(self, campaign: int, channel: int, revision: int) -> None:
        sql = "UPDATE boards SET shown = $3 WHERE campaign = $1 AND channel = $2 AND shown < $3"
        await self._write_lazily(sql, campaign, channel, revision)

    async def turn_card(self, campaign: int, channel: int) -> tuple[int, str] | None:
        """Find the message of a channel's newest turn card, and the line that it will shrink to."""
        sql = "SELECT turn_card, turn_line FROM boards WHERE campaign = $1 AND channel = $2"
        rows = await self._fetch(sql, campaign, channel)
        return (rows[0][0], rows[0][1]) if rows and rows[0][0] else None

    async def note_turn_card(
        self, campaign: int, channel: int, message: int | None, line: str
    ) -> None:
        sql = (
            "UPDATE boards SET turn_card = $3, turn_line = $4 WHERE campaign = $1 AND channel = $2"
        )
        await self._write_lazily(sql, campaign, channel, message, line)

    async def stale_boards(self) -> list[tuple[int, int, int]]:
        """List the server, campaign and channel of each tracker that is behind."""
        rows = await self._fetch(
            "SELECT guild, campaign, channel FROM boards JOIN campaigns ON id = campaign"
            " WHERE wanted > shown"
        )
        return [(guild, campaign, channel) for guild, campaign, channel in rows]

    # What the bot does unasked

    async def deadlines(self, until: int = 2**62) -> list[tuple[int, int, int, int]]:
        """List the server, campaign, channel and time of each deadline that falls due by then."""
        rows = await self._fetch(
            "SELECT guild, campaign, channel, due FROM deadlines JOIN campaigns ON id = campaign"
            " WHERE due <= $1",
            until,
        )
        return [(guild, campaign, channel, due) for guild, campaign, channel, due in rows]

    # People

    async def macros(self, author: int) -> dict[str, str]:
        sql = "SELECT name, dice FROM macros WHERE author = $1 ORDER BY key"
        return {row[0]: row[1] for row in await self._fetch(sql, author)}

    async def save_macro(self, author: int, key: str, name: str, dice: str) -> None:
        await self._write(
            "INSERT INTO macros VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (author, key) DO UPDATE SET name = $3, dice = $4",
            author,
            key,
            name,
            dice,
        )

    async def delete_macro(self, author: int, key: str) -> None:
        await self._write("DELETE FROM macros WHERE author = $1 AND key = $2", author, key)

    async def save_roll(self, roll: Roll) -> None:
        await self._write("INSERT INTO rolls VALUES ($1, $2, $3, $4, $5, $6)", *roll)

    async def roll(self, roll_id: int) -> Roll | None:
        rows = await self._fetch("SELECT * FROM rolls WHERE id = $1", roll_id)
        return Roll(*rows[0]) if rows else None

    async def rolls_by(self, author: int) -> list[Roll]:
        rows = await self._fetch("SELECT * FROM rolls WHERE author = $1 ORDER BY id", author)
        return [Roll(*row) for row in rows]

    async def recent_dice(self, author: int, most: int) -> list[str]:
        """List someone's last rolls as typed, newest first, less those made for the GMs."""
        sql = (
            "SELECT dice FROM rolls WHERE author = $1 AND visibility IN ('public', 'private')"
            " ORDER BY id DESC LIMIT $2"
        )
        return [row[0] for row in await self._fetch(sql, author, most)]

    async def rolled_in_private(self, author: int, after: int) -> bool:
        sql = "SELECT 1 FROM rolls WHERE author = $1 AND id > $2 AND visibility = 'private' LIMIT 1"
        return bool(await self._fetch(sql, author, after))

    async def campaigns_of(self, user: int) -> list[int]:
        rows = await self._fetch(
            "SELECT campaign FROM documents WHERE owner = $1"
            " UNION SELECT campaign FROM journal WHERE author = $1"
            " UNION SELECT campaign FROM redos WHERE body LIKE $2"
            " UNION SELECT campaign FROM images WHERE body LIKE $2 ORDER BY 1",
            user,
            f'%"owner":{user}%',
        )
        return [row[0] for row in rows]

    async def entries_by(
        self, campaign: int, author: int, after: int = 0, most: int = _ALL
    ) -> list[Entry]:
        sql = (
            f"SELECT {_ENTRY} FROM journal WHERE author = $1 AND campaign = $2 AND revision > $3"
            " ORDER BY revision LIMIT $4"
        )
        return [Entry(*row) for row in await self._fetch(sql, author, campaign, after, most)]

    async def echoes_by(
        self, campaign: int, author: int, after: int = 0, last: int = _ALL
    ) -> list[Entry]:
        sql = (
            f"{_ECHOES} WHERE author = $1 AND campaign = $2 AND revision > $3 AND revision <= $4"
            " ORDER BY revision, echoes.channel"
        )
        return [Entry(*row) for row in await self._fetch(sql, author, campaign, after, last)]

    async def delete_personal(self, author: int) -> None:
        await self.database.write(
            [(f"DELETE FROM {table} WHERE author = $1", (author,)) for table in ("macros", "rolls")]
        )

    async def expire_rolls(self, before: int) -> None:
        await self._write("DELETE FROM rolls WHERE at < $1", before)

    # Servers, and the bot itself

    async def guilds(self) -> list[int]:
        return [row[0] for row in await self._fetch("SELECT DISTINCT guild FROM campaigns")]

    async def channels_in(self, guild: int) -> list[tuple[int, int]]:
        """List a server's campaigns, each with each channel that it is linked to or plays in."""
        rows = await self._fetch(
            "SELECT campaign, CAST(channels.id AS TEXT) FROM channels"
            " JOIN campaigns ON campaigns.id = campaign WHERE guild = $1"
            " UNION SELECT campaign,"
            " CASE WHEN shelf LIKE 'npc/%' THEN substr(shelf, 5) ELSE key END"
            " FROM documents JOIN campaigns ON id = campaign"
            " WHERE guild = $1 AND (shelf IN ('scene', 'map') OR shelf LIKE 'npc/%')",
            guild,
        )
        return [(campaign, int(channel)) for campaign, channel in rows if channel.isdecimal()]

    async def fights(self) -> list[tuple[int, int, int]]:
        """List the server, campaign and channel of each fight that a tracker was drawn for."""
        rows = await self._fetch(
            "SELECT guild, campaign, channel FROM boards JOIN campaigns ON id = campaign"
            " WHERE fight <> ''"
        )
        return [(guild, campaign, channel) for guild, campaign, channel in rows]

    async def last_played(self, guild: int) -> int:
        """Find when a command in one of a server's channels last reached a campaign's journal."""
        rows = await self._fetch(
            "SELECT coalesce(max(at), 0) FROM journal JOIN campaigns ON id = campaign"
            " WHERE guild = $1 AND channel <> 0",
            guild,
        )
        return int(rows[0][0])

    async def departures(self) -> dict[int, int]:
        """Give when the bot was removed, by server."""
        return {row[0]: row[1] for row in await self._fetch("SELECT guild, at FROM departures")}

    async def note_departure(self, guild: int, at: int) -> None:
        await self._write(
            "INSERT INTO departures VALUES ($1, $2) ON CONFLICT DO NOTHING", guild, at
        )

    async def clear_departure(self, guild: int) -> None:
        await self._write("DELETE FROM departures WHERE guild = $1", guild)

    async def setting(self, key: str) -> str | None:
        rows = await self._fetch("SELECT value FROM settings WHERE key = $1", key)
        return rows[0][0] if rows else None

    async def save_setting(self, key: str, value: str) -> None:
        sql = "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2"
        await self._write(sql, key, value)
