"""A file that -o names is written whole or not at all, and never in place of an input."""

import json
import os
import resource
import signal
import subprocess
import unittest
from xml.etree import ElementTree

from pictures import SPIRAL, ScratchTest
from program import LEAPER, leaper, results

PUZZLE = json.dumps(SPIRAL)


class Output(ScratchTest):
    def test_an_input_is_never_replaced(self):
        for name in ("p.pdf", "out-2.svg"):
            (self.folder / name).write_text(PUZZLE)
        (self.folder / "soft.pdf").symlink_to("p.pdf")
        os.link(self.folder / "p.pdf", self.folder / "hard.pdf")
        for words in (
            "draw p.pdf -o p.pdf",
            "draw p.pdf -o ./soft.pdf",
            "solve soft.pdf -o hard.pdf",
            "book hard.pdf -o p.pdf",
            "design --board p.pdf -o p.pdf",
            "draw - -o p.pdf < p.pdf",
            "draw p.pdf out-2.svg -o out.svg",
        ):
            command = ["sh", "-c", f'"$0" {words}', LEAPER]
            run = subprocess.run(command, cwd=self.folder, input="", capture_output=True, text=True)
            self.assertEqual(run.returncode, 2, words)
            self.assertIn("it is the same file as", run.stderr)
        for name in ("p.pdf", "hard.pdf", "out-2.svg"):
            self.assertEqual((self.folder / name).read_text(), PUZZLE)

    def test_a_limit_on_file_size_is_reported_and_leaves_nothing(self):
        def limit_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        run = leaper("draw", "-o", "a.png", stdin=PUZZLE, cwd=self.folder, preexec_fn=limit_size)
        self.assertEqual((run.returncode, self.files()), (2, []))
        self.assertIn("cannot write a.png: File too large", run.stderr)

    def test_a_signal_during_a_write_leaves_no_part(self):
        for ending in (signal.SIGTERM, signal.SIGHUP):
            command = [LEAPER, "tour", "--size", "400x400", "-o", "a.svg"]
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            with subprocess.Popen(command, cwd=self.folder, **quiet) as run:
                while run.poll() is None and not self.files():
                    pass
                run.send_signal(ending)
            self.assertIn(run.returncode, (-ending, 0))
            for name in self.files():
                self.assertEqual(name, "a.svg")
                self.assertTrue((self.folder / name).read_text().endswith("</svg>\n"))
                (self.folder / name).unlink()

    def test_sigterm_ends_a_search(self):
        command = [LEAPER, "solve", "--size", "8x8", "--piece", "king", "--all"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
            run.stdout.readline()
            run.terminate()
            self.assertEqual(run.wait(60), -signal.SIGTERM)

    def test_the_timeout_covers_drawing(self):
        for name in ("a.png", "a.svg", "a.pdf"):
            words = ["draw", "--size", "100x100", "-o", self.folder / name, "--timeout", 1e-6]
            run = leaper(*words)
            self.assertEqual((run.returncode, self.files()), (3, []))
            self.assertIn("stopped before it was drawn", run.stderr)
            self.assertEqual(results(*words)[0]["status"], "unknown")

    def test_a_search_that_uses_all_its_time_still_gets_its_picture(self):
        words = ["--size", "4x4", "--fewest-clues", "--timeout", 2, "--threads", 1]
        run = leaper("design", *words, "-o", self.folder / "a.svg")
        self.assertEqual((run.returncode, self.files()), (0, ["a.svg"]))

    def test_a_png_past_the_limit_is_refused_and_not_scaled_down(self):
        run = leaper("draw", "--size", "1x10000", "-o", self.folder / "a.png")
        self.assertEqual((run.returncode, self.files()), (2, []))
        self.assertIn("pixels", run.stderr)

    def test_an_svg_is_measured_in_points(self):
        leaper("draw", "-o", self.folder / "a.svg", stdin=PUZZLE)
        self.assertRegex(ElementTree.parse(self.folder / "a.svg").getroot().get("width"), "pt$")


if __name__ == "__main__":
    unittest.main()
