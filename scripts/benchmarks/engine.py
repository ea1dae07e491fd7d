"""The fight in CPython: random play beside python-chess, and the outlook beside a release."""

import random
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import chess

from calculators.language import language
from calculators.stats import read_line
from rules_py import Side
from rules_py.dnd35.bestiary import creature_keys, look_up
from rules_py.dnd35.fight import Entrant, Fight
from scripts.benchmarks.measurement import Measurement, median_ms
from scripts.benchmarks.release import RELEASE, released_checkout
from scripts.paths import ROOT

_FIGHTER = "Ftr: bab=10 strength=20 hp=95 ac=22 attack=+16 damage=1d6+6"
_EVENTS = 5000
_LONGEST_GAME = 200
_PASSES = 3
# It reads a creature's key, and answers with the milliseconds that its outlook took.
_TIMER = f"""
import gc, sys, time
from calculators import answer
# Or loading the bestiary would pass for a slow first creature.
answer("outlook", {{"me": {_FIGHTER!r}, "foe": "owlbear"}})
for key in sys.stdin:
    # Or a collection that is due would pass for a slow creature.
    gc.collect()
    gc.freeze()
    start = time.process_time()
    answer("outlook", {{"me": {_FIGHTER!r}, "foe": key}})
    print((time.process_time() - start) * 1000, flush=True)
"""


def measure() -> list[Measurement]:
    keys = [key for key in creature_keys() if look_up(key).can_grapple]
    fighter = Entrant(read_line(_FIGHTER, language("en")).combatant, Side.PARTY)
    starts = [Fight.between([Entrant(look_up(key), Side.FOES), fighter]) for key in keys]
    # New dice for each run, so that none finds its fights worked out already.
    dice = random.Random(0)
    fights, games = median_ms(lambda: _play_fights(starts, dice), lambda: _play_chess(dice))
    # The slowest of hundreds of single runs would mostly measure the machine's worst moment.
    passes = zip(*(_outlooks(keys) for _ in range(_PASSES)), strict=True)
    ours, released = (list(map(min, *each)) for each in passes)
    slowest = keys[ours.index(max(ours))]
    return [
        Measurement(f"{_EVENTS} random legal events, against python-chess", fights, "ms", 4, games),
        Measurement(
            f"The outlook, median over the bestiary, against {RELEASE}",
            *(median(ours), "ms", 5, median(released)),
        ),
        Measurement(f"The same, at the slowest ({slowest})", max(ours), "ms", 10, max(released)),
    ]


def _play_fights(starts: list[Fight], dice: random.Random) -> None:
    fight = dice.choice(starts)
    for _ in range(_EVENTS):
        while not (events := list(fight.next_events())):
            fight = dice.choice(starts)
        fight = fight.after(dice.choice(events))


def _play_chess(dice: random.Random) -> None:
    board = chess.Board()
    for _ in range(_EVENTS):
        while not (moves := list(board.legal_moves)) or board.ply() >= _LONGEST_GAME:
            board = chess.Board()
        board.push(dice.choice(moves))


def _outlooks(keys: list[str]) -> tuple[list[float], list[float]]:
    """The two take turns, creature by creature."""
    times: tuple[list[float], list[float]] = [], []
    with ExitStack() as stack:
        timers = [stack.enter_context(_timer(each)) for each in (ROOT, released_checkout())]
        for key in keys:
            for timer, taken in zip(timers, times, strict=True):
                if timer.stdin and timer.stdout:
                    print(key, file=timer.stdin, flush=True)
                    taken.append(float(timer.stdout.readline()))
    return times


def _timer(checkout: Path) -> "subprocess.Popen[str]":
    command, pipe = [sys.executable, "-c", _TIMER], subprocess.PIPE
    return subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True)
