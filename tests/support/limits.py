"""Discord's documented limits, checked on a request's JSON. The simulator lets many through."""

import re

from bot.demo.transcript import parts

V2 = 1 << 15
CLASSIC = "An earlier card"  # what a test posts, to make into a message of the first release


def _length(text):
    return len((text or "").encode("utf-16-le")) // 2


def check_request(method, path, body):
    if method == "PUT" and path.endswith("/commands"):
        check_commands(body)
    elif path.endswith("/callback"):
        data = body.get("data") or {}
        if body["type"] in (4, 7):
            slow = [f for f in data.get("attachments") or () if "portrait" not in f["filename"]]
            assert not slow, "an upload may outlast the deadline: defer first"
            check_message(data, new=body["type"] == 4)
        elif body["type"] == 8:
            check_choices(data["choices"])
        elif body["type"] == 9:
            check_form(data)
        else:
            assert data.get("flags", 64) == 64, "a deferral must be private, and cannot be V2"
    elif body and not path.endswith("/webhooks") and method in ("POST", "PATCH"):
        check_message(body, new=method == "POST")


def check_message(message, new):
    if message.get("content") == CLASSIC:
        return
    assert message.get("flags", 0) & V2, "every message is in Components V2"
    assert not any(map(message.get, ("content", "embeds"))), "V2 has no content or embeds"
    assert new or (message["content"], message["embeds"]) == (None, []), "it may be a classic one"
    everything = list(parts(message["components"]))
    assert 0 < len(everything) <= 40
    texts = [part["content"] for part in everything if part["type"] == 10]
    assert all(text.strip() for text in texts), "an empty text"
    assert 0 < sum(map(_length, texts)) <= 4000
    _check_files(message, everything, new)
    rows = [part for part in everything if part["type"] == 1]
    assert len(message.get("attachments") or []) <= 10
    assert all(_length(a.get("description")) <= 1024 for a in message.get("attachments") or [])
    assert message["allowed_mentions"]["parse"] == [], "only listed users may be pinged"
    assert len(message["allowed_mentions"].get("users", [])) <= 100
    controls = [part for part in everything if "custom_id" in part]
    assert all(0 < len(row["components"]) <= 5 for row in rows)
    for key in ("custom_id", "label"):
        values = [control[key] for control in controls if key in control]
        assert len(set(values)) == len(values), f"two controls share a {key}"
    for control in controls:
        assert 0 < _length(control["custom_id"]) <= 100
        assert _length(control.get("label")) <= 80
        assert _length(control.get("placeholder")) <= 150
        if control["type"] == 3:
            _check_menu(control)


def _check_files(message, everything, new):
    """A file shows only if a component refers to it, and every picture has alt text."""
    pictures = [p for part in everything for p in part.get("items", [part]) if "media" in p]
    links = [p["media"]["url"] for p in pictures] + [
        p["file"]["url"] for p in everything if "file" in p
    ]
    assert all(re.fullmatch(r"attachment://[\w.-]+", link, re.ASCII) for link in links), links
    if new or "attachments" in message:
        sent = [f"attachment://{file['filename']}" for file in message.get("attachments") or ()]
        assert sorted(sent) == sorted(links), "the files are not those that are referred to"
        assert all(0 < _length(p.get("description")) <= 1024 for p in pictures), "no alt text"


def _check_menu(menu):
    options = menu["options"]
    assert 0 < len({option["value"] for option in options}) == len(options) <= 25
    assert sum(bool(o.get("default")) for o in options) <= menu["max_values"]
    assert all(_length(o.get(k)) <= 100 for o in options for k in ("label", "value", "description"))


def check_choices(choices):
    assert len(choices) <= 25
    assert all(0 < _length(str(c[key])) <= 100 for c in choices for key in ("name", "value"))


def check_form(form):
    assert _length(form["title"]) <= 45
    assert _length(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    for part in form["components"]:
        assert _length(part["label"]) <= 45
        assert _length(part.get("description")) <= 100
        field = part["component"]
        if field["type"] == 3:
            assert field["min_values"] or not field["required"], "a required menu takes a pick"
            assert not field.get("disabled"), "a form cannot have a disabled menu"
            _check_menu(field)
        else:
            assert _length(field.get("placeholder")) <= 100
            assert _length(field.get("value")) <= field["max_length"] <= 4000


def check_commands(commands):
    assert len(commands) <= 100
    for command in commands:
        assert 1 in command["integration_types"] or 2 not in command["contexts"], command["name"]
        if command["type"] == 1:
            assert _check_command(command) <= 8000


def _check_command(part):
    """Returns the characters that count towards a command's size."""
    options, choices = part.get("options") or [], part.get("choices") or []
    assert re.fullmatch(r"[a-z-]{1,32}", part["name"])
    assert 1 < len(part["description"]) <= 100, part["name"]
    assert not part["description"].endswith("…"), f"{part['name']} is undescribed, or cut short"
    assert len(options) <= 25
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    assert not (choices and part.get("autocomplete"))
    assert part.get("max_length", 0) <= 6000
    check_choices(choices)
    own = len(part["name"] + part["description"]) + sum(len(c["name"]) * 2 for c in choices)
    return own + sum(map(_check_command, options))
