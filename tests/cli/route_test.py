"""leaper route, as a user runs it."""

import json
import tempfile
import unittest
from pathlib import Path

from program import leaper, results


class RouteTest(unittest.TestCase):
    def test_answers_in_the_notation_asked_in(self):
        for start, target in [("A8", "C7"), ("a8", "c7"), ("0,0", "1,2"), ("r1c1", "r2c3")]:
            run = leaper("route", "--from", start, "--to", target)
            self.assertEqual(run.stdout, f"1 move (knight, 8x8)\n1. {start} -> {target}\n")
            self.assertIn("the knight", run.stderr)

    def test_suggests_waiting_only_if_that_reaches_the_target(self):
        def gate(pattern, *words):
            puzzle = {"piece": "wazir", "size": "1x3", "blinking": {"r1c2": pattern}}
            words = ("route", "-", "--from", "r1c1", "--to", "r1c3", "--json", *words)
            return leaper(*words, stdin=json.dumps(puzzle))

        shut = gate("011")
        self.assertEqual((shut.returncode, json.loads(shut.stdout)["moves_with_wait"]), (1, 4))
        self.assertIn("in 4 moves: try --wait", shut.stderr)
        for run in [gate("1"), gate("0"), gate("011", "--wait")]:
            self.assertNotIn("wait", run.stdout + run.stderr)

    def test_reads_an_obstacle_map(self):
        rows = ["0 " * 9, "1 " + "0 " * 8] + ["0 " * 9] * 8
        words = ["route", "-", "--piece", "horse", "--from", "0,0", "--to"]
        [found] = results(*words, "2,1", stdin="\n".join(rows))
        self.assertEqual((found["moves"], len(found["path"])), (3, 4))
        blocked = leaper(*words, "1,0", stdin="\n".join(rows))
        self.assertEqual(blocked.returncode, 1)
        self.assertRegex(blocked.stdout, "^-1, no route .*: the target is a thief\n$")

    def test_flags_override_the_ends_in_a_file(self):
        puzzle = json.dumps({"size": "8x8", "from": "r8c1", "to": "r1c8"})
        self.assertEqual(results("route", "-", stdin=puzzle)[0]["moves"], 6)
        self.assertEqual(results("route", "-", "--to", "b2", stdin=puzzle)[0]["moves"], 4)

    def test_methods_agree_among_random_thieves(self):
        board = ["--size", "40x40", "--random-thieves", 300, "--seed", 2, "--piece", "horse"]
        moves = {
            results("route", *board, "--from", "5,5", "--to", "35,35", "--method", how)[0]["moves"]
            for how in ["auto", "bfs", "deepening"]
        }
        self.assertEqual(len(moves), 1)
        self.assertGreaterEqual(moves.pop(), 20)

    def test_counts_routes_and_maps_distances(self):
        [result] = results("route", "--from", "a1", "--to", "b2", "--count-routes", "--map")
        self.assertEqual(result["routes"], "10")
        self.assertEqual(result["distances"][-1], "0 3 2 3 2 3 4 5")

    def test_infinite_board(self):
        far = 10**18
        [result] = results("route", "--size", "infinite", "--from", f"-{far},0", "--to", f"{far},0")
        self.assertEqual(result["moves"], far)
        self.assertEqual(results("route", "--size", "infinite", "--to", "r2c2")[0]["moves"], 2)

    def test_timeout_gives_unknown(self):
        board = ["--size", "3000x3000", "--from", "0,0", "--to", "2999,2999"]
        run = leaper("route", *board, "--method", "deepening", "--timeout", 0.05, "--json")
        self.assertEqual((run.returncode, json.loads(run.stdout)["status"]), (3, "unknown"))

    def test_draws_the_route(self):
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder, "route.svg")
            leaper("route", "--from", "a1", "--to", "h8", "-o", picture)
            self.assertIn("<svg", picture.read_text())

    def test_bad_requests_get_one_line(self):
        for words, cause in [
            (["--to", "a1"], "--from"),
            (["--from", "a1"], "--to"),
            (["--from", "a9", "--to", "a1"], "off the 8x8 board"),
            (["--from", "a1", "--to", "a2", "--random-thieves", 63], "room for 62"),
            (["--from", "a1", "--to", "a2", "--seed", 1], "--random-thieves"),
            (["--size", "infinite", "--to", "a1"], "ROW,COLUMN"),
            (["--size", "infinite", "--to", f"{10**18 + 1},0"], "10^18"),
            (["--size", "infinite", "--to", "1,1", "--piece", "zebra"], "zebra"),
            (["--size", "infinite", "--to", "1,1", "--map"], "--map"),
        ]:
            run = leaper("route", *words)
            self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (2, "", 1))
            self.assertIn(cause, run.stderr)


if __name__ == "__main__":
    unittest.main()
