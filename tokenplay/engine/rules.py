"""Rules as a value: an immutable set of options. `Game` adds the play."""

import dataclasses
from collections.abc import Iterable, Mapping
from inspect import Parameter, Signature
from types import SimpleNamespace
from typing import Any, ClassVar, Never, Self

from tokenplay.display.text import suggestion
from tokenplay.engine.dice import Faces
from tokenplay.engine.options import Option
from tokenplay.engine.released import run_own_init
from tokenplay.refusals import AttributeRefusal, TypeRefusal

BUILT_IN: dict[str, type["Rules"]] = {}
"""The games that come with tokenplay, by the name that a saved game uses."""


class Rules:
    """Two are equal when their class and their options are.

    An option may have any name that is not taken here, so our own names avoid ordinary words.
    """

    declared_options: ClassVar[dict[str, Option]] = {}
    hook_table: ClassVar[SimpleNamespace]  # each hook by its name, guarded if it is a student's
    overridden_hooks: ClassVar[frozenset[str]] = frozenset()
    standard_game: ClassVar[type["Rules"]]  # the built-in class that it is based on, or Game
    # Whether every roll is of the game's own numbered dice, as our two boards need.
    has_plain_dice: ClassVar[bool] = False
    __signature__: ClassVar[Signature | None]

    players: int
    max_rounds: int

    def __init_subclass__(cls) -> None:
        cls.declared_options = _declared_options(cls)
        keywords = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=option.default)
            for name, option in cls.declared_options.items()
        ]
        # So that Shift+Tab in a notebook lists the options.
        cls.__signature__ = Signature(keywords) if cls.__init__ is Rules.__init__ else None

    def __init__(self, /, *unnamed: Never, **options: Any) -> None:
        if unnamed:
            raise TypeRefusal(f"Give each option its name, like {type(self).__name__}(die=4).")
        options = vars(self).pop("_wanted_options", options)
        for name in options.keys() - self.declared_options.keys():
            hint = suggestion(name, self.declared_options)
            raise TypeRefusal(f"{type(self).__name__} has no option {name!r}. {hint}")
        for name, option in self.declared_options.items():
            vars(self)[name] = option.check(name, options.get(name, option.default))
        vars(self).update(self.settle_options(given=options))

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """Rules with just these options, even if a variant's own `__init__` takes others."""
        rules = object.__new__(cls)
        if cls.__init__ is not Rules.__init__:
            # When it calls super().__init__, these take the place of the options that it passes.
            vars(rules)["_wanted_options"] = options
            run_own_init(rules, options)
        Rules.__init__(rules, **options)
        return rules

    def replace(self, /, **options: Any) -> Self:
        """New rules, with these options changed."""
        return self.from_options(self.option_values() | options)

    def settle_options(self, given: Iterable[str]) -> dict[str, Any]:
        """Check the options against each other, and give any that must be put in order."""
        return {}

    def option_values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.declared_options}

    def fewest_keywords(self) -> dict[str, Any]:
        """The keywords that build these rules, leaving out each option that has its default."""
        options = self.declared_options
        return {k: v for k, v in self.option_values().items() if v != options[k].default}

    def differences_from(self, other: "Rules") -> dict[str, Any]:
        """The options that are set differently in some other rules, with our values for them."""
        theirs = other.option_values()
        return {k: v for k, v in self.option_values().items() if v != theirs[k]}

    def options_in_words(self, values: Mapping[str, Any]) -> list[str]:
        options = self.declared_options
        return [f"{options[name].label}: {options[name].show(values[name])}" for name in values]

    @property
    def dice_count(self) -> int:
        raise NotImplementedError

    def faces(self, state: Any) -> Faces:
        raise NotImplementedError

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.declared_options:
            raise AttributeRefusal(f"Rules never change. Make new ones: rules.replace({name}=...).")
        raise AttributeRefusal(
            f"Rules never change, so they can't keep {name!r}. Declare a setting with "
            "tp.option, and put what changes during a game in setup()."
        )

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *self.option_values().values()))

    def __repr__(self) -> str:
        keywords = (f"{name}={value!r}" for name, value in self.fewest_keywords().items())
        return f"{type(self).__name__}({', '.join(keywords)})"


def register(name: str, game: type[Rules]) -> None:
    """Make a game one of ours, so that its files open without being given the class."""
    BUILT_IN[name] = game.standard_game = game


def is_built_in(rules: Rules) -> bool:
    """Whether their class is one that we ship. It makes no difference to how a game is played."""
    return type(rules) is rules.standard_game


def _declared_options(cls: type[Rules]) -> dict[str, Option]:
    """A game's options, then those that every game has, each with any new default."""
    options: dict[str, Option] = {}
    common: dict[str, Option] = {}
    for ancestor in reversed(cls.__mro__):
        for name, value in vars(ancestor).items():
            if isinstance(value, Option):
                common.pop(name, None)
                (common if Rules in ancestor.__bases__ else options)[name] = value
            elif name in (table := common if name in common else options):
                default = table[name].check(name, value)
                table[name] = dataclasses.replace(table[name], default=default)
    for name in options.keys() & {"players", "dice"}:
        if type(options[name].default) is int:
            options[name] = dataclasses.replace(options[name], shapes_board=True)
    return options | common
