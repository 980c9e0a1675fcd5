"""Repairs to simcord's page.

Opening a menu redraws every message, and a picture has no height until it has loaded again. The
chat then jumps, which closes the menu. A fixed height keeps it still.

On a narrow screen it puts a portrait or a button under its text. Discord's reference has it beside.
"""

from typing import Any

from simcord.preview import Preview

_STEADY = b"""
.component-gallery figure, .gallery-image { height: 200px !important; }
.component-gallery { margin-block: 6px; }
.gallery-image { object-fit: contain !important; object-position: left; }
.component-section { grid-template-columns: minmax(0, 1fr) auto !important; }
"""


def steadied(preview: Preview) -> Preview:
    server: Any = preview._server
    serve = server._static

    async def static(request: Any) -> Any:
        response = await serve(request)
        if request.path == "/preview.css":
            response.body += _STEADY
        return response

    server._static = static
    return preview
