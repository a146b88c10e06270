"""The maze that a user's Python is given. It mirrors maze.js."""

import __future__
import functools
import io
import itertools
import json
import os
import random
import sys
import threading
import time
import types
from array import array
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, NoReturn

FILE = "own.py"
LINE, EXPAND, CARVE, MARK, PRINT, SHOW = range(6)
DEEPEST = 20_000
TOOL = sys.monitoring.DEBUGGER_ID


class Cell(NamedTuple):
    x: int
    y: int

    def __repr__(self) -> str:
        return f"({self.x}, {self.y})"


def briefly(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 70 else text[:70] + "…"


def never_wait(*_: Any) -> NoReturn:
    raise RuntimeError("Nothing else is running, so this would wait for ever. Is a queue empty?")


class Limit(BaseException):
    """It is raised again at every line, so catching it does not help."""


class Recorder(io.TextIOBase):
    """Keeps a run's events. It is also where the run prints."""

    def __init__(self, limits: dict[str, int]) -> None:
        self.limits = limits
        self.events = array("I")
        self.texts: list[str] = []
        self.used = {"printed": 0, "shown": 0}
        self.line = 0
        self.limit = ""

    def give_up(self, limit: str) -> NoReturn:
        self.limit = self.limit or limit
        raise Limit

    def record(self, kind: int, first: int, second: int = 0) -> None:
        if self.limit or len(self.events) >= 3 * self.limits["events"]:
            self.give_up("events")
        frame = sys._getframe(1)
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        self.line = frame.f_lineno if frame else self.line
        self.events.extend((8 * self.line + kind, first, second))

    def number_of(self, text: str, budget: str) -> int:
        self.used[budget] += len(text)
        if self.used[budget] > self.limits[budget]:
            self.give_up(budget)
        self.texts.append(text)
        return len(self.texts) - 1

    def write(self, text: str) -> int:
        self.record(PRINT, self.number_of(text, "printed"))
        return len(text)

    def follow(self, code: types.CodeType, is_late: Callable[[], bool]) -> None:
        """Counts and records the lines that the code runs."""
        lines = 0
        kept, most, extend = self.limits["keptLines"], self.limits["lines"], self.events.extend

        def on_line(_: types.CodeType, line: int) -> None:
            nonlocal lines
            lines += 1
            if self.limit or lines > most:
                self.give_up("lines")
            self.line = line
            if lines <= kept:
                extend((8 * line, 0, 0))
            if lines % 1024 == 0 and is_late():
                self.give_up("time")

        @functools.cache
        def is_within_line(where: types.CodeType, *offsets: int) -> bool:
            return len({line for start, end, line in where.co_lines() for at in offsets if start <= at < end}) == 1

        # A loop on one line never comes to a new one.
        def on_jump(where: types.CodeType, source: int, target: int) -> Any:
            is_loop = target <= source and is_within_line(where, source, target)
            return on_line(where, self.line) if is_loop else sys.monitoring.DISABLE

        sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, on_line)
        sys.monitoring.register_callback(TOOL, sys.monitoring.events.JUMP, on_jump)
        waiting = [code]
        while waiting:
            inner = waiting.pop()
            sys.monitoring.set_local_events(TOOL, inner, sys.monitoring.events.LINE | sys.monitoring.events.JUMP)
            waiting += [value for value in inner.co_consts if isinstance(value, types.CodeType)]


class Maze:
    def __init__(self, job: dict[str, Any], numbers: list[float], recorder: Recorder) -> None:
        end = 4 * job["cells"]
        self._recorder = recorder
        self._all = list(map(Cell, map(int, numbers[0:end:4]), map(int, numbers[1:end:4])))
        self._estimates = numbers[2:end:4]
        self._indexes = {cell: i for i, cell in enumerate(self._all) if self._estimates[i] >= 0}
        self._first_ways = list(map(int, numbers[3 : end + 4 : 4]))
        self._ways = [self._all[int(index)] for index in numbers[end + 4 :: 2]]
        self._costs = [int(cost) if cost.is_integer() else cost for cost in numbers[end + 5 :: 2]]
        self._names = job.get("names")
        self._uses_costs = False
        self.random = random.random

    def _index(self, cell: Any, use: str) -> int:
        try:
            return self._indexes[tuple(cell) if isinstance(cell, list) else cell]
        except (KeyError, TypeError):
            raise TypeError(f"{use} {briefly(cell)}, which is not a cell of this maze.") from None

    def _next_to(self, index: int) -> list[Cell]:
        return self._ways[self._first_ways[index] : self._first_ways[index + 1]]

    def _way(self, one: Cell, other: Cell, use: str, fault: str) -> int:
        index, target = self._index(one, use), self._all[self._index(other, use)]
        if target not in (near := self._next_to(index)):
            raise ValueError(f"{self._all[index]} and {target} {fault}.")
        return self._first_ways[index] + near.index(target)

    def _row(self, item: Any) -> str:
        """An item may be a cell, or hold one beside other things, or be a path to one."""
        parts = item if isinstance(item, (list, tuple)) and not isinstance(item, Cell) else [item]
        if hasattr(item, "__dict__"):
            parts = list(vars(item).values())
        cell = next((part for part in reversed(parts) if isinstance(part, Cell)), None)
        rest = [f"{part:g}" if isinstance(part, float) else part for part in parts[:4] if isinstance(part, (int, float, str))]
        note = ", ".join(map(str, rest)) if cell else str(item)
        return f"{self._indexes.get(cell, '')} {note[:40].replace('\n', ' ')}"

    def name(self, cell: Cell) -> str:
        index = self._index(cell, "name() was given")
        return self._names[index] if self._names else repr(self._all[index])

    def mark(self, cell: Cell, label: Any = "") -> None:
        text = f"{round(label, 2):g}" if isinstance(label, float) else str(label)
        self._recorder.record(MARK, self._index(cell, "mark() was given"), self._recorder.number_of(text[:12], "shown"))

    def show(self, name: str, items: Iterable[Any]) -> None:
        if most := self._recorder.limits["rows"]:
            items = items.items() if isinstance(items, Mapping) else getattr(items, "queue", items)
            rows = [str(len(items)), *map(self._row, itertools.islice(items, most))]
            texts = [self._recorder.number_of(text, "shown") for text in (str(name)[:40], "\n".join(rows))]
            self._recorder.record(SHOW, *texts)


