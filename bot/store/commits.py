"""The statements that write one command's changes, in SQL that both databases run."""

from collections.abc import Iterator

from bot.store.database import Statement
from bot.store.records import DOCUMENT_VERSION, Commit, Entry

UNDO_DEPTH = 50
ENTRY_COLUMNS = ", ".join(Entry._fields)


def statements(commit: Commit) -> Iterator[Statement]:
    campaign, entry = commit.campaign, commit.entry
    if commit.founds is not None:
        yield "INSERT INTO campaigns VALUES ($1, $2)", (campaign, commit.founds)
    # This row's key is the revision check: two writers cannot both follow one revision.
    yield (
        f"INSERT INTO journal (campaign, {ENTRY_COLUMNS})"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
        (campaign, *entry),
    )
    if commit.links is not None:
        yield "INSERT INTO channels VALUES ($1, $2)", (commit.links, campaign)
    if commit.unlinks is not None:
        yield "DELETE FROM channels WHERE id = $1 AND campaign = $2", (commit.unlinks, campaign)
    for document in commit.documents:
        shelf, key, revision, owner, body = document
        if body is None:
            sql = "DELETE FROM documents WHERE campaign = $1 AND shelf = $2 AND key = $3"
            yield sql, (campaign, shelf, key)
        else:
            yield (
                "INSERT INTO documents VALUES ($1, $2, $3, $4, $5, $6, $7)"
                " ON CONFLICT (campaign, shelf, key)"
                " DO UPDATE SET revision = $4, version = $5, owner = $6, body = $7",
                (campaign, shelf, key, revision, document.version, owner, body),
            )
    for key, data in commit.pictures:
        yield (
            "INSERT INTO pictures VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (key, campaign) DO UPDATE SET revision = $3",
            (key, campaign, entry.revision, data),
        )
    for channel in commit.redraw:
        yield (
            "INSERT INTO boards (campaign, channel, wanted) VALUES ($1, $2, $3)"
            " ON CONFLICT (campaign, channel) DO UPDATE SET wanted = $3",
            (campaign, channel, entry.revision),
        )
    for channel, due in commit.deadlines:
        if due is None:
            yield "DELETE FROM deadlines WHERE campaign = $1 AND channel = $2", (campaign, channel)
        else:
            yield (
                "INSERT INTO deadlines VALUES ($1, $2, $3)"
                " ON CONFLICT (campaign, channel) DO UPDATE SET due = $3",
                (campaign, channel, due),
            )
    yield from _undo_statements(commit)
    yield from _redo_statements(commit)
    for message in commit.settles:
        yield "DELETE FROM askings WHERE message = $1", (message,)
    for channel, events in commit.echoes:
        yield (
            "INSERT INTO echoes VALUES ($1, $2, $3, $4)",
            (campaign, channel, entry.revision, events),
        )
    if commit.spends is not None:
        sql = "UPDATE journal SET offer = NULL WHERE campaign = $1 AND revision = $2"
        yield sql, (campaign, commit.spends)
    if commit.forgets is not None:
        yield (
            "DELETE FROM echoes WHERE campaign = $1 AND revision IN"
            " (SELECT revision FROM journal WHERE author = $2 AND campaign = $1)",
            (campaign, commit.forgets),
        )
        yield (
            "UPDATE journal SET author = NULL, author_name = '', events = '[]', offer = NULL,"
            " card = NULL WHERE author = $2 AND campaign = $1",
            (campaign, commit.forgets),
        )


def _undo_statements(commit: Commit) -> Iterator[Statement]:
    place = commit.campaign, commit.entry.channel
    one = "WHERE campaign = $1 AND channel = $2 AND revision = $3"
    for image in commit.drops:
        yield f"DELETE FROM images {one}", (commit.campaign, image.channel, image.revision)
    for channel, revision, body, _ in commit.rewrites:
        yield f"UPDATE images SET body = $4 {one}", (commit.campaign, channel, revision, body)
    if commit.clears_undo:
        yield "DELETE FROM images WHERE campaign = $1", (commit.campaign,)
    elif commit.undoes is not None:
        yield f"DELETE FROM images {one}", (*place, commit.undoes)
        sql = "UPDATE journal SET undone = 1, offer = NULL WHERE campaign = $1 AND revision = $2"
        yield sql, (commit.campaign, commit.undoes)
    elif commit.image is not None and commit.forgets is None:
        values = (*place, commit.entry.revision, DOCUMENT_VERSION, commit.image)
        yield "INSERT INTO images VALUES ($1, $2, $3, $4, $5)", values
        yield (
            "DELETE FROM images WHERE campaign = $1 AND channel = $2 AND revision <= ("
            "SELECT revision FROM images WHERE campaign = $1 AND channel = $2"
            f" ORDER BY revision DESC LIMIT 1 OFFSET {UNDO_DEPTH})",
            place,
        )


def _redo_statements(commit: Commit) -> Iterator[Statement]:
    campaign, entry = commit.campaign, commit.entry
    if commit.redo is not None:
        values = (entry.author, entry.revision, commit.undoes, DOCUMENT_VERSION, commit.redo)
        yield (
            "INSERT INTO redos VALUES ($1, $2, $3, $4, $5, $6, $7)"
            " ON CONFLICT (campaign, channel, author)"
            " DO UPDATE SET revision = $4, undoes = $5, version = $6, body = $7",
            (campaign, entry.channel, *values),
        )
    if commit.clears_undo:
        yield "DELETE FROM redos WHERE campaign = $1", (campaign,)
    if commit.redoes is not None:
        yield "DELETE FROM redos WHERE campaign = $1 AND revision = $2", (campaign, commit.redoes)
    if commit.forgets is not None:
        yield (
            "DELETE FROM redos WHERE campaign = $1 AND (author = $2 OR body LIKE $3)",
            (campaign, commit.forgets, f'%"owner":{commit.forgets}%'),
        )
