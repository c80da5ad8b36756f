"""A design in the lab: the variant on show, the baseline, and those that are kept."""

from itertools import count
from typing import Any

from tokenplay.display.shapes import Target
from tokenplay.display.text import listed
from tokenplay.engine import loading, saving
from tokenplay.engine.game import State
from tokenplay.engine.match import Match
from tokenplay.refusals import Refusal
from tokenplay.widgets.model import Model, RestoreReason, observed

BASELINE, ON_SHOW = "baseline", "this variant"
MOST_KEPT, MOST_EARLIER, LONGEST_NAME = 6, 8, 40


class LabModel(Model):
    design: State = observed()
    baseline: State = observed()
    kept: dict[str, State] = observed()
    earlier: tuple[State, ...] = observed()  # designs that were replaced, the latest first
    bots: str = observed()  # who plays the games that are measured
    in_play: State | None = observed()  # the design on the lab's own board

    def __init__(self, start: State) -> None:
        super().__init__()
        self._start = start
        self.bot_names = [*start.rules.heuristics.simple_bots, "careful"]
        self.reset()

    def reset(self) -> None:
        start = self._start
        # Stored variants that the game's edited code can't set up, kept in case the edit is undone.
        self._misfits: dict[str, str] = {}
        self._set(design=start, baseline=start, kept={}, earlier=(), in_play=None)
        self._set(bots=self.bot_names[0])

    @property
    def name_on_show(self) -> str:
        """The name under which the design on show was kept, if it was."""
        return next((name for name, kept in self.kept.items() if kept == self.design), "")

    def show(self, design: State) -> None:
        self._set(design=design)

    def start_from(self, design: State) -> None:
        """Put another design on show. The one that it replaces can be brought back."""
        replaced = self.design
        self._set(design=design)
        self._remember(replaced)

    def edit(self, tool: str, target: Target) -> None:
        self.show(self.design.rules.editing.tools[tool](self.design, target))

    def set_option(self, name: str, value: object) -> None:
        self.show(self.design_with(name, value))

    def design_with(self, name: str, value: object) -> State:
        """The design on show, with one option changed."""
        return self.design.set_up_under(self.design.rules.replace(**{name: value}))

    def measure_with(self, bots: str) -> None:
        self._set(bots=bots)

    def pin(self) -> None:
        replaced = self.baseline
        self._set(baseline=self.design)
        self._remember(replaced)

    def play(self) -> None:
        self._set(in_play=self.design)

    def keep(self, name: str) -> None:
        name = " ".join(name.split())
        if not 0 < len(name) <= LONGEST_NAME or name in (BASELINE, ON_SHOW):
            raise Refusal(
                f"Give the variant a name of its own first, of up to {LONGEST_NAME} letters."
            )
        if self.kept.get(name, self.design) != self.design:
            raise Refusal(
                f"Another variant is called “{name}”. Choose a new name, or delete that one."
            )
        if name not in self.kept and len(self.kept) == MOST_KEPT:
            raise Refusal(
                f"The lab keeps {MOST_KEPT} variants. Type one's name and delete it first."
            )
        self._set(kept=self.kept | {name: self.design})

    def forget(self, name: str) -> None:
        if (name := " ".join(name.split())) not in self.kept:
            raise Refusal("Type the name of a kept variant, to delete it.")
        self._set(kept={each: state for each, state in self.kept.items() if each != name})

    def _remember(self, *designs: State | None) -> None:
        """Add designs to `earlier`, except for presets and any that the lab already offers."""
        at_hand = [self.design, self.baseline, *self.kept.values()]
        earlier: list[State] = []
        for design in (*designs, *self.earlier):
            if design and design not in at_hand + earlier and not _is_a_preset(design):
                earlier.append(design)
        self._set(earlier=tuple(earlier[:MOST_EARLIER]))

    def snapshot(self) -> dict[str, Any]:
        """Each design is a saved game with no steps. What the code itself sets up is left out."""
        on_show = {"design": self.design, "baseline": self.baseline}
        states = {name: state for name, state in on_show.items() if state != self._start}
        if self.in_play:
            states["in_play"] = self.in_play
        kept = [[name, _written(state)] for name, state in self.kept.items()]
        return {name: _written(state) for name, state in states.items()} | {
            "kept": kept + [list(pair) for pair in self._misfits.items()],
            "earlier": [_written(state) for state in self.earlier],
            "bots": self.bots,
        }

    def restore(self, data: dict[str, Any], reason: RestoreReason) -> str:
        if reason != "changed":
            self._replace_with(data)
            return self._about_misfits()
        self._add_from(data)
        if not (self.kept or self.earlier or self._misfits):
            return ""
        return (
            "This cell's code has changed, so this starts from it. Your designs are under "
            f"Start from. {self._about_misfits()}"
        ).strip()

    def catch_up(self, data: dict[str, Any]) -> str:
        before = self.snapshot()
        self._replace_with(data)
        if self.snapshot() == before:
            return ""
        return "This lab has caught up with what you did in another tab."

    def set_aside(self, data: dict[str, Any]) -> str:
        before = self.snapshot()
        self._add_from(data)
        if self.snapshot() == before:
            return ""
        return "This lab was used in two places. The other designs are under Start from."

    def _replace_with(self, data: dict[str, Any]) -> None:
        """Replace all of the designs with a snapshot's."""
        self._misfits = {}
        self._set(
            design=self._read(data.get("design")) or self._start,
            baseline=self._read(data.get("baseline")) or self._start,
            in_play=self._read(data.get("in_play")),
            kept=dict(list(self._kept_in(data).items())[:MOST_KEPT]),
            earlier=tuple(self._earlier_in(data)),
            bots=data["bots"] if data.get("bots") in self.bot_names else self.bots,
        )

    def _add_from(self, data: dict[str, Any]) -> None:
        """Add a snapshot's designs to these, and leave what is on show alone."""
        kept, theirs = dict(self.kept), self._kept_in(data)
        for name, state in theirs.items():
            if state not in self.kept.values() and len(kept) < MOST_KEPT:
                names = (f"{name[: LONGEST_NAME - 2]} {n}" if n > 1 else name for n in count(1))
                kept[next(each for each in names if each not in kept)] = state
        self._set(kept=kept)
        on_show = [self._read(data.get(name)) for name in ("design", "baseline")]
        self._remember(*on_show, *theirs.values(), *self._earlier_in(data))

    def _kept_in(self, data: dict[str, Any]) -> dict[str, State]:
        """A snapshot's variants. Those that don't fit the code are noted as misfits."""
        kept = {}
        for pair in _list_in(data, "kept")[: 2 * MOST_KEPT]:
            match pair:
                case [str(name), str(text)] if state := self._read(text):
                    kept[name[:LONGEST_NAME]] = state
                case [str(name), str(text)]:
                    self._misfits[name[:LONGEST_NAME]] = text
        return kept

    def _earlier_in(self, data: dict[str, Any]) -> list[State]:
        return list(filter(None, map(self._read, _list_in(data, "earlier")[:MOST_EARLIER])))

    def _about_misfits(self) -> str:
        if not self._misfits:
            return ""
        names = listed(f"“{name}”" for name in self._misfits)
        return f"This code can't set up {names}, which will come back if it is changed to fit."

    def _read(self, text: object) -> State | None:
        rules = self._start.rules
        try:
            state = loading.start_under_new_code(str(text).encode(), type(rules))
            if not rules.editing.edits_position and not self._start.position_keywords():
                return state.rules.start()  # the design is its options, and the code sets it up
        except ValueError:  # Damaged storage can raise the errors of json and codecs, too.
            return None
        return state if state.is_between_turns else None


def _is_a_preset(design: State) -> bool:
    presets = ({}, *design.rules.editing.presets.values())
    return design.rules.fewest_keywords() in presets and not design.position_keywords()


def _list_in(data: dict[str, Any], name: str) -> list[Any]:
    found = data.get(name)
    return found if isinstance(found, list) else []


def _written(state: State) -> str:
    return saving.to_bytes(Match(state, seed=0)).decode()