class MazeToSolve(Maze):
    def __init__(self, job: dict[str, Any], numbers: list[float], recorder: Recorder) -> None:
        super().__init__(job, numbers, recorder)
        self.start = self._all[job["start"]]
        self.goals = [self._all[goal] for goal in job["goals"]]
        self.goal = self.goals[0]

    def neighbours(self, cell: Cell) -> list[Cell]:
        index = self._index(cell, "neighbours() was given")
        self._recorder.record(EXPAND, index)
        return self._next_to(index)

    neighbors = neighbours

    def cost(self, one: Cell, other: Cell) -> float:
        self._uses_costs = True
        return self._costs[self._way(one, other, "cost() was given", "have no passage between them")]

    def estimate(self, cell: Cell) -> float:
        estimate = self._estimates[self._index(cell, "estimate() was given")]
        return int(estimate) if estimate.is_integer() else estimate


class MazeToCarve(Maze):
    def __init__(self, job: dict[str, Any], numbers: list[float], recorder: Recorder) -> None:
        super().__init__(job, numbers, recorder)
        self.cells = list(self._indexes)

    def adjacent(self, cell: Cell) -> list[Cell]:
        return self._next_to(self._index(cell, "adjacent() was given"))

    def carve(self, one: Cell, other: Cell) -> None:
        self._way(one, other, "carve() was given", "are not adjacent")
        self._recorder.record(CARVE, self._index(one, ""), self._index(other, ""))


def estimates_to(heuristic: Callable[[Cell, Cell], Any], maze: Maze, targets: list[int]) -> list[float]:
    def estimate(cell: Cell, target: int) -> float:
        value = heuristic(cell, maze._all[target])
        if not isinstance(value, (int, float)) or not value >= 0:
            raise TypeError(f"heuristic() gave {briefly(value)} for {cell}. It must give a number from 0 up.")
        return min(value, sys.float_info.max)

    return [min(estimate(cell, target) for target in targets) if cell in maze._indexes else 0 for cell in maze._all]


def answer_of(job: dict[str, Any], maze: Maze, recorder: Recorder, is_late: Callable[[], bool]) -> dict[str, Any]:
    code = compile(job["source"], FILE, "exec", __future__.annotations.compiler_flag)
    recorder.follow(code, is_late)
    module = sys.modules["own"] = types.ModuleType("own")
    vars(module).update(maze=maze, Maze=Maze, Cell=Cell)
    exec(code, vars(module))
    task = job["task"]
    if not callable(own := getattr(module, task, None)):
        raise TypeError(f"The code must define a function {task}({'cell, goal' if task == 'heuristic' else 'maze'}).")
    if task == "heuristic":
        sets = [job["goals"], [job["start"]]] if job["isTwoWay"] else [job["goals"]]
        return {"estimates": [value for targets in sets for value in estimates_to(own, maze, targets)]}
    path = own(maze)
    if task == "generate" or not path:
        return {}
    if isinstance(path, (str, Cell)) or not isinstance(path, Iterable):
        raise TypeError(f"solve() gave {briefly(path)}. It must give a list of cells, or None.")
    return {"path": [maze._index(cell, "solve() must give only a list of cells. It has") for cell in path]}


def ending_in(error: BaseException, line: int) -> dict[str, Any]:
    trace = error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == FILE else line
        trace = trace.tb_next
    if isinstance(error, (MemoryError, RecursionError)):
        return {"limit": "memory" if isinstance(error, MemoryError) else "depth", "line": line}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"failure": {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno or 0}}
    return {"failure": {"message": f"{type(error).__name__}: {error}".removesuffix(": "), "line": line}}


def run(order: str, numbers: Any, is_late: Callable[[], bool]) -> tuple[str, bytes]:
    job, limits = json.loads(order).values()
    recorder = Recorder(limits)
    kind = {"solve": MazeToSolve, "generate": MazeToCarve, "heuristic": Maze}[job["task"]]
    maze = kind(job, numbers.to_memoryview().cast("d").tolist(), recorder)
    random.seed(job["seed"])
    os.urandom = random._urandom = random.Random(job["seed"] + 1).randbytes
    sys.stdout = sys.stderr = recorder
    sys.setrecursionlimit(DEEPEST)
    try:
        ending = answer_of(job, maze, recorder, is_late)
    except BaseException as error:
        ending = ending_in(error, recorder.line)
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        vars(sys.modules.pop("own", types.ModuleType("own"))).clear()
    if recorder.limit:
        ending = {"limit": recorder.limit, "line": recorder.line}
    return json.dumps({**ending, "texts": recorder.texts, "usesCosts": maze._uses_costs}), recorder.events.tobytes()


sys.monitoring.use_tool_id(TOOL, "clew")
# The clock stands still, so a sleep would never end.
time.sleep = lambda _: None
threading.Condition.wait = never_wait
