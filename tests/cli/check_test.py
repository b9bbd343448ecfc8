"""`check` and `solve`, and what every command shares: batches, flags and exit statuses."""

import json
import os
import pty
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import LEAPER, ROOT, leaper, results

ALI_BABA = "puzzles/ali-baba.txt"
FORUM = "puzzles/ali-baba-forum.txt"
UNIQUE = '{"id":"u","piece":"wazir","grid":["1 .","4 ."]}\n'
MULTIPLE = '{"id":"m","piece":"king","grid":["1 .","4 ."]}\n'
NONE = '{"id":"n","piece":"wazir","grid":["1 .",". 4"]}\n'
BAD = '{"id":"b","grid":["1 1"]}\n'


def on_terminal(*words, **environment):
    """What the program shows on a terminal."""
    screen, terminal = pty.openpty()
    env = {"TERM": "xterm", **environment}
    with subprocess.Popen([LEAPER, *words], cwd=ROOT, stdout=terminal, stderr=terminal, env=env):
        os.close(terminal)
        shown = b""
        try:
            while chunk := os.read(screen, 65536):
                shown += chunk
        except OSError:
            pass  # The program has closed its end.
    os.close(screen)
    return shown.decode()


class Verdicts(unittest.TestCase):
    def test_ali_baba_is_unique_by_every_method(self):
        for method in ("auto", "backtrack", "sat", "bitsliced"):
            [result] = results("check", ALI_BABA, "--method", method)
            self.assertEqual(result["status"], "unique")
            self.assertEqual(result["solutions"][0][0], "30 72 29 71 24 69 23 77 22 78 73")
            self.assertGreaterEqual(result["seconds"], 1e-6)

    def test_the_forum_post_has_two_solutions_unless_its_arrows_are_blocked(self):
        self.assertEqual(len(results("solve", FORUM, "--all")[0]["solutions"]), 2)
        self.assertEqual(results("check", FORUM, "--arrows", "blocked")[0]["status"], "unique")

    def test_two_solutions_are_shown_with_their_differences_marked(self):
        run = leaper("check", "-", stdin=MULTIPLE)
        self.assertEqual(run.returncode, 1)
        self.assertTrue(run.stdout.startswith("more than one solution"))
        self.assertIn("[1]*2*\n[4]*3*\n", run.stdout)
        self.assertIn("[1]*3*\n[4]*2*\n", run.stdout)

    def test_no_solution(self):
        for command in ("check", "solve"):
            run = leaper(command, "-", stdin=NONE)
            self.assertEqual((run.returncode, run.stdout[:11]), (1, "no solution"))

    def test_a_simple_reason_is_given_by_every_command(self):
        puzzle = "piece: knight\n" + ". . . . . . .\n" * 6 + ". 7 . . . . .\n"
        for command in ("check", "solve", "count", "tour", "grade", "hint"):
            [result] = results(command, "-", stdin=puzzle)
            self.assertIn("7 in r7c2 must be on the commoner colour", result["reason"])
            self.assertIn(result["reason"], leaper(command, "-", stdin=puzzle).stdout)

    def test_an_unnamed_piece_is_announced_and_other_kinds_are_tried(self):
        run = leaper("check", "-", stdin="1 . .\n6 . .\n. . 9\n")
        self.assertIn("it is the king", run.stderr)
        self.assertIn("as numbrix it has one solution", run.stderr)
        named = leaper("check", "-", "--piece", "king", stdin="1 . .\n6 . .\n. . 9\n")
        self.assertEqual(named.stderr, "")

    def test_the_path_names_arrows_and_edges(self):
        puzzle = '{"piece":"wazir","wrap":"horizontal","grid":["2 >r1c4 # . 1"]}'
        shown = leaper("solve", "-", "--path", stdin=puzzle).stdout
        self.assertIn("1. r1c5 -> r1c1  over the right edge\n", shown)
        self.assertIn("2. r1c1 -> r1c4  by the arrow at r1c2\n", shown)

    def test_walls_links_and_directions_are_shown(self):
        for puzzle, shown in (
            ("piece: wazir\nwalls: r1c1-r2c1\n1 .\n. .\n", "[1]  2\n ━\n 4   3\n"),
            ("piece: wazir\nlinks: r1c1-r1c2\n1 .\n. .\n", "[1]◆ 2\n 4   3\n"),
            ("links: r1c1-r2c2\n1 .\n3 .\n", "[1]  4\n[3]  2\nlinks: r1c1-r2c2\n"),
            ("1 .\n. 4\ndirections:\nE SW\nE .\n", "[1]→  2 ↙\n 3 → [4]\n"),
        ):
            self.assertEqual(leaper("solve", stdin=puzzle).stdout, shown)

    def test_a_printed_grid_reads_back_as_a_players_entries(self):
        walled = "piece: wazir\nwalls: r1c1-r2c1 r2c2-r2c3 r1c2-r2c2\n1 . .\n. 9 .\n. . .\n"
        gallery = ROOT / "puzzles/gallery"
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "walled.txt").write_text(walled)
            for puzzle in (
                Path(folder, "walled.txt"),
                gallery / "rikudo-hard.txt",
                gallery / "signpost-easy.txt",
            ):
                printed = leaper("solve", puzzle).stdout
                [answer] = results("hint", puzzle, "--progress", "-", stdin=printed)
                self.assertEqual(answer["status"], "solved", printed)

    def test_a_limit_on_solutions(self):
        [result] = results("solve", "--size", "3x3", "--limit", 7)
        self.assertEqual((result["status"], len(result["solutions"])), ("solved", 7))


