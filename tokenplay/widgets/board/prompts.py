"""What a board says about the game."""

from tokenplay.display.text import listed
from tokenplay.engine.appearance import look_of
from tokenplay.engine.bots import name_of
from tokenplay.engine.dice import roll_words
from tokenplay.engine.words import next_deed
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.board.offers import row_to_pick_from
from tokenplay.widgets.board.turn import half_a_roll

PLURALS = {"die": "dice", "card": "cards", "tile": "tiles", "coin": "coins", "bag": "counters"}


def status(model: GameModel) -> str:
    state, turn = model.match.state, model.turn
    name = model.names[state.player]
    if state.phase == "over":
        return state.rules.wording.verdict(state, model.names)
    if model.bot:
        doing = f"is about to {next_deed(state)}."
        if state.rules.wording.why_stuck(state, model.names):
            doing = "is blocked." if model.mode == "live" else "is blocked: press Play on."
        elif model.mode != "live":
            doing = "is next: press Play on to let it."
        return f"{name}, the {name_of(model.bot)} bot, {doing}"
    if turn.in_question:
        return f"{name} can get there in {len(turn.in_question)} ways: choose one."
    if turn.second_go and turn.hint and turn.hint.starred:
        return f"You found the best move for {name}."
    if turn.second_go:
        return f"Try again: find a better move for {name}."
    if state.phase == "move" and (row := row_to_pick_from(state)):
        if state.rolled is not None:
            name += f" {look_of(state.rules).past} {roll_words(state.rolled)}"
        return f"{name}: pick {PLURALS[row.look]}, then confirm."
    if state.phase == "move":
        return state.rules.wording.prompt(state, model.names)
    if turn.dice_entered:
        return f"For {name}, {half_a_roll(state, turn.dice_entered)}."
    if model.settings.real_dice:
        return f"{name}'s turn: {next_deed(state)} for real and enter it, or just choose."
    return state.rules.wording.call_to_roll(state, model.names)


def news(model: GameModel, offers_odds: bool = True) -> str:
    """The line under the status. It mostly tells what has just happened."""
    match, turn = model.match, model.turn
    if turn.hint and turn.hint.is_news:
        return turn.hint.words
    if turn.second_go:
        return "The game itself stays as it was."
    step, wording = match.recorded[match.step], match.rules.wording
    if match.step == 0 and step.state == match.rules.start():
        return _welcome(model)
    why_stuck = wording.why_stuck(step.state, model.names)
    said = [] if why_stuck and step.kind == "roll" else [_latest(model)]
    before = match.recorded[max(0, match.step - 1)].state
    if step.kind == "rules":
        said.append(wording.effect_on_moves(before, step.state))
        said.append(wording.effect_on_odds(before, step.state, model.names) if offers_odds else "")
    if step.kind == "move" and not why_stuck:  # A bot takes its mark too soon for this to be read.
        why_stuck = wording.why_stuck(before, model.names)
    said.append(why_stuck)
    if model.settings.real_dice and step.kind == "roll" and not model.is_looking_back:
        said.append(f"Wrong {look_of(match.rules).verb}? Press Back.")
    return " ".join(filter(None, said))


def _welcome(model: GameModel) -> str:
    rules, bots = model.match.rules, model.settings.bots
    people = [name for name, bot in zip(model.names, bots, strict=False) if not bot]
    who = f"You are {people[0]}." if len(people) == 1 and any(bots) else ""
    aim = "" if rules.overridden_hooks else rules.wording.aim(rules)  # A variant may have another.
    return " ".join(filter(None, [model.match.describe(0, model.names), who, aim]))


def _latest(model: GameModel) -> str:
    """The latest step. The status gives a roll, so then this gives the step before it."""
    match = model.match
    step, told = match.recorded[match.step], match.step
    if step.kind == "roll" and step.state.phase == "move":
        # But a roll that has changed something, such as a pot, is news itself.
        before = match.recorded[match.step - 1]
        if step.state.all_parts() == before.state.all_parts():
            told -= 1
    words = match.describe(told, model.names)
    kinds = [each.kind for each in match.recorded[max(0, told - 1) : told + 1]]
    if kinds == ["roll", "move"] and not match.rules.wording.DEEDS_GIVE_THE_ROLL:
        return f"{match.describe(told - 1, model.names)} {words}"
    return words


def looking_back(model: GameModel) -> str:
    if model.is_looking_back and model.mode != "replaying" and not model.turn.second_go:
        return "You are looking back: playing on replaces the later steps."
    return ""


def waiting_changes(model: GameModel) -> str:
    changes = listed(model.match.rules.options_in_words(model.next_game))
    if model.match.state.phase == "over":
        return f"This game is over, so the change applies to the next one. {changes}."
    return f"This needs a new game, and yours is still going. {changes}."
