"""Runs every ```console example of the README and docs/, and checks their links.

In an example, `$ ` starts a command and the lines below are its standard output. A line of `...`
stands for any lines.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import LEAPER, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    """Each command of a page, with the lines that it should print."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command = re.match(r".*<<'(\w+)'.*\n(?:.*\n)*?\1\n|(?:.*[\\|]\n)*.*\n", example)[0]
            yield command, example[len(command) :].splitlines()


def pattern(lines):
    parts = (r"(?:.*\n)*" if line == "..." else re.escape(line) + r"\n" for line in lines)
    return "".join(parts)


class Docs(unittest.TestCase):
    def test_examples_print_what_they_show(self):
        env = {**os.environ, "PATH": f"{Path(LEAPER).parent}{os.pathsep}{os.environ['PATH']}"}
        commands = 0
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                shutil.copytree(ROOT / "puzzles", Path(folder) / "puzzles")
                for command, lines in examples(page):
                    commands += 1
                    run = subprocess.run(
                        ["bash", "-c", command],
                        cwd=folder,
                        env=env,
                        input="",
                        capture_output=True,
                        encoding="utf-8",
                    )
                    with self.subTest(page=page.name, command=command):
                        shown = run.stdout + run.stderr
                        self.assertTrue(re.fullmatch(pattern(lines), run.stdout), "\n" + shown)
                        if not lines:
                            self.assertEqual(run.returncode, 0, shown)
        self.assertGreater(commands, 20)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_library_page_shows_the_example_that_is_compiled(self):
        example = (ROOT / "tests" / "example" / "main.cpp").read_text()
        self.assertIn(example, (ROOT / "docs" / "library.md").read_text())


if __name__ == "__main__":
    unittest.main()