class Batches(unittest.TestCase):
    def test_answers_keep_the_order_of_the_input(self):
        batch = (UNIQUE + MULTIPLE + BAD + NONE) * 100
        statuses = [r["status"] for r in results("check", "-", "--threads", 4, stdin=batch)]
        self.assertEqual(statuses, ["unique", "multiple", "error", "none"] * 100)

    def test_the_exit_status_is_the_worst(self):
        for batch, status in ((UNIQUE * 2, 0), (NONE + UNIQUE, 1), (BAD + NONE, 2)):
            self.assertEqual(leaper("check", "-", stdin=batch).returncode, status)

    def test_a_missing_file_does_not_end_the_batch(self):
        missing, found = results("check", "missing.txt", ALI_BABA)
        self.assertEqual(missing["error"], "missing.txt: No such file or directory")
        self.assertEqual(found["status"], "unique")

    def test_each_answer_comes_before_the_next_puzzle_is_sent(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([LEAPER, "check", "-", "--json"], **pipes) as run:
            for puzzle, status in ((UNIQUE, "unique"), (NONE, "none")):
                run.stdin.write(puzzle)
                run.stdin.flush()
                self.assertEqual(json.loads(run.stdout.readline())["status"], status)


class Usage(unittest.TestCase):
    def test_a_bad_command_line_gets_one_line_with_the_cause(self):
        for words, cause in (
            (["chek"], "did you mean 'check'"),
            (["generate"], "use one of check, hint"),
            (["check", "--expl"], "did you mean --explain"),
            (["check", "--verbose"], "see leaper check --help"),
            (["check", "--all"], "it is for solve, route, not check"),
            (["convert", "-o", "new.txt"], "use > FILE"),
            (["tour", "8x8"], "use --size 8x8"),
            (["route", "a1"], "use --from or --to"),
            (["check", ALI_BABA, "--peice", "king"], "did you mean --piece"),
            (["check", ALI_BABA, "--piece", "knigth"], "--piece: "),
            (["check", ALI_BABA, "--timeout", "soon"], "--timeout takes"),
            (["check", ALI_BABA, "--threads", "0"], "--threads takes"),
            (["check", ALI_BABA, "--method"], "--method"),
            (["solve", ALI_BABA, "--shard", "5/4"], "--shard takes"),
            (["check", "puzzles"], "puzzles: Is a directory"),
        ):
            run = leaper(*words)
            self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (2, "", 1))
            self.assertIn(cause, run.stderr)

    def test_every_command_has_help_with_an_example(self):
        overview = leaper("--help").stdout.split("Examples:")[0]
        names = [line.split()[0] for line in overview.splitlines() if line[2:3].isalpha()]
        names = [name for name in names if f"\n  {name} " in overview]
        self.assertIn("studio", names)
        for name in names:
            self.assertRegex(leaper(name, "--help").stdout, rf"Examples?:\n  .*leaper {name}")

    def test_a_grid_on_standard_input_is_not_passed_over_in_silence(self):
        self.assertIn("give - as the file", leaper("solve", "--size", "2x2", stdin=NONE).stderr)
        self.assertNotIn("standard input", leaper("solve", "--size", "2x2").stderr)

    def test_an_error_names_one_place_or_none(self):
        run = leaper("check", "--kind", "rikudo", "--size", "3x3", "--piece", "[1,2]")
        self.assertRegex(run.stderr, "^leaper: a leap in one direction")
        run = leaper("hint", ALI_BABA, "--progress", "-", stdin="1 .\n.\n")
        self.assertRegex(run.stderr, "^leaper: stdin:2: ragged")

    def test_version(self):
        self.assertRegex(leaper("--version").stdout, r"^leaper \d+\.\d+\.\d+\n$")

    def test_colour_is_for_terminals_that_want_it(self):
        self.assertIn("\x1b[1;32m30\x1b[0m", on_terminal("solve", ALI_BABA))
        self.assertNotIn("\x1b", on_terminal("solve", ALI_BABA, NO_COLOR="1"))

    def test_long_work_shows_progress_on_a_terminal(self):
        shown = on_terminal("count", "--size", "12x12", "--method", "enumerate", "--timeout", "1.6")
        self.assertIn("Ctrl-C stops", shown)

    def test_an_id_cannot_steer_the_terminal(self):
        sly = UNIQUE.replace('"u"', '"\\u001b[2J\\u009b"')
        self.assertTrue(leaper("check", "-", stdin=sly * 2).stdout.startswith(" [2J \n"))


if __name__ == "__main__":
    unittest.main()
