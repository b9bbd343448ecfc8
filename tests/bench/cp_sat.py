"""A peer for the benchmark: OR-Tools CP-SAT on one thread, given a graph from bench_graph.

The model has a Boolean for each cell and number that the clues leave in reach, and a circuit over
the moves. Only the solving is timed, not the building of the model in Python.
"""

from itertools import pairwise
from typing import Any

from ortools.sat.python import cp_model

Pairs = list[tuple[int, int]]


def pairs_of(flat: list[int]) -> Pairs:
    return list(zip(flat[::2], flat[1::2], strict=True))


def cells_in_reach(clues: list[int], moves: Pairs) -> list[set[int]]:
    """For each number, the cells that walks from the clues on either side can reach."""
    blanks = {cell for cell, clue in enumerate(clues) if clue < 0}
    cells = [{clues.index(k)} if k in clues else set(blanks) for k in range(len(clues))]
    for before, after in pairwise(cells):
        after &= {b for a, b in moves if a in before}
    for after, before in pairwise(reversed(cells)):
        before &= {a for a, b in moves if b in after}
    return cells


def build(graph: dict[str, Any]) -> tuple[Any, list[Any]]:
    """The model, and its Booleans for numbers in cells."""
    size, moves, waypoints = len(graph["clues"]), pairs_of(graph["moves"]), graph["waypoints"]
    model = cp_model.CpModel()
    holds: list[dict[int, Any]] = [{} for _ in range(size)]
    for number, cells in enumerate(cells_in_reach(graph["clues"], moves)):
        for cell in cells:
            holds[cell][number] = model.NewBoolVar("")
        model.AddExactlyOne(holds[cell][number] for cell in cells)
    taken = {move: model.NewBoolVar("") for move in moves}
    arcs = [(a, b, used) for (a, b), used in taken.items()]
    for cell, numbers in enumerate(holds):
        model.AddExactlyOne(numbers.values())
        if not graph["closed"]:  # The circuit closes through one more node.
            arcs += [
                (size, cell, numbers.get(0, False)),
                (cell, size, numbers.get(size - 1, False)),
            ]
    model.AddCircuit(arcs)
    for (a, b), used in taken.items():
        for here, there, step in ((a, b, 1), (b, a, -1)):
            for number, held in holds[here].items():
                then = (number + step) % size if graph["closed"] else number + step
                model.AddBoolOr([used.Not(), held.Not(), holds[there].get(then, False)])
    for cell, numbers in enumerate(holds):
        for step in (1, -1):
            near = [move[::step][1] for move in moves if move[::step][0] == cell]
            for number, held in numbers.items():
                if 0 <= number + step < size:
                    model.AddBoolOr(
                        [held.Not(), *(holds[n].get(number + step, False) for n in near)]
                    )
    for a, b in pairs_of(graph["links"]):
        model.AddBoolOr([taken.get((a, b), False), taken.get((b, a), False)])
    places = [sum(k * held for k, held in holds[cell].items()) for cell in waypoints]
    for earlier, later in pairwise(places):
        model.Add(earlier < later)
    if waypoints:
        model.AddBoolAnd([holds[waypoints[0]][0], holds[waypoints[-1]][size - 1]])
    return model, [held for numbers in holds for held in numbers.values()]


def check(graph: dict[str, Any], cap: float) -> dict[str, Any]:
    """The status and the seconds, as `leaper check --json` gives them."""
    model, placements = build(graph)
    seconds = 0.0
    for verdict in ("none", "unique"):
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        # On these puzzles it is much faster without its LP, presolve and probing.
        solver.parameters.linearization_level = 0
        solver.parameters.cp_model_presolve = False
        solver.parameters.cp_model_probing_level = 0
        solver.parameters.max_time_in_seconds = max(cap - seconds, 0)
        status = solver.Solve(model)
        seconds += solver.WallTime()
        if status == cp_model.INFEASIBLE:
            return {"status": verdict, "seconds": seconds}
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return {"status": "unknown", "seconds": seconds}
        model.AddBoolOr([held.Not() for held in placements if solver.BooleanValue(held)])
    return {"status": "multiple", "seconds": seconds}
