"""`leaper convert`, as a user runs it."""

import csv
import json
import unittest

from program import ROOT, leaper, results

ALI_BABA = "puzzles/ali-baba.txt"
FORUM = "puzzles/ali-baba-forum.txt"


class ConvertTest(unittest.TestCase):
    def converted(self, *words, stdin=""):
        run = leaper("convert", *words, stdin=stdin)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def test_a_batch_survives_a_round_trip(self):
        batch = self.converted(ALI_BABA, "tests/formats/version-1/everything.txt", "--to", "json")
        self.assertEqual(len(batch.splitlines()), 2)
        for name in ("text", "csv", "json"):
            there = self.converted("--to", name, stdin=batch)
            self.assertEqual(self.converted("--json", stdin=there), batch)

    def test_the_two_ali_baba_files_differ_only_in_their_arrows(self):
        (ours,) = results("convert", ALI_BABA)
        (posted,) = results("convert", FORUM, "--arrows", "blocked")
        self.assertEqual(posted, {key: ours[key] for key in ("piece", "wrap", "grid")})
        self.assertEqual("".join(ours["grid"]).count("#"), 40)

    def test_the_forum_encoding_comes_back_with_its_clues_unsigned(self):
        expected = (ROOT / FORUM).read_text()
        for clue in (17, 37, 58, 79):
            expected = expected.replace(f"-{clue}", f"0{clue}")
        self.assertEqual(self.converted(FORUM, "--to", "forum"), expected)

    def test_moves_gives_the_cell_of_each_clue(self):
        moves = json.loads(self.converted(ALI_BABA, "--to", "moves"))
        self.assertEqual((len(moves), moves[:4], moves[-1]), (81, [65, -1, -1, 109], 55))

    def test_what_is_left_out_is_said(self):
        self.assertIn("without a title", leaper("convert", ALI_BABA, "--to", "forum").stderr)

    def test_a_format_that_cannot_hold_the_puzzle_refuses(self):
        run = leaper("convert", "--to", "forum", stdin="1 .\n. 4\n")
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("stdin:1: the forum encoding cannot hold", run.stderr)

    def test_a_bad_puzzle_does_not_end_the_batch(self):
        answers = results("convert", "--to", "csv", stdin="1 1\n===\n1 2\n")
        self.assertEqual([answer["status"] for answer in answers], ["error", "converted"])

    def test_no_field_of_a_spreadsheet_is_a_formula(self):
        puzzle = {"title": '=1+1,=2;=3\n=4"', "author": "@me", "grid": ["1 . #"]}
        lines = self.converted("--to", "csv", stdin=json.dumps(puzzle)).splitlines()
        for delimiter in ",;":
            fields = [field for row in csv.reader(lines, delimiter=delimiter) for field in row]
            self.assertEqual([field for field in fields if field.startswith(tuple("=+-@"))], [])


if __name__ == "__main__":
    unittest.main()
