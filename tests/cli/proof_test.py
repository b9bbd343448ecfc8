"""check --proof and convert --to cnf. tests/search/certificate_test.cpp verifies the proofs."""

import json
import tempfile
import unittest
from pathlib import Path

from program import leaper, results

UNIQUE = {"piece": "wazir", "grid": ["1 . .", "6 . .", ". . 9"]}
NONE = {"piece": "wazir", "grid": ["1 . . .", ". 7 . 9", ". . . 8"]}
MULTIPLE = {"piece": "king", "grid": ["1 . 4", "6 . ."]}
WRONG_COLOUR = {"piece": "knight", "grid": [". 1" + " ." * 9] + [". " * 11] * 10}


def batch(*puzzles):
    return "".join(json.dumps(puzzle) + "\n" for puzzle in puzzles)


def clauses(dimacs):
    return [line for line in dimacs.splitlines() if line[0] not in "cp"]


class ProofTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name)
        self.folder = self.root / "new" / "proofs"

    def prove(self, *puzzles, words=()):
        return results("check", "-", "--proof", self.folder, *words, stdin=batch(*puzzles))

    def files(self):
        found = [path for path in self.root.rglob("*") if path.is_file()]
        return sorted(str(path.relative_to(self.folder)) for path in found)

    def test_proves_unique_and_none_only(self):
        named = [{**UNIQUE, "id": "u"}, {**MULTIPLE, "id": "m"}, {**NONE, "id": "n"}]
        unique, multiple, none = self.prove(*named)
        self.assertEqual(self.files(), ["n.cnf", "n.drat", "u.cnf", "u.drat"])
        self.assertIsNone(multiple["proof"])
        for answer, puzzle, more in [(unique, UNIQUE, 1), (none, NONE, 0)]:
            plain = clauses(leaper("convert", "-", "--to", "cnf", stdin=batch(puzzle)).stdout)
            refuted = clauses(Path(answer["proof"]["cnf"]).read_text())
            self.assertEqual((refuted[: len(plain)], len(refuted)), (plain, len(plain) + more))
            self.assertEqual(Path(answer["proof"]["drat"]).read_text().splitlines()[-1], "0")

    def test_any_id_makes_a_file_of_its_own_in_the_folder(self):
        ids = ["../up", "a/b", "a_b", "A_b", "a_b~2", "-rf", "tour à 5", "é" * 300, "x", "x"]
        answers = self.prove(*({**UNIQUE, "id": id} for id in ids), words=("--threads", 2))
        stems = ["_._up", "a_b", "a_b~2", "A_b~3", "a_b~2~2", "_rf", "tour à 5", "é" * 100]
        stems += ["x", "x~2"]
        self.assertEqual([Path(answer["proof"]["cnf"]).stem for answer in answers], stems)
        self.assertEqual(self.files(), sorted(s + e for s in stems for e in [".cnf", ".drat"]))

    def test_a_proof_that_is_not_found_in_time_leaves_no_file(self):
        words = ["check", "-", "--proof", self.folder, "--timeout", 0.5, "--json"]
        run = leaper(*words, stdin=batch(WRONG_COLOUR))
        self.assertIsNone(json.loads(run.stdout)["proof"])
        self.assertIn("no proof was written", run.stderr)
        self.assertEqual(self.files(), [])

    def test_a_bad_folder_is_refused_before_any_work(self):
        (self.root / "new").write_text("mine")
        run = leaper("check", "-", "--proof", self.folder, stdin=batch(UNIQUE))
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("cannot write proofs in", run.stderr)

    def test_the_puzzle_is_never_replaced_by_its_proof(self):
        puzzle = self.root / "mine.cnf"
        puzzle.write_text(batch(UNIQUE))
        run = leaper("check", puzzle, "--proof", self.root)
        self.assertEqual((run.returncode, puzzle.read_text()), (2, batch(UNIQUE)))
        self.assertEqual(list(self.root.iterdir()), [puzzle])

    def test_a_dimacs_file_holds_one_formula(self):
        run = leaper("convert", "-", "--to", "cnf", stdin=batch(UNIQUE, NONE))
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("one formula", run.stderr)
        answers = results("convert", "-", "--to", "cnf", stdin=batch(UNIQUE, NONE))
        self.assertEqual(["\np cnf " in answer["text"] for answer in answers], [True, True])


if __name__ == "__main__":
    unittest.main()
