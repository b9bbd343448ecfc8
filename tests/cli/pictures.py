"""What the tests of pictures, books and the studio share. PDF files are read with Poppler."""

import subprocess
import tempfile
import unittest
from pathlib import Path

AWKWARD_TITLE = '</script><b>&"Ünï 马'
SPIRAL = {"piece": "wazir", "grid": ["1 . .", ". 9 .", "7 . ."]}


class ScratchTest(unittest.TestCase):
    """Gives each test an empty folder."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def files(self) -> list[str]:
        return sorted(file.name for file in self.folder.iterdir())


def pdf_pages(file: Path) -> list[str]:
    """Each page's text, in the order it was drawn."""
    text = subprocess.check_output(["pdftotext", "-raw", file, "-"], encoding="utf-8")
    return text.split("\f")[:-1]


def pdf_info(file: Path) -> dict[str, str]:
    lines = subprocess.check_output(["pdfinfo", file], encoding="utf-8").splitlines()
    return {key: value.strip() for key, _, value in (line.partition(":") for line in lines)}
