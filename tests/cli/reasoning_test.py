"""grade, hint, check --explain and repair."""

import tempfile
import unittest
from pathlib import Path

from program import leaper, results

ALI_BABA = "puzzles/ali-baba.txt"
UNIQUE = "piece: wazir\n1 . .\n6 . .\n"
LOOSE = "piece: wazir\n1 . .\n. . .\n. . 9\n"
BROKEN = "piece: wazir\n1 2 .\n. . 3\n. . 9\n"


class GradeTest(unittest.TestCase):
    def test_ali_baba_needs_no_guess(self):
        (result,) = results("grade", ALI_BABA)
        self.assertEqual((result["status"], result["grade"]), ("graded", "hard"))
        rows = [row.split() for row in results("solve", ALI_BABA)[0]["solutions"][0]]
        solution = {f"r{r}c{c}": t for r, row in enumerate(rows, 1) for c, t in enumerate(row, 1)}
        placed = {s["cell"]: str(s["number"]) for s in result["steps"] if "number" in s}
        self.assertEqual(len(placed), 81 - 17)
        self.assertLessEqual(placed.items(), solution.items())
        self.assertEqual(sum(result["techniques"].values()), len(result["steps"]))

    def test_the_walkthrough_is_printed_only_on_request(self):
        self.assertNotIn("goes in", leaper("grade", stdin=UNIQUE).stdout)
        self.assertIn("2 goes in r1c2", leaper("grade", "--steps", stdin=UNIQUE).stdout)

    def test_only_a_unique_puzzle_has_a_grade_or_a_hint(self):
        for command in ("grade", "hint"):
            for text, status in ((LOOSE, "multiple"), (BROKEN, "none")):
                self.assertEqual(results(command, stdin=text)[0]["status"], status)
                self.assertEqual(leaper(command, stdin=text).returncode, 1)


class HintTest(unittest.TestCase):
    def hint(self, progress):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "progress.txt"
            file.write_text(progress)
            return results("hint", "--progress", file, stdin=UNIQUE)[0]

    def test_the_next_number(self):
        result = self.hint("1 2 3\n6 5 .\n")
        self.assertEqual((result["status"], result["cell"], result["number"]), ("hint", "r2c3", 4))

    def test_a_zip_is_finished_by_the_joins_that_each_hint_gives(self):
        puzzle = "waypoints: true\npiece: wazir\n1 . . 2\n. 3 . .\n. . . 4\n"
        joins = []
        for _ in range(11):
            text = leaper("hint", *joins, stdin=puzzle).stdout
            if "--joins" not in text:
                break
            joins = ["--joins", text.split("'")[-2]]
        self.assertEqual(len(joins[1].split()), 11)
        self.assertEqual(results("hint", *joins, stdin=puzzle)[0]["status"], "solved")

    def test_wrong_and_malformed_marks(self):
        result = results("hint", "--joins", "r1c1-r2c1", "--cuts", "a2-b2", stdin=UNIQUE)[0]
        self.assertEqual(result["status"], "mistake")
        self.assertEqual(result["wrong_joins"], [["r1c1", "r2c1"]])
        self.assertEqual(result["wrong_cuts"], [["r1c1", "r1c2"]])
        self.assertIn(
            "--joins: 'r1c1' is no pair", leaper("hint", "--joins", "r1c1", stdin=UNIQUE).stderr
        )

    def test_steps_carry_their_marks_and_needs(self):
        steps = results("hint", stdin="piece: king\n11 10 . 7\n2 12 9 .\n. . . .\n")[0]["steps"]
        self.assertEqual([step["needs"] for step in steps], [[], [1], [2]])
        self.assertEqual(steps[0]["joins"], [["r2c1", "r3c1"], ["r2c1", "r3c2"]])
        self.assertEqual(steps[1]["cuts"], [["r3c1", "r3c2"]])
        self.assertEqual(steps[2]["excluded"], ["r3c2"])

    def test_a_repeated_number_is_a_mistake_and_no_error(self):
        result = self.hint("1 2 2\n6 . .\n")
        self.assertEqual(result["status"], "mistake")
        self.assertEqual(result["mistakes"], [{"cell": "r1c3", "number": 2}])

    def test_a_full_grid(self):
        self.assertEqual(self.hint("1 2 3\n6 5 4\n")["status"], "solved")

    def test_a_grid_of_another_size(self):
        self.assertEqual(self.hint("1 2\n4 3\n")["status"], "error")


class SetterTest(unittest.TestCase):
    def test_several_solutions(self):
        (result,) = results("check", "--explain", stdin=LOOSE)
        self.assertEqual((result["solution_count"], result["count_is_exact"]), (2, True))
        self.assertEqual((len(result["in_doubt"]), len(result["suggested"])), (6, 1))

    def test_no_solution(self):
        text = leaper(
            "check", "--explain", stdin="piece: wazir\n1 . . .\n. 7 . 9\n. . . 8\n"
        ).stdout
        self.assertIn("These conflict: 7 in r2c2 and 8 in r3c4.", text)
        self.assertIn("Without 7 in r2c2 there is a solution, in which that cell holds 5.", text)

    def test_suspects(self):
        puzzle = "piece: wazir\n1 . . .\n. 7 . 9\n. . . 8\n"
        (result,) = results("check", "--explain", "--omit", "conflict", stdin=puzzle)
        self.assertEqual(result["suspects"], [{"cell": "r2c2", "number": 7, "instead": 5}])
        self.assertEqual(result["conflict"], [])
        self.assertIn("7 in r2c2", result["reason"])

    def test_redundant_clues(self):
        (result,) = results("check", "--explain", stdin="piece: wazir\n1 2 . .\n")
        self.assertEqual([clue["number"] for clue in result["redundant"]], [1, 2])

    def test_repair_prints_puzzles_that_read_back_as_unique(self):
        for flags in ((), ("--json",), ("--minimal",)):
            run = leaper("repair", *flags, stdin=f"{LOOSE}===\n{BROKEN}===\n{UNIQUE}")
            self.assertEqual(run.returncode, 0)
            self.assertIn("changed 3 in r2c3 to 4", run.stderr)
            checked = results("check", stdin=run.stdout)
            self.assertEqual([result["status"] for result in checked], ["unique"] * 3)

    def test_a_repair_does_not_depend_on_the_threads(self):
        sparse = "piece: king\n1 . . . .\n" + ". . . . .\n" * 3 + ". . . . 25\n"
        repairs = {leaper("repair", "--threads", n, stdin=sparse).stdout for n in (1, 2, 3, 4)}
        self.assertEqual(len(repairs), 1)
        self.assertIn("solution:", repairs.pop())

    def test_a_board_with_no_path_cannot_be_repaired(self):
        run = leaper("repair", "--size", "3x3", "--piece", "knight")
        self.assertEqual((run.returncode, run.stdout), (1, ""))


if __name__ == "__main__":
    unittest.main()
