"""What the lab offers for one game, besides its options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Editing:
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # options, by name
    tools: Mapping[str, Callable[[Any, Any], Any]] = field(default_factory=dict)  # for a click
    edits_position: bool = False  # whether the tools set up a position, or change the rules
