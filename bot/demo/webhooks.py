"""Makes the simulator's webhooks post in the thread that they are given, as Discord's do."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from simcord.backend import errors
from simcord.http import router


@contextmanager
def reaching_threads() -> Iterator[None]:
    """Move a webhook into a thread of its own channel for each request that has a `thread_id`."""
    dispatch = router.dispatch

    def threaded(backend: Any, method: str, path: str, **request: Any) -> Any:
        thread = (request.get("params") or {}).get("thread_id")
        if not thread or (webhook := backend.webhooks.get(int(path.split("/")[2]))) is None:
            return dispatch(backend, method, path, **request)
        home = webhook.channel_id
        if backend.get_channel(int(thread)).parent_id != home:
            raise errors.unknown_channel()
        webhook.channel_id = int(thread)
        try:
            return dispatch(backend, method, path, **request)
        finally:
            webhook.channel_id = home

    router.dispatch = threaded
    try:
        yield
    finally:
        router.dispatch = dispatch
