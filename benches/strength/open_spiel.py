"""Plays Kavics, at 20 ms a move, against OpenSpiel's MCTS at 200 ms a move.

    pip install open-spiel
    python benches/strength/open_spiel.py [--games N] [--opening MOVES] [--split] [KEY...]

Pairs of games share a random opening, with the sides swapped. OpenSpiel referees. A row has
our score, and the CPU time of each side's median move.
"""

import argparse
import pathlib
import random
import shlex
import statistics
import subprocess
import time

import pyspiel

SERVER = "cargo bench --quiet --no-default-features --bench strength -- serve --ms 20"
THEIR_SECONDS = 0.2
MORRIS_POINTS = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1".split()


def cell(column, row):
    return f"{chr(ord('a') + column)}{row + 1}"


def boxes_move(state, action):
    way, row, column = state.action_to_string(action)[3:-1].split(",")
    row, column = int(row), int(column)
    return f"{cell(column, row)}-{cell(column + (way == 'h'), row + (way == 'v'))}"


def kalah_move(state, action):
    return cell(action - 1, 0) if action < 7 else cell(13 - action, 1)


def morris_move(state, action):
    if action >= 24:
        return "-".join(MORRIS_POINTS[point] for point in divmod(action - 24, 24))
    return ("x" if "Capture" in str(state) else "") + MORRIS_POINTS[action]


# For each key: our options, their name for the game, and how we write their moves.
GAMES = {
    "boxes": ("size=5", "dots_and_boxes(num_rows=4,num_cols=4)", boxes_move),
    "drop-four": ("rules=classic", "connect_four", lambda _, action: "abcdefg"[action]),
    "awari": ("rules=classic", "mancala", kalah_move),
    "morris": ("rules=classic", "nine_mens_morris", morris_move),
    "tricky-five": ("rules=classic", "gomoku", lambda _, action: cell(action % 15, action // 15)),
}


class Mcts:
    """Its limit is on the wall clock, so on a busy machine the limit stretches to make up."""

    def __init__(self):
        self.seconds = []
        self.stretch = 1

    def step(self, state):
        seed = len(self.seconds)
        bot = pyspiel.MCTSBot(
            state.get_game(),
            pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=2,
            max_simulations=10**9,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=THEIR_SECONDS * self.stretch,
        )
        wall, cpu = time.perf_counter(), time.process_time()
        action = bot.step(state)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        self.seconds.append(cpu)
        if wall >= THEIR_SECONDS:
            self.stretch = (self.stretch + wall / cpu) / 2
        return action


def play(key, number, opening_moves, server, bot, our_seconds):
    """Our result in one game: 1, 0 or -1. With no bot, we play the other side too."""
    options, name, write = GAMES[key]
    game, side, opening = pyspiel.load_game(name), number % 2, random.Random(number // 2)
    state, record = game.new_initial_state(), [key, options]
    while not state.is_terminal():
        actions = {write(state, action): action for action in state.legal_actions()}
        if len(state.history()) < opening_moves:
            action = opening.choice(state.legal_actions())
        elif bot and state.current_player() != side:
            action = bot.step(state)
        else:
            print(*record, file=server.stdin, flush=True)
            seconds, *answer = server.stdout.readline().split()
            our_seconds.append(float(seconds))
            if not answer:
                # Only our stall rule can end a game that OpenSpiel would play on.
                assert key == "morris", record
                return 0
            assert set(answer) == set(actions), record
            action = actions[answer[0]]
        record.append(write(state, action))
        state.apply_action(action)
    return round(state.returns()[side])


def score(results):
    tally = "-".join(str(results.count(result)) for result in (1, 0, -1))
    return f"{50 + 50 * sum(results) / max(len(results), 1):.0f}% ({tally})"


def split(key, results, opening_moves, server):
    """The scores apart, by whether our side loses the opening when we play it against ourselves."""
    holding, lost = [], []
    for number, result in enumerate(results):
        if number % 2 == 0:
            firsts = play(key, number, opening_moves, server, None, [])
        (lost if firsts * (-1) ** number < 0 else holding).append(result)
    return f" {score(lost)} from lost openings, {score(holding)} from the others |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--opening", type=int, default=2, help="the random moves at the start")
    parser.add_argument("--split", action="store_true", help=split.__doc__)
    parser.add_argument("--server", default=SERVER, help="the command that plays our moves")
    parser.add_argument("keys", nargs="*", default=list(GAMES))
    arguments = parser.parse_args()
    with subprocess.Popen(
        shlex.split(arguments.server),
        cwd=pathlib.Path(__file__).parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        for key in arguments.keys:
            bot, ours, opening = Mcts(), [], arguments.opening
            numbers = range(arguments.games)
            results = [play(key, number, opening, server, bot, ours) for number in numbers]
            medians = map(statistics.median, (ours, bot.seconds))
            spent = " | ".join(f"{1000 * seconds:.0f} ms" for seconds in medians)
            apart = split(key, results, opening, server) if arguments.split else ""
            print(f"| `{key} {GAMES[key][0]}` | {score(results)} | {spent} |{apart}", flush=True)


if __name__ == "__main__":
    main()
