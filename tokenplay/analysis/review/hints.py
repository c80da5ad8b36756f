"""A hint gives every move its figure, and says which are best."""

from math import inf
from typing import NamedTuple

from tokenplay.analysis.review.outlook import Outlook, estimated_outlook, solved_outlook
from tokenplay.analysis.review.playing_on import Effort
from tokenplay.analysis.review.scale import scale_for
from tokenplay.analysis.solver.solution import Solution
from tokenplay.analysis.solver.solving import already_solved, solving_if_quick
from tokenplay.display.palette import Names
from tokenplay.display.progress import Work
from tokenplay.display.text import listed
from tokenplay.engine.game import State

EFFORT = Effort(games=10_000, steps=250_000)
MOST_NAMED = 4  # of the moves that are equally good


class Hint(NamedTuple):
    starred: tuple[str, ...]
    figures: dict[str, str]  # by move
    words: str
    is_news: bool = False  # whether its words go above the board, since a review fills the side


def hinting(state: State, names: Names, seed: int) -> Work[Hint]:
    """The figures are exact where the game is soon solved, and estimated otherwise."""
    rules, moves = state.rules, state.moves()
    if len(moves) == 1:
        return Hint(
            moves, {}, f"There is no choice: {rules.wording.label(state, moves[0], names)}."
        )
    solution = already_solved(rules) or (yield from solving_if_quick(rules))
    if not solution:
        return hint_from((yield from estimated_outlook(state, EFFORT, seed)), names)
    outlook = yield from solved_outlook(state, solution)
    if rules.players == 1 and len(best_moves(outlook)) > 1 and not outlook.is_score:
        return _quickest(outlook, solution, names)
    hint = hint_from(outlook, names)
    if solution.has_draws:
        return hint._replace(words=f"{hint.words} A draw counts as half a win.")
    return hint


def best_moves(outlook: Outlook) -> tuple[str, ...]:
    return tuple(move for move in outlook.after if not outlook.is_better(outlook.best, move))


def figures_of(outlook: Outlook) -> dict[str, str]:
    """Short figures, unless those would make a worse move look as good as the best."""
    values, best = {move: outlook.value(move) for move in outlook.after}, best_moves(outlook)
    scale = scale_for(outlook.is_score)
    worse = {scale.written(value) for move, value in values.items() if move not in best}
    more_places = 1 if scale.written(values[outlook.best]) in worse else 0
    return {move: scale.written(value, more_places) for move, value in values.items()}


def hint_from(outlook: Outlook, names: Names) -> Hint:
    state, best = outlook.state, best_moves(outlook)
    labels = [f"“{state.rules.wording.label(state, move, names)}”" for move in best]
    equal = "equally good" if outlook.is_exact else "too close to tell apart"
    if len(best) == 1:
        said = [f"Best: {labels[0]}."]
        if advantage := state.rules.heuristics.advantage:
            said.append(advantage(state, best[0], names))
    elif len(best) == len(outlook.after):
        said = [f"All the moves are {equal}."]
    else:
        which = listed(labels) if len(best) <= MOST_NAMED else "the starred moves"
        said = [f"Best: {which}, which are {equal}."]
    play = "with perfect play" if outlook.is_exact else f"in {outlook.games:,} games of random play"
    what = scale_for(outlook.is_score).what
    said.append(f"Each figure is {names[state.player]}'s {what} {play} from there.")
    return Hint(best, figures_of(outlook), " ".join(said))


def about_a_mistake(outlook: Outlook, played: str, names: Names) -> Hint:
    """The move that was played, and then the hint that its player could have had."""
    state, hint = outlook.state, hint_from(outlook, names)
    label = state.rules.wording.label(state, played, names)
    words = f"{names[state.player]} played “{label}”. {hint.words}"
    return hint._replace(words=words, is_news=True)


def _quickest(outlook: Outlook, solution: Solution, names: Names) -> Hint:
    """A player who is alone, and equally sure to win either way, wants to win soon."""
    state = outlook.state
    move, turns = solution.bot(state), solution.mean_turns(state)
    words = (
        f"Best: “{state.rules.wording.label(state, move, names)}”. With perfect play, "
        f"{names[state.player]} wins {outlook.value(move):.1%} of games from here"
    )
    words += f", in {turns:.2f} turns on average." if turns < inf else "."
    return Hint((move,), figures_of(outlook), words)


def about_a_try(outlook: Outlook, played: str, tried: str, names: Names) -> Hint:
    """Whether a move is better than the one that was played in the game."""
    state = outlook.state
    label = state.rules.wording.label(state, tried, names)
    new, old = scale_for(outlook.is_score).told_apart(outlook.value(tried), outlook.value(played))
    if tried == played:
        words = f"“{label}” is what was played. Try another move."
    elif outlook.is_better(tried, played):
        words = f"Better: “{label}” gives {new}, and the game's move gave {old}. "
        words += "No move beats it." if tried in best_moves(outlook) else "Another is better still."
        if advantage := state.rules.heuristics.advantage:
            words += f" {advantage(state, tried, names)}"
    elif outlook.is_better(played, tried):
        words = f"Worse: “{label}” gives {new}, and the game's move gave {old}. Try another."
    else:
        words = f"No better: “{label}” is as good as the game's move, near enough. Try another."
    figures = figures_of(outlook)
    starred = (tried,) if tried in best_moves(outlook) else ()
    return Hint(starred, {move: figures[move] for move in (played, tried)}, words, is_news=True)
