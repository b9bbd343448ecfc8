"""The installed Python package. .ci/python builds it and runs this."""

import base64
import contextlib
import doctest
import importlib
import inspect
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import numpy

import leaper

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "cli"))
front_ends = importlib.import_module("front_ends")

ALI_BABA = ROOT / "puzzles" / "ali-baba.txt"
ROWS = [[1, 0, 0], [6, 0, 0], [0, 0, 9]]
SOLVED = [["1 2 3", "6 5 4", "7 8 9"]]
# No machine counts these one by one.
ENDLESS = {"size": "8x8", "piece": "king", "method": "enumerate", "threads": 1}


def shown_picture(result):
    match = re.search(r'base64,([^"]*)', result._repr_html_())
    return base64.b64decode(match[1]).decode() if match else ""


class Inputs(unittest.TestCase):
    def test_every_form_of_a_puzzle(self):
        text = "1 . .\n6 . .\n. . 9\n"
        array = numpy.array(ROWS)
        for puzzle in (
            text,
            text.encode("utf-16"),
            text.splitlines(),
            {"grid": text.splitlines()},
            ROWS,
            [[1, None, None], ["6", None, None], (None, None, 9)],
            array,
            list(array),
            numpy.where(array == 0, numpy.nan, array),
            numpy.ma.masked_equal(array, 0),
            leaper.convert(text),
        ):
            with self.subTest(puzzle=puzzle):
                self.assertEqual(leaper.check(puzzle, piece="wazir").solutions, SOLVED)

    def test_a_path_or_its_name(self):
        for path in (ALI_BABA, str(ALI_BABA)):
            result = leaper.check(path)
            self.assertEqual((result.status, result.id), ("unique", "ali-baba"))
        self.assertEqual(next(leaper.each("check", bytes(ALI_BABA))).status, "error")

    def test_a_boolean_array_is_an_obstacle_map(self):
        wall = numpy.array([[0, 1, 0], [0, 1, 0], [0, 0, 0]], dtype=bool)
        ends = {"from_": (0, 0), "to": numpy.array([0, 2])}
        self.assertEqual(leaper.route(wall, piece="wazir", **ends).moves, 6)

        corner = numpy.zeros((5, 5), dtype=bool)
        corner[0, 0] = True
        self.assertEqual(leaper.count(corner, piece="knight").count, "8584")

    def test_a_list_of_puzzles_is_a_batch(self):
        text = "1 . .\n6 . .\n. . 9\n"
        for puzzles in (
            [text, text],
            [ROWS, ROWS],
            numpy.array([ROWS, ROWS]),
            [text.splitlines(), {"grid": text.splitlines()}],
            (leaper.convert(text), text.encode()),
            [leaper.convert(text, to="link").text.strip()] * 2,
        ):
            with self.subTest(puzzles=puzzles):
                results = leaper.each("check", puzzles, piece="wazir")
                self.assertEqual([result.solutions for result in results], [SOLVED] * 2)
        self.assertEqual(len(list(leaper.each("check", [ALI_BABA, str(ALI_BABA)]))), 2)

    def test_a_list_of_grades_is_a_rising_batch(self):
        puzzles = leaper.design(size="6x6", grade=["easy", "easy", "hard"], seed=1)
        self.assertEqual([puzzle.grade for puzzle in puzzles], ["easy", "easy", "hard"])

    def test_one_error_type_carries_the_message(self):
        for call, message in (
            (lambda: leaper.check("1 . .\n. .\n. . 9"), "^puzzle:2: "),
            (lambda: leaper.check([[1, 0, 0], [0, 0, 0], [0, 9]]), "^puzzle:3: "),
            (lambda: leaper.check("missing.txt"), "missing.txt: No such file"),
            (lambda: leaper.check(ROOT), "Is a directory"),
            (lambda: leaper.check(7), "type int"),
            (lambda: leaper.check(numpy.zeros((2, 2, 2, 2))), "list of rows"),
            (lambda: leaper.check(), "there is no puzzle"),
            (lambda: leaper.check(ROWS, piece="kinght"), "knight"),
            (lambda: leaper.check(ROWS, timeout=float("nan")), "float"),
            (lambda: leaper.check("1 .\n===\n1 ."), "leaper.each"),
            (lambda: leaper.tour(size=8), "two numbers"),
            (lambda: next(leaper.each("chek", ROWS)), "did you mean 'check'"),
            (lambda: next(leaper.design(size="30x30", timeout=1e-9)), "time ran out"),
        ):
            with self.subTest(message), self.assertRaisesRegex(leaper.Error, message):
                call()


