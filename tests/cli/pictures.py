"""What the tests of pictures, books and the studio share. PDF files are read with Poppler."""

import re
import subprocess
import tempfile
import unittest
import zlib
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


def print_figures(file: Path) -> dict[str, float]:
    """What a printer checks, in points, read from the drawing commands and from the pixels."""
    streams = re.findall(rb">>\nstream\n(x.*?)\nendstream", file.read_bytes(), re.S)
    drawing = b"".join(s for s in map(zlib.decompress, streams) if s.startswith(b"1 0 0 -1"))

    def numbers(pattern: bytes) -> list[float]:
        return [float(number) for number in re.findall(pattern, drawing)]

    margins = []
    for page in subprocess.check_output(["pdftoppm", "-gray", "-r", "72", file]).split(b"P5\n")[1:]:
        size, _, pixels = page.split(b"\n", 2)
        width = int(size.split()[0])
        rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]
        for at, row in enumerate(rows):
            if row.strip(b"\xff"):
                sides = [width - len(row.lstrip(b"\xff")), width - len(row.rstrip(b"\xff"))]
                margins.append(min(at, len(rows) - 1 - at, *sides))
    return {
        "thinnest line": min(numbers(rb"([\d.]+) w\n")),
        "smallest type": min(numbers(rb"([\d.]+) 0 0 -[\d.]+ [\d.]+ [\d.]+ Tm")),
        "lightest tint": 1 - max(grey for grey in numbers(rb"([\d.]+) rg") if grey < 1),
        "narrowest margin": min(margins),
    }
