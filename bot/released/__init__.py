"""Where each released name has gone. Old import paths resolve through the two tables here.

Nothing in the project uses an old path. A name that has no equal any more is in `adapters`.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_ADAPTERS = "bot.released.adapters"


def _adapted(*names: str) -> dict[str, str]:
    return {name: f"{_ADAPTERS}:{name}" for name in names}


# Each module that has moved, and its present path.
MODULES = {
    "bot.service.service": "bot.service.core.service",
    "bot.service.table": "bot.service.core.table",
    "bot.service.world": "bot.service.core.world",
    "bot.service.ledger": "bot.service.core.ledger",
    "bot.service.caller": "bot.service.core.caller",
    "bot.service.views": "bot.service.core.views",
    "bot.service.outcomes": "bot.service.core.outcomes",
    "bot.service.scenes": "bot.service.core.scenes",
    "bot.service.tokens": "bot.service.core.tokens",
    "bot.service.boards": "bot.service.show.boards",
    "bot.service.journal": "bot.service.show.journal",
    "bot.service.rules": "bot.service.show.rules",
    "bot.service.sheets": "bot.service.show.sheets",
    "bot.service.actions": "bot.service.play.actions",
    "bot.service.checks": "bot.service.play.checks",
    "bot.service.combat": "bot.service.play.combat",
    "bot.service.conditions": "bot.service.play.conditions",
    "bot.service.harm": "bot.service.play.harm",
    "bot.service.items": "bot.service.play.items",
    "bot.service.maps": "bot.service.play.maps",
    "bot.service.menus": "bot.service.play.menus",
    "bot.service.trackers": "bot.service.play.trackers",
    "bot.service.undo": "bot.service.play.undo",
    "bot.service.rolls": "bot.service.play.rolls",
    "bot.service.random_tables": "bot.service.play.random_tables",
    "bot.service.campaigns": "bot.service.prep.campaigns",
    "bot.service.characters": "bot.service.prep.characters",
    "bot.service.npcs": "bot.service.prep.npcs",
    "bot.service.bestiary": "bot.service.prep.bestiary",
    "bot.service.encounters": "bot.service.prep.encounters",
    "bot.service.imports": "bot.service.prep.imports",
    "bot.service.exports": "bot.service.prep.exports",
    "bot.service.odds": "bot.service.planning.odds",
    "bot.service.forecasts": "bot.service.planning.forecasts",
    "bot.service.simulations": "bot.service.planning.simulations",
    "bot.analysis.charts": "bot.pictures.charts",
    "bot.analysis.map_picture": "bot.pictures.map_picture",
    "bot.analysis.tokens": "bot.pictures.tokens",
    "bot.analysis.pictures": "bot.pictures",
    "bot.engine.moves": "bot.engine.actions",
    "bot.engine.answers": "bot.engine.results",
    "bot.engine.stats": "bot.engine.validation",
    "bot.engine.counters": "bot.engine.meters",
    "bot.engine.hand": "bot.engine.entered_dice",
    "bot.engine.kinds": "bot.engine.value_types",
    "bot.engine.grid": "bot.engine.map.grid",
    "bot.engine.movement": "bot.engine.map.movement",
    "bot.engine.placing": "bot.engine.map.placing",
    "bot.systems.yadn.rounds": _ADAPTERS,
    "cogs.ui.pinned": "cogs.ui.upkeep.pinned",
}

# By a module's present path, the names that have left it, and where each is.
NAMES = {
    "bot.engine.map.movement": {
        "require_reach": "bot.engine.map.aim:require_reach",
        "require_sight": "bot.engine.map.aim:require_sight",
        "caught": f"{_ADAPTERS}:caught",
    },
    "bot.pictures.map_picture": {"Box": "bot.pictures.tokens:Segment"},
    "bot.engine.turns": {"reorder": "bot.engine.reordering:reorder"},
    "bot.store.store": {"UNDO_DEPTH": "bot.store.commits:UNDO_DEPTH"},
    "bot.systems.blackout.damage": {"require_alive": f"{_ADAPTERS}:blackout_require_alive"},
    "bot.systems.d6.display": {
        "marks": f"{_ADAPTERS}:d6_marks",
        "review": "bot.systems.d6.advice:review",
    },
    "bot.systems.d6.wounds": {"hindrance": f"{_ADAPTERS}:d6_hindrance"},
    "bot.systems.new_standard.display": {"review": "bot.systems.new_standard.advice:review"},
    "bot.systems.new_standard.effort": _adapted("require_vitality"),
    "bot.systems.new_standard.recovery": _adapted("require_savable"),
    "bot.systems.new_standard.rounds": _adapted("order", "seat"),
    "bot.systems.wasteland.attacks": _adapted("loaded"),
    "bot.systems.wasteland.damage": {"require_alive": f"{_ADAPTERS}:wasteland_require_alive"},
    "bot.systems.wasteland.display": {"review": "bot.systems.wasteland.advice:review"},
    "bot.systems.wasteland.initiative": _adapted("seat"),
    "bot.systems.yadn.display": {"review": "bot.systems.yadn.advice:review"},
    "bot.systems.yadn.pools": {
        "MOST_DICE": "bot.engine.pools:MOST_DICE",
        "successes": "bot.engine.pools:successes",
    },
    "bot.systems.yadn.position": {"caught": f"{_ADAPTERS}:caught_standing"},
    "bot.systems.yadn.recovery": _adapted("require_healable"),
    "bot.systems.wasteland.defending": _adapted("choices", "best_choice", "answer"),
    "bot.systems.blackout.defending": _adapted("choices", "best_choice", "answer"),
    "bot.systems.d6.defending": _adapted("choices", "best_choice", "answer"),
    "bot.systems.new_standard.defending": _adapted("choices", "best_choice", "answer"),
    "cogs.catalogue": {"COGS": "cogs.manual:COGS"},
    "cogs.ui.controls": _adapted("remaining", "view_of"),
    "cogs.ui.upkeep.pinned": {"Trackers": "cogs.ui.upkeep.pinned:Boards"},
    "cogs.reading": {"HelpTopic": "cogs.manual:HelpTopic", **_adapted("Reading")},
}


class _Moved:
    """Makes an old path import the very module that it now is."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _Remembering(SourceFileLoader):
    """Loads a module that still answers to the names that have left it."""

    def exec_module(self, module: ModuleType) -> None:
        def left(name: str) -> Any:
            if name not in NAMES[self.name]:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            return resolve_name(NAMES[self.name][name])

        vars(module)["__getattr__"] = left
        super().exec_module(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Moved())  # type: ignore[arg-type]
        if name in NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Remembering(name, spec.origin)
            return spec
        return None


def install() -> None:
    sys.meta_path.insert(0, _Finder())
