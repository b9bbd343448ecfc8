"""Files as people have them, good and bad, through the real program."""

import tempfile
import unittest
from pathlib import Path

from program import leaper, results

FORUM = "puzzles/ali-baba-forum.txt"


class FilesTest(unittest.TestCase):
    def saved(self, name, content):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, name)
        path.write_bytes(content)
        return path

    def assert_refused(self, content, cause):
        path = self.saved("bad.txt", content)
        run = leaper("check", path)
        self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (2, "", 1))
        self.assertIn(f"{path}:{cause}", run.stderr)

    def test_the_forum_post_has_two_solutions_or_one(self):
        run = leaper("check", FORUM)
        self.assertEqual(run.returncode, 1)
        self.assertIn("--arrows blocked", run.stderr)
        self.assertEqual(results("count", FORUM)[0]["count"], "2")
        (answer,) = results("check", FORUM, "--arrows", "blocked")
        self.assertEqual(answer["status"], "unique")
        self.assertEqual(answer["solutions"][0][0], "30 72 29 71 24 69 23 77 22 78 73")

    def test_a_spreadsheet_saved_on_windows(self):
        sheet = "\tA\tB\tC\r\n1\t1\t\t3\r\n2\t\t\t\r\n3\t\t\t9\r\n".encode("utf-16")
        (answer,) = results("check", self.saved("monday.txt", sheet), "--kind", "numbrix")
        self.assertEqual(answer["id"], "monday")
        self.assertEqual(answer["solutions"], [["1 2 3", "6 5 4", "7 8 9"]])

    def test_a_doubtful_marker_is_reported_or_refused(self):
        self.assertIn("'.' as a hole", leaper("solve", stdin="1 _ _\n. _ _\n").stderr)
        self.assert_refused(b"1 . x\n. x .\nx . 3\n", "1: '.' and 'x' may mean a blank or a hole")
        (answer,) = results("convert", "--hole", "x", stdin="1 . x\n. x .\nx . 3\n")
        self.assertEqual(answer["grid"], ["1 . #", ". # .", "# . 3"])

    def test_a_route_reads_an_obstacle_map_as_text_or_as_an_image(self):
        for content in (b"0 1 0\n0 1 0\n0 0 0\n", b"P4 3 3\n\x40\x40\x00"):
            path = self.saved("map", content)
            (answer,) = results("route", path, "--piece", "wazir", "--from", "0,0", "--to", "0,2")
            self.assertEqual(answer["moves"], 6)

    def test_bad_input_gets_one_line(self):
        self.assert_refused(b"", "1: the file is empty")
        self.assert_refused(bytes(range(256)), "1: this is a binary file")
        self.assert_refused(b"1 . .\n. .\n. . 9\n", "2: ragged rows")

    def test_input_past_a_limit_is_refused(self):
        self.assert_refused(b'{"size":"100000x100000"}', "1: 10000000000 open cells are past")
        self.assert_refused(b"[" * 100_000, "1: brackets nest past the limit")
        self.assert_refused(b'{"grid":' + b"[" * 100_000, "1: brackets nest past the limit")
        self.assert_refused(b"," * 10_000_000, "1: the grid is past the limit")


if __name__ == "__main__":
    unittest.main()
