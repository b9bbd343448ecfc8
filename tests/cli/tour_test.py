"""leaper tour, as a user runs it."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from program import leaper, results


class TourTest(unittest.TestCase):
    def test_a_closed_tour_is_made_of_knights_moves(self):
        [result] = results("tour", "--size", "37x50", "--closed", "--from", "r20c21")
        cells = [tuple(map(int, re.findall(r"\d+", name))) for name in result["path"]]
        self.assertEqual((cells[0], len(cells), len(set(cells))), ((20, 21), 1850, 1850))
        for at, (row, col) in enumerate(cells):
            self.assertEqual(abs((row - cells[at - 1][0]) * (col - cells[at - 1][1])), 2)

    def test_text_follows_the_trail(self):
        def moves(piece, *words):
            words = ("--size", "1x3", "--piece", piece, "--trail", "--path", *words)
            return leaper("tour", *words, "--from", "r1c2", "--to", "r1c3").stdout

        self.assertRegex(moves("WjD"), r"(?s)\(WjD, 1x3, trail\).*2\. r1c1 -> r1c3\n$")
        self.assertRegex(moves("rook", "--wrap", "both"), "r1c1 -> r1c3 .*over the left")

    def test_text_shows_the_grid_and_the_moves(self):
        puzzle = json.dumps({"piece": "wazir", "grid": [". . #", "# . ."]})
        self.assertEqual(
            leaper("tour", "-", "--from", "a2", "--path", stdin=puzzle).stdout,
            "a tour from a2 to c1 (wazir, 2x3, 2 thieves)\n1 2 #\n# 3 4\n\n"
            "1. a2 -> b2\n2. b2 -> b1\n3. b1 -> c1\n",
        )

    def test_none_comes_with_its_reason(self):
        for words, reason in [
            (["--size", "5x5", "--from", "r1c2"], "commoner colour"),
            (["--size", "4x1000", "--closed"], "four rows"),
            (["--size", "3x8", "--closed"], "Schwenk"),
            (["--piece", "bishop"], "no moves connect"),
        ]:
            run = leaper("tour", *words)
            self.assertEqual(run.returncode, 1)
            self.assertRegex(run.stdout, f"^no tour .*{reason}")
            self.assertIn(reason, results("tour", *words)[0]["reason"])

    def test_honours_clues(self):
        [result] = results("tour", "puzzles/ali-baba.txt")
        self.assertEqual(result["path"][29], "r1c1")

    def test_timeout_gives_unknown(self):
        run = leaper("tour", "--size", "600x600", "--piece", "zebra", "--timeout", 0.001)
        self.assertEqual((run.returncode, run.stdout[:7]), (3, "unknown"))

    def test_draws_the_tour(self):
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder, "tour.png")
            leaper("tour", "--closed", "-o", picture)
            self.assertEqual(picture.read_bytes()[1:4], b"PNG")


if __name__ == "__main__":
    unittest.main()
