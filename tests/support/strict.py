"""Refusals that Discord makes and the simulator does not."""

import re

import discord
from simcord.backend import errors
from simcord.backend.errors import BackendError

MAX_FILE = 10 * 2**20
MAX_PINS = 250
MAX_WEBHOOKS = 15
_WEBHOOKS = re.compile(r"/channels/(\d+)/webhooks")
_EXECUTED = re.compile(r"/webhooks/(\d+)/[^/]+")
_MESSAGES = re.compile(r"/channels/(\d+)/messages(/pins)?(/\d+)?")


def dispatching(dispatch):
    """Wrap simcord's router in them."""

    def strictly(backend, method, path, *, json=None, files=None, **rest):
        if any(_size(file) > MAX_FILE for file in files or ()):
            raise BackendError(413, 40005, "Request entity too large")
        found = _MESSAGES.fullmatch(path)
        if found and (channel := backend.channels.get(int(found[1]))) and channel.guild_id:
            if found[2]:
                _pin(backend, method, channel)
            elif method in ("POST", "PATCH"):
                _write(backend, method, channel, json or {}, files)
        if found := _WEBHOOKS.fullmatch(path):
            _manage_webhooks(backend, backend.get_channel(int(found[1])), json)
        if (found := _EXECUTED.fullmatch(path)) and int(found[1]) in backend.webhooks and json:
            _execute(backend, json, rest.get("params") or {})
        return dispatch(backend, method, path, json=json, files=files, **rest)

    return strictly


def _size(file):
    size = len(file.fp.read())
    file.reset()
    return size


def _require(backend, channel, *rights):
    backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, *rights)


def _write(backend, method, channel, body, files):
    _require(backend, channel, *["attach_files"] * bool(files))
    if method == "POST" and body.get("embeds"):
        _require(backend, channel, "embed_links")
    if (thread := channel.thread_metadata) and thread.archived:
        if method == "PATCH":
            raise BackendError(400, 50083, "Thread is archived")
        if thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        thread.archived = False


def _manage_webhooks(backend, channel, new):
    if channel.thread_metadata:
        raise BackendError(400, 50024, "Cannot execute action on this channel type")
    if new:
        _check_name(new["name"])
        if sum(hook.channel_id == channel.id for hook in backend.webhooks.values()) >= MAX_WEBHOOKS:
            raise BackendError(400, 30007, "Maximum number of webhooks reached")


def _check_name(name):
    if not 0 < len(name) <= 80 or re.search("clyde|discord|```|^everyone$|^here$", name.lower()):
        raise errors.invalid_form_body("a webhook cannot have that name")


def _execute(backend, body, params):
    if "username" in body:
        _check_name(body["username"])
    if url := body.get("avatar_url"):
        assert url.startswith("https://"), "an avatar is a link, and cannot be an attachment"
        assert "?" not in url, "a link with its signature expires"
    if "thread_id" in params:
        thread = backend.get_channel(int(params["thread_id"])).thread_metadata
        if thread.locked:
            raise BackendError(403, 160005, "Thread is locked")
        thread.archived = False


def _pin(backend, method, channel):
    _require(backend, channel)
    held = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
    if not discord.Permissions(held).pin_messages:
        raise errors.missing_permissions()
    pins = sum(message.pinned for message in backend.messages[channel.id].values())
    if method == "PUT" and pins >= MAX_PINS:
        raise BackendError(400, 30003, "Maximum number of pins reached")
