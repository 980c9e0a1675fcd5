"""Repairs to simcord's page.

Opening a menu redraws every message, and a picture has no height until it has loaded again. The
chat then jumps, which closes the menu. A fixed height keeps it still.

On a narrow screen it puts a portrait or a button under its text. Discord's reference has it beside.
Its tools take three rows there, of which a player needs one.

It opens at the top of the last message, where Discord opens at the foot of the channel.

It starts a process to read each picture. That is slow, and one that is cut short leaves its pipes
open.
"""

import asyncio
from typing import Any

from simcord.preview import Preview, _media

_STEADY = b"""
.component-gallery figure, .gallery-image { height: 200px !important; }
.component-gallery { margin-block: 6px; }
.gallery-image { object-fit: contain !important; object-position: left; }
.component-section { grid-template-columns: minmax(0, 1fr) auto !important; }
@media (max-width: 760px) {
  .preview-shell { --toolbar-height: 44px; }
  .preview-toolbar > :not(.preview-brand, .viewer-control, #refresh) { display: none; }
}
"""
_AT_THE_FOOT = (
    b'{ policy: "target", targetId: String(snapshot.targetId) }',
    b'previousTargetId ? { policy: "target", targetId: String(snapshot.targetId) }'
    b' : { policy: "bottom" }',
)


class _Pictures(_media.MediaWorker):
    """Reads pictures in a thread. They are the bot's own."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> _media.MediaInfo:
        return await asyncio.to_thread(_media._process_media, blob, media_time)


def steadied(preview: Preview) -> Preview:
    server: Any = preview._server
    serve = server._static

    async def static(request: Any) -> Any:
        response = await serve(request)
        if request.path == "/preview.css":
            response.body += _STEADY
        elif request.path == "/timeline.js":
            response.body = response.body.replace(*_AT_THE_FOOT)
        return response

    server._static = static
    preview._media_worker = _Pictures()
    return preview
