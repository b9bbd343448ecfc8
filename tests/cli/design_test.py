"""design, and the gallery that it made."""

import json
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import LEAPER, ROOT, leaper, results


def clue_cells(puzzle):
    rows = [row.split() for row in puzzle["grid"]]
    return {(r, c) for r, row in enumerate(rows) for c, t in enumerate(row) if t.isdigit()}


class DesignTest(unittest.TestCase):
    def test_both_forms_read_back_with_their_solution_and_grade(self):
        for kind in ("hidoku", "ali-baba", "zip", "rikudo", "signpost"):
            words = ("design", "--kind", kind, "--grade", "hard", "--count", 2, "--seed", 5)
            made = results(*words)
            for text in (leaper(*words).stdout, leaper(*words, "--json").stdout):
                checked = results("check", stdin=text)
                self.assertEqual([r["solutions"] for r in checked], [[p["solution"]] for p in made])
                self.assertEqual([r["grade"] for r in results("grade", stdin=text)], ["hard"] * 2)

    def test_the_printed_seed_makes_the_puzzle_again(self):
        (first,) = results("design", "--size", "6x6")
        self.assertEqual(first["piece"], "king")
        self.assertEqual(results("design", "--size", "6x6", "--seed", first["seed"]), [first])

    def test_four_shards_make_the_batch_of_one_run(self):
        words = ("design", "--size", "7x7", "--count", 10, "--seed", 2, "--json")
        parts = [leaper(*words, "--shard", f"{i}/4").stdout.splitlines() for i in (1, 2, 3, 4)]
        self.assertEqual([len(part) for part in parts], [3, 3, 2, 2])
        self.assertCountEqual(
            [p for part in parts for p in part], leaper(*words).stdout.splitlines()
        )

    def test_flags_override_the_kind(self):
        (puzzle,) = results("design", "--kind", "zip", "--piece", "king", "--size", "4x4")
        self.assertEqual((puzzle["piece"], puzzle["waypoints"]), ("king", True))

    def test_a_kind_brings_its_board_whatever_the_piece(self):
        (puzzle,) = results("design", "--kind", "rikudo", "--piece", "kirin", "--size", "5x5")
        self.assertEqual(puzzle["piece"], "kirin")
        self.assertIn("#", puzzle["grid"][0])

    def test_a_grade_listed_twice_gets_two_shares(self):
        made = results("design", "--size", "5x5", "--grade", "easy,hard,easy", "--count", 6)
        self.assertEqual([puzzle["grade"] for puzzle in made], ["easy"] * 4 + ["hard"] * 2)

    def test_a_score_in_a_band_is_the_one_that_grade_gives(self):
        words = ("design", "--kind", "zip", "--wall-clues", "--score", "2.25-2.3", "--count", 3)
        words += ("--seed", 1)
        made = results(*words)
        self.assertTrue(all(2.25 <= puzzle["score"] <= 2.3 and puzzle["walls"] for puzzle in made))
        graded = results("grade", stdin=leaper(*words).stdout)
        self.assertEqual([r["score"] for r in graded], [puzzle["score"] for puzzle in made])

    def test_a_drawn_board_takes_any_kind(self):
        for kind in ("numbrix", "zip", "rikudo", "signpost"):
            board = "# . . .\n. . . .\n. . . .\n. . . .\n"
            (puzzle,) = results("design", "--board", "-", "--kind", kind, "--seed", 1, stdin=board)
            self.assertEqual("".join(puzzle["grid"]).count("#"), 1)

    def test_clue_cells(self):
        pattern = "1 . . . 1\n. 1 . 1 .\n. . 1 . .\n. 1 . 1 .\n1 . . . 1\n"
        (puzzle,) = results("design", "--clue-cells", "-", "--seed", 1, stdin=pattern)
        self.assertEqual(clue_cells(puzzle), clue_cells({"grid": pattern.splitlines()}))

    def test_fewest_clues_prints_its_best_when_time_is_up(self):
        run = leaper("design", "--size", "5x5", "--fewest-clues", "--timeout", 1)
        self.assertEqual(run.returncode, 0)
        self.assertEqual(results("check", stdin=run.stdout)[0]["status"], "unique")

    def test_a_grade_not_reached_in_time_is_unknown(self):
        run = leaper("design", "--size", "40x40", "--grade", "expert", "--timeout", 0.1)
        self.assertEqual((run.returncode, run.stdout), (3, ""))
        self.assertIn("time ran out before any expert puzzle", run.stderr)

    def test_an_interrupted_batch_keeps_what_it_made(self):
        words = [LEAPER, "design", "--count", "1000000", "--json"]
        with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
            lines = [run.stdout.readline()]
            run.send_signal(signal.SIGINT)
            lines += run.stdout.readlines()
        self.assertEqual(run.returncode, -signal.SIGINT)
        self.assertTrue(all("solution" in json.loads(line) for line in lines))

    def test_refusals(self):
        for words, reason in [
            ("--size 4x4 --piece knight", "no path can cover"),
            ("--grade tough", "--grade"),
            ("--grade easy,", "--grade"),
            ("--trail", "a trail changes no move"),
            ("--minimal --fewest-clues", "choose one"),
            ("--kind signpost --piece knight", "a Signpost has no piece"),
            ("--arrows blocked --random-arrows 2", "--random-thieves"),
            ("--kind zip --closed", "both ends"),
            ("--score high", "such as 2.25-2.3"),
            ("--score 7-8", "from 1 up to 6"),
            ("--count 8 --shard 1/4", "--seed"),
            ("--size 101x101", "at most 10000"),
            ("board.txt", "--board"),
        ]:
            run = leaper("design", *words.split())
            self.assertEqual((run.returncode, run.stdout), (2, ""), words)
            self.assertIn(reason, run.stderr)

    def test_an_idle_arrow_is_reported(self):
        words = ("design", "--board", "-", "--seed", 1)
        board = ">r2c2 . . .\n. . . .\n. . . .\n. . . >r1c3\n"
        self.assertIn("does not need the arrow in r1c1", leaper(*words, stdin=board).stderr)
        board = board.replace(">r2c2", ">r4c2")
        self.assertNotIn("arrow", leaper(*words, "--every-arrow", stdin=board).stderr)

    def test_demands_on_clues_and_techniques(self):
        words = "design --size 6x6 --seed 1 --min-clues 20 --max-clues 20 --techniques neighbour"
        made = leaper(*words.split(), "--needs", "between", "--json").stdout
        self.assertEqual(len(clue_cells(json.loads(made))), 20)
        (graded,) = results("grade", stdin=made)
        self.assertEqual({step["technique"] for step in graded["steps"]}, {"neighbour", "between"})

    def test_clues_that_are_not_numbers_read_back(self):
        words = ("design", "--size", "6x6", "--seed", 1)
        made = leaper(*words, "--parity-clues", "--edge-clues").stdout
        self.assertRegex(made, r"allowed: r.c.=(odd|even)")
        self.assertIn("rays: ", made)
        self.assertEqual(results("check", stdin=made)[0]["status"], "unique")

    def test_a_picture(self):
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder) / "new.svg"
            leaper("design", "--size", "5x5", "-o", picture)
            self.assertIn("<svg", picture.read_text())

    def test_the_gallery_is_unique_and_truly_graded(self):
        files = sorted((ROOT / "puzzles" / "gallery").glob("*.txt"))
        self.assertGreaterEqual(len(files), 24)
        for file, result in zip(files, results("grade", *files), strict=True):
            self.assertIn(f"grade: {result['grade']}\n", file.read_text(), file.name)


if __name__ == "__main__":
    unittest.main()
