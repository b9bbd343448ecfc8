"""leaper count, and shards under GNU parallel, as a user runs them."""

import json
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import LEAPER, leaper, results

FEW_CLUES = json.dumps({"piece": "knight", "grid": [". . . . ."] * 4 + ["7 . . . ."]})


class CountTest(unittest.TestCase):
    def test_says_what_was_counted(self):
        self.assertEqual(
            leaper("count", "--size", "5x6", "--closed").stdout,
            "480 tours (knight, 5x6, closed): directed, from any cell to any cell\n"
            "8 cycles, ignoring start and direction\n",
        )
        self.assertIn(
            "from a1 to any cell", leaper("count", "--size", "5x5", "--from", "a1").stdout
        )

    def test_a_file_has_the_king_and_a_size_the_knight(self):
        self.assertEqual(results("count", "-", stdin='{"grid":[". .",". ."]}')[0]["count"], "24")
        self.assertEqual(results("count", "--size", "5x5")[0]["count"], "1728")

    def test_zero_is_a_count(self):
        run = leaper("count", "--size", "7x7", "--closed", "--json")
        self.assertEqual((run.returncode, json.loads(run.stdout)["cycles"]), (0, "0"))

    def test_limits_give_unknown_and_no_number(self):
        for limit in [("--memory", "30M"), ("--timeout", 0.1)]:
            run = leaper("count", "--size", "8x8", "--closed", "--json", *limit)
            result = json.loads(run.stdout)
            self.assertEqual((run.returncode, result["status"]), (3, "unknown"))
            self.assertNotIn("count", result)

    def test_memory_takes_sizes_as_people_write_them(self):
        for size in ["100", "100M", "100 MB", "1.5g", "2GiB"]:
            self.assertEqual(leaper("count", "--size", "5x5", "--memory", size).returncode, 0)
        for size in ["lots", "0", "-1G", "5X", "1GG", "infG"]:
            self.assertEqual(leaper("count", "--size", "5x5", "--memory", size).returncode, 2)


class ShardTest(unittest.TestCase):
    def in_four_parts(self, *words):
        """The objects that four shards print, run by the recipe of docs/counting.md."""
        command = shlex.join([LEAPER, *words, "--json"]) + " --shard {}/4 || test $? = 1"
        recipe = ["parallel", "--joblog", "log", "--resume-failed", "--results", "{}.out", command]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "puzzle.json").write_text(FEW_CLUES)
            subprocess.run([*recipe, ":::", *"1234"], cwd=folder, check=True, capture_output=True)
            text = "".join(Path(folder, f"{part}.out").read_text() for part in "1234")
        return [json.loads(line) for line in text.splitlines()]

    def test_counts_add_up(self):
        parts = self.in_four_parts("count", "--size", "6x7", "--closed")
        self.assertEqual(sum(int(part["cycles"]) for part in parts), 1067638)
        self.assertTrue(all(int(part["cycles"]) > 0 for part in parts))

    def test_solutions_are_those_of_one_run(self):
        [whole] = results("solve", "-", "--all", stdin=FEW_CLUES)
        self.assertGreater(len(whole["solutions"]), 4)
        parts = self.in_four_parts("solve", "puzzle.json", "--all")
        self.assertCountEqual([s for part in parts for s in part["solutions"]], whole["solutions"])
        counts = self.in_four_parts("count", "puzzle.json")
        self.assertEqual(sum(int(part["count"]) for part in counts), len(whole["solutions"]))

    def test_designed_puzzles_are_those_of_one_run(self):
        words = ["design", "--size", "4x4", "--count", "9", "--seed", "1"]
        whole = results(*words)
        self.assertEqual(len(whole), 9)
        self.assertCountEqual(self.in_four_parts(*words), whole)


if __name__ == "__main__":
    unittest.main()
