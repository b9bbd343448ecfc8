"""Installs the build in a scratch folder, and uses it from there as a stranger would."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import LEAPER, ROOT


def output_of(*command):
    run = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if run.returncode != 0:
        raise AssertionError(run.stdout + run.stderr)
    return run.stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name)
        cls.ali_baba = cls.prefix / "share/leaper/puzzles/ali-baba.txt"
        output_of("cmake", "--install", Path(LEAPER).parent, "--prefix", cls.prefix)

    def test_the_program(self):
        self.assertRegex(output_of(self.prefix / "bin/leaper", "check", self.ali_baba), "^unique")

    def test_its_modules(self):
        program = self.prefix / "elsewhere"
        program.symlink_to(self.prefix / "bin/leaper")
        output_of(program, "draw", self.ali_baba, "-o", self.prefix / "a.png")
        self.assertTrue((self.prefix / "a.png").read_bytes().startswith(b"\x89PNG"))
        with subprocess.Popen([program, "studio", "--port", "0"], stdout=subprocess.PIPE) as studio:
            address = studio.stdout.readline()
            studio.terminate()
        self.assertRegex(address, b"^http://127.0.0.1:")

    def test_the_man_page(self):
        page = (self.prefix / "share/man/man1/leaper.1").read_text()
        self.assertIn(".SS design", page)
        self.assertIn(r"\-\-fewest\-clues", page)

    def test_bash_completion(self):
        script = self.prefix / "share/bash-completion/completions/leaper"
        for typed, offered in (
            ("che", "check"),
            ("solve --li", "--limit"),
            ("tour --wrap v", "vertical"),
            ("route --piece ho", "horse"),
            ("check puz", ""),
        ):
            words = ["leaper", *typed.split()]
            ask = (
                f"source {script}; COMP_WORDS=({' '.join(words)}); COMP_CWORD={len(words) - 1};"
                f"_leaper leaper {words[-1]} {words[-2]}; echo ${{COMPREPLY[*]}}"
            )
            self.assertEqual(output_of("bash", "-c", ask).strip(), offered)

    @unittest.skipIf("LEAPER_SANITIZED" in os.environ, "the library needs the sanitizer's runtime")
    def test_another_project_finds_and_links_the_library(self):
        build = self.prefix / "example"
        options = ["-GNinja", f"-DCMAKE_PREFIX_PATH={self.prefix}"]
        output_of("cmake", "-S", ROOT / "tests/example", "-B", build, *options)
        output_of("cmake", "--build", build)
        shown = output_of(build / "example", self.ali_baba)
        self.assertTrue(shown.startswith("30 72 29 71 24 69 23 77 22 78 73\nunique\n"), shown)
        self.assertIn("grade: medium", shown)


if __name__ == "__main__":
    unittest.main()
