"""What is given is used or refused. tests/api/fields_test.cpp tries every option in turn."""

import json
import unittest

from pictures import ScratchTest
from program import leaper, results

UNIQUE = "piece: wazir\n1 . .\n6 . .\n. . 9\n"
STALE = "grade: banana\n" + UNIQUE


class Given(ScratchTest):
    def assert_refused(self, cause, *words, stdin=UNIQUE):
        run = leaper(*words, stdin=stdin, cwd=self.folder)
        self.assertEqual((run.returncode, run.stdout, self.files()), (2, "", []), words)
        self.assertIn(cause, run.stderr)

    def test_a_second_value_is_refused(self):
        for words in (
            ["route", "--from", "a1", "--to", "b3", "--to", "c2"],
            ["convert", "--to", "json", "--to", "csv"],
            ["check", "--piece", "king", "--piece", "wazir"],
            ["tour", "--size", "5x5", "--size", "6x6"],
            ["check", "--wrap", "both", "--wrap", "none"],
            ["draw", "-o", "a.svg", "-o", "b.svg"],
            ["draw", "-o", "a.svg", "--format", "png"],
        ):
            self.assert_refused("takes one value", *words)

    def test_a_flag_is_not_taken_for_a_value(self):
        self.assert_refused(
            "--title needs a value", "book", "--title", "--black-ink", "-o", "b.pdf"
        )
        self.assertEqual(leaper("check", "--blank", "-1", stdin="1 -1\n").returncode, 0)

    def test_an_option_with_no_effect_is_refused(self):
        ends = ["--from", "0,0", "--to", "1,2"]
        self.assert_refused("--closed needs", "route", *ends, "--closed")
        self.assert_refused("--seed needs --random-thieves", "route", *ends, "--seed", 2)
        self.assert_refused("takes no --wait", "route", *ends, "--size", "infinite", "--wait")
        self.assert_refused("--hole needs a grid", "tour", "--hole", "x")
        self.assert_refused("--blank needs a grid", "design", "--blank", "x")
        self.assert_refused("no use for --piece", "studio", "--piece", "knight")

    def test_a_stale_grade_is_never_shown(self):
        for words in (
            ["draw"],
            ["solve", "--format", "svg"],
            ["draw", "--format", "html"],
            ["book", "--format", "html"],
            ["repair"],
            ["convert", "--grade"],
            ["convert", "--piece", "king"],
        ):
            run = leaper(*words, stdin=STALE)
            self.assertEqual(run.returncode, 0, run.stderr)
            self.assertNotIn("banana", run.stdout.lower(), words)
        self.assertIn("'banana', is now medium", leaper("draw", stdin=STALE).stderr)
        self.assertIn("banana", leaper("convert", stdin=STALE).stdout)

    def test_a_route_names_only_the_rules_that_it_obeys(self):
        puzzle = {"piece": "wazir", "grid": ["1 . .", ". . 2"], "waypoints": True, "closed": True}
        puzzle |= {"links": [["r1c2", "r2c2"]], "allowed": {"r1c3": "odd"}}
        [answer] = results("route", "-", "--from", "r1c1", "--to", "r1c3", stdin=json.dumps(puzzle))
        self.assertEqual((answer["moves"], answer["rules"]), (2, "wazir, 2x3"))
        self.assertIn("waypoints, links, allowed numbers, closing move", answer["notes"][0])

    def test_one_solution_of_many_is_not_passed_off_as_the_solution(self):
        many = "1 . 4\n6 . .\n"
        self.assert_refused("more than one solution", "convert", "--solution", stdin=many)
        [drawn] = results("draw", "--solution", stdin=many)
        self.assertIn("this is one of them", drawn["notes"][-1])

    def test_a_book_does_not_take_a_puzzle_twice(self):
        twice = f"{UNIQUE}===\ntitle: Again\n{UNIQUE}"
        self.assert_refused("is the same as puzzle 1", "book", "-o", "b.pdf", stdin=twice)

    def test_a_result_is_verified_before_it_is_drawn(self):
        route = leaper("route", "--from", "a1", "--to", "h8", "--json").stdout
        words = ["draw", "--size", "8x8", "--result", "-"]
        self.assertIn("6 moves", leaper(*words, stdin=route).stdout)
        self.assert_refused("path is wrong", *words, stdin=route.replace("r1c8", "r1c1"))


if __name__ == "__main__":
    unittest.main()