class Commands(unittest.TestCase):
    def test_each_has_its_options_as_documented_keywords(self):
        for name, _, options in leaper._engine.commands():
            function = getattr(leaper, name)
            keywords = {word.rstrip("_") for word in inspect.signature(function).parameters}
            self.assertEqual(keywords - {"puzzle"}, {o[0].replace("-", "_") for o in options})
            self.assertIn("timeout: give up", function.__doc__)

    def test_their_answers(self):
        self.assertEqual(len(leaper.solve(size=(2, 3), piece="wazir", all=True).solutions), 16)
        self.assertEqual(leaper.count(size="5x6", closed=True).cycles, "8")
        self.assertEqual(leaper.route(from_=(0, 0), via=[(1, 2), (2, 4)]).moves, 2)
        self.assertEqual(len(leaper.tour(size=(6, 6), closed=True).path), 36)
        self.assertEqual(sum("cell" in step for step in leaper.grade(ROWS, piece="W").steps), 6)
        wrong = [[1, 3, 0], [6, 0, 0], [0, 0, 9]]
        hint = leaper.hint(ROWS, piece="wazir", progress=wrong)
        self.assertEqual(hint.mistakes, [{"cell": "r1c2", "number": 3}])
        self.assertIn("piece: king", leaper.convert(ROWS, piece="king", to="text").text)
        self.assertEqual(leaper.check(ROWS, piece="wazir", method="sat").solutions, SOLVED)

    def test_they_are_those_of_the_program(self):
        for request in front_ends.REQUESTS:
            options = front_ends.as_sent(request)
            command, named = options.pop("command"), options.pop("puzzle", None)
            with self.subTest(request=str(request)[:200]), tempfile.TemporaryDirectory() as folder:
                with contextlib.chdir(folder):
                    if named:
                        Path("stdin").write_text(named["text"])
                    try:
                        found = leaper.each(command, named and Path("stdin"), **options)
                        answers = front_ends.timeless([result.as_dict() for result in found])
                    except leaper.Error as refusal:
                        answers = str(refusal)
                self.assertEqual(answers, front_ends.program_answers(request))

    def test_pictures_books_and_proofs(self):
        self.assertTrue(leaper.draw(ALI_BABA, format="png").content().startswith(b"\x89PNG"))
        puzzles = list(leaper.design(size="5x5", count=3, seed=1))
        self.assertTrue(leaper.book(puzzles, title="Leaps").content().startswith(b"%PDF"))
        with self.assertRaisesRegex(leaper.Error, "more than one solution"):
            leaper.book([ROWS, "1 . 4\n6 . ."], piece="king")
        proof = leaper.check(ALI_BABA, proof=True).proof
        self.assertIn("\np cnf ", proof["cnf_text"])
        self.assertEqual(proof["drat_text"].splitlines()[-1], "0")

    def test_a_result_may_be_the_next_puzzle(self):
        checked = leaper.check("1 . 4\n6 . .")
        self.assertEqual(checked.status, "multiple")
        self.assertIn("the king", checked.notes[0])
        repaired = leaper.repair(checked)
        self.assertEqual((repaired.status, leaper.check(repaired).status), ("repaired", "unique"))

    def test_a_batch_goes_on_after_a_bad_puzzle(self):
        results = leaper.each("check", "1 .\n===\n1 1\n===\n. .\n", piece="wazir")
        self.assertEqual([result.status for result in results], ["unique", "error", "multiple"])

    def test_design_yields_puzzles_as_they_come(self):
        puzzles = leaper.design(size=(6, 6), count=10**9, seed=numpy.int64(1))
        first, second = next(puzzles), next(puzzles)
        puzzles.close()
        self.assertNotEqual(first.grid, second.grid)
        self.assertEqual(leaper.check(first).solutions, [first.solution])

    def test_a_result_is_a_plain_value(self):
        result = pickle.loads(pickle.dumps(leaper.route(from_="a1", to="b3")))
        self.assertEqual(result.as_dict()["path"], ["r8c1", "r6c2"])
        self.assertIn("moves", dir(result))
        self.assertRegex(repr(result), r"^Result\(status='found', .*moves=1")
        with self.assertRaisesRegex(AttributeError, "has no count; it has id, status"):
            _ = result.count


class Notebook(unittest.TestCase):
    def test_a_result_shows_the_picture_that_the_engine_draws(self):
        checked = leaper.check(ROWS, piece="wazir")
        self.assertEqual(shown_picture(checked), leaper.draw(checked, solution=True).text)
        ends = {"from_": "r1c1", "to": "r2c3", "map": True}
        self.assertEqual(
            shown_picture(leaper.route(**ends)), leaper.route(**ends, format="svg").text
        )
        self.assertIn("<svg", shown_picture(next(leaper.design(size="4x4"))))
        self.assertIn("no solution", leaper.check("1 . 2")._repr_html_())
        self.assertEqual(shown_picture(leaper.tour(size=(200, 200))), "")

    def test_text_stays_text(self):
        result = leaper.convert({"title": "<img src=x>", "grid": ["1 ."]}, to="text")
        self.assertIn("&lt;img", result._repr_html_())
        self.assertNotIn("<img", result._repr_html_())


class Stopping(unittest.TestCase):
    def test_a_timeout_is_unknown(self):
        self.assertEqual(leaper.count(**ENDLESS, timeout=0.05).status, "unknown")

    def test_other_threads_run_and_ctrl_c_stops_it(self):
        # The timer's thread can send the signal only if the search has released the GIL.
        threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
        with self.assertRaises(KeyboardInterrupt):
            leaper.count(**ENDLESS)
        self.assertEqual(leaper.check(ALI_BABA).status, "unique")

    def test_python_ends_quietly_with_a_design_unfinished(self):
        script = "import leaper; puzzles = leaper.design(size='6x6', count=10**9); next(puzzles)"
        run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
        self.assertEqual((run.returncode, run.stderr), (0, b""))


class Documents(unittest.TestCase):
    def test_the_examples_print_what_they_show(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(ROOT)
        page = (ROOT / "docs" / "python.md").read_text().replace("```", "")
        runner = doctest.DocTestRunner()
        for text in (page, leaper.__doc__):
            outcome = runner.run(doctest.DocTestParser().get_doctest(text, {}, "", None, 0))
            self.assertEqual((outcome.failed, outcome.attempted > 0), (0, True))

    def test_a_type_checker_sees_the_keywords_and_the_fields(self):
        script = (
            "import leaper, numpy\n"
            "moves: int = leaper.route(numpy.zeros((3, 3)), from_=(0, 0), to='b1').moves\n"
            "leaper.check([[1, 0]], explian=True)\n"
            "status: int = next(leaper.design(grade='easy')).status\n"
        )
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "mypy", "--strict", "-c", script]
            report = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
        self.assertEqual(re.findall(r":(\d+): error", report), ["3", "4"], report)


if __name__ == "__main__":
    unittest.main()
