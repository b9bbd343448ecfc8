"""leaper draw, and -o on the other commands."""

import json
import re
import resource
import signal
import subprocess
import unittest
import zlib
from xml.etree import ElementTree

from pictures import AWKWARD_TITLE, SPIRAL, ScratchTest, pdf_info, pdf_pages
from program import ROOT, leaper, results

ALI_BABA = ROOT / "puzzles" / "ali-baba.txt"
SVG = "{http://www.w3.org/2000/svg}"


class DrawTest(ScratchTest):
    def draw(self, puzzle, name, *words):
        run = leaper("draw", "-", "-o", self.folder / name, *words, stdin=json.dumps(puzzle))
        self.assertEqual(run.returncode, 0, run.stderr)
        return self.folder / name

    def shade_at(self, puzzle, across, down):
        """How light the picture is, from 0 to 255, at these shares of its width and height."""
        command = ["pdftoppm", "-gray", "-scale-to-x", "200", "-scale-to-y", "200"]
        pixels = subprocess.check_output([*command, self.draw(puzzle, "p.pdf")])[-200 * 200 :]
        return pixels[int(down * 200) * 200 + int(across * 200)]

    def test_the_extension_chooses_the_format(self):
        starts = {"a.svg": b"<?xml", "a.PNG": b"\x89PNG", "a.pdf": b"%PDF", "a.html": b"<!doctype"}
        for name, start in starts.items():
            self.assertTrue(self.draw(SPIRAL, name).read_bytes().startswith(start), name)

    def test_numbers_other_than_clues_appear_only_with_solution(self):
        [puzzle] = pdf_pages(self.draw(SPIRAL, "a.pdf"))
        [solved] = pdf_pages(self.draw(SPIRAL, "a.pdf", "--solution"))
        self.assertEqual(puzzle.split()[:4], ["1", "9", "7", "Square"])
        self.assertEqual(" ".join(solved.split()[:9]), "1 2 3 8 9 4 7 6 5")

    def test_the_solution_in_the_file_is_drawn_only_if_it_is_right(self):
        def drawn(solution):
            puzzle = {"piece": "wazir", "grid": ["1 .", ". ."], "solution": solution}
            return "".join(pdf_pages(self.draw(puzzle, "a.pdf", "--solution"))[0].split()[:4])

        self.assertEqual(drawn(["1 2", "4 3"]), "1243")
        self.assertEqual(drawn(["1 4", "2 3"]), "1423")
        self.assertIn(drawn(["1 2", "3 4"]), ["1243", "1423"])

    def test_thieves_clues_and_blanks_differ_in_black_and_white(self):
        thief, clue, blank = (
            self.shade_at({"grid": [". . .", f". {token} .", ". . ."]}, 0.45, 0.43)
            for token in "#1."
        )
        self.assertLess(thief + 100, clue)
        self.assertLess(clue + 15, blank)

    def test_every_feature_changes_the_picture(self):
        grid = ["1 . .", ". . .", ". . 2"]
        features = [
            {},
            {"shape": "hex"},
            {"wrap": "horizontal"},
            {"wrap": "vertical"},
            {"waypoints": True},
            {"walls": [["r1c1", "r1c2"]]},
            {"walls": [["r1c1", "r2c3"]]},
            {"links": [["r1c1", "r1c2"]]},
            {"directions": ["E . .", ". . .", ". . ."]},
            {"directions": ["S . .", ". . .", ". . ."]},
            {"blinking": {"r2c2": "01"}},
            {"from": "r2c2"},
            {"allowed": {"r2c2": "odd"}},
            {"allowed": {"r2c2": "even"}},
            {"allowed": {"r2c2": "3,5"}},
            {"rays": {"5": "r1c2 S"}},
            {"rays": {"5": "r2c2 S"}},
            {"rays": {"5": "r2c2 E"}},
            {"grid": ["1 . .", ". >r1c2 .", ". . 2"]},
            {"grid": ["1 . .", ". >r3c2 .", ". . 2"]},
        ]
        pictures = {self.draw({"grid": grid, **more}, "a.png").read_bytes() for more in features}
        self.assertEqual(len(pictures), len(features))

    def test_a_title_stays_text(self):
        puzzle = {**SPIRAL, "title": AWKWARD_TITLE + " (\\"}
        drawing = ElementTree.parse(self.draw(puzzle, "a.svg"))
        self.assertEqual(drawing.findtext(SVG + "title"), puzzle["title"])
        self.assertEqual(list(drawing.iter(SVG + "b")), [])
        pdf = self.draw(puzzle, "a.pdf")
        self.assertIn('</script><b>&"Ünï', pdf_pages(pdf)[0])
        self.assertEqual(pdf_info(pdf)["Title"], puzzle["title"])

    def test_control_codes_do_not_spoil_an_svg(self):
        drawing = ElementTree.parse(self.draw({**SPIRAL, "title": "a\x01b\uffff"}, "a.svg"))
        self.assertEqual(drawing.findtext(SVG + "title"), "a b\ufffd")

    def test_several_puzzles_make_pages_or_numbered_files(self):
        batch = "".join(json.dumps({**SPIRAL, "title": title}) + "\n" for title in "ABC")
        for name in ("out.pdf", "out.svg"):
            found = results("draw", "-", "-o", self.folder / name, "--threads", 3, stdin=batch)
            self.assertEqual([result["status"] for result in found], ["drawn"] * 3)
        self.assertEqual(self.files(), ["out-1.svg", "out-2.svg", "out-3.svg", "out.pdf"])
        self.assertEqual([page[0] for page in pdf_pages(self.folder / "out.pdf")], list("ABC"))

    def test_other_commands_draw_what_they_find(self):
        captions = {
            "Ali Baba · 1 to 81": ["solve", ALI_BABA],
            "King’s path · 1 to 9": ["repair", "--size", "3x3"],
            "Knight’s route · 6 moves": ["route", "--size", "8x8", "--from", "a1", "--to", "h8"],
            "Knight’s closed tour · 100 × 100": ["tour", "--size", "100x100", "--closed"],
            "King’s path · 1 to 25 · easy": ["design", "--size", "5x5", "--grade", "easy"],
        }
        for caption, words in captions.items():
            run = leaper(*words, "-o", self.folder / "a.pdf")
            self.assertEqual(run.returncode, 0, run.stderr)
            self.assertIn(caption, pdf_pages(self.folder / "a.pdf")[0])

    def route_words(self, *words, **more):
        run = leaper("route", *words, "-o", self.folder / "a.pdf", **more)
        self.assertEqual(run.returncode, 0, run.stderr)
        return " ".join(pdf_pages(self.folder / "a.pdf")[0].split())

    def test_a_route_has_coordinates_in_the_notation_asked_in(self):
        for start, end, labels in [
            ("a1", "c2", "3 2 1 a b c d"),
            ("A1", "C2", "3 2 1 A B C D"),
            ("2,0", "1,2", "0 1 2 0 1 2 3"),
            ("r3c1", "r2c3", "r1 r2 r3 c1 c2 c3 c4"),
        ]:
            words = self.route_words("--size", "3x4", "--from", start, "--to", end)
            self.assertTrue(words.startswith(labels), words)
            self.assertIn(f"from {start} to {end}", words)
            self.assertIn("A move goes 2 cells along a row or column and 1 to the side.", words)

    def test_a_route_shows_its_waits(self):
        gate = {"piece": "wazir", "size": "1x3", "blinking": {"r1c2": "1110"}, "wait": True}
        words = self.route_words("-", "--from", "r1c1", "--to", "r1c3", stdin=json.dumps(gate))
        self.assertIn("0–2 3 4 Wazir’s route · 4 moves, 2 of them waits", words)

    def test_a_map_shows_the_distances(self):
        words = self.route_words("--size", "3x3", "--from", "a3", "--map")
        self.assertIn("0 3 2 3 1 2 1 4 Knight’s distances", words)

    def test_a_png_past_the_limit_is_refused_and_an_svg_is_not(self):
        run = leaper("draw", "--size", "1x5000", "-o", self.folder / "a.png")
        self.assertEqual((run.returncode, self.files()), (2, []))
        self.assertRegex(run.stderr, "limit of 16000 a side.*draw an SVG")
        self.draw({"size": "1x5000"}, "a.svg")

    def test_a_width_holds_in_every_format(self):
        svg = ElementTree.parse(self.draw(SPIRAL, "a.svg", "--width", "127mm")).getroot()
        self.assertEqual(svg.get("width"), "360pt")
        self.assertRegex(
            pdf_info(self.draw(SPIRAL, "a.pdf", "--width", 127))["Page size"], "^360 x"
        )
        png = self.draw(SPIRAL, "a.png", "--width", 127, "--dpi", 300).read_bytes()
        self.assertEqual(int.from_bytes(png[16:20], "big"), 1500)
        chunk = b"pHYs" + (11811).to_bytes(4, "big") * 2 + b"\1"
        self.assertIn(chunk + zlib.crc32(chunk).to_bytes(4, "big"), png)

    def test_a_picture_for_a_newspaper(self):
        puzzle = {**SPIRAL, "title": "Spiral"}
        flags = ["--no-caption", "--transparent", "--black-ink", "--solution", "--width", 25]
        text = self.draw(puzzle, "a.svg", *flags, "--font", "O'<b>\"").read_text()
        svg = ElementTree.fromstring(text)
        self.assertEqual("".join(label.text for label in svg.iter(SVG + "text")), "123894765")
        self.assertTrue(svg.get("font-family").startswith("""'O\\'<b>"',"""))
        self.assertNotIn("#ffffff", text)
        self.assertRegex(" ".join(set(re.findall("#(.{6})", text))), r"^((..)\2\2 ?)+$")
        self.assertEqual(min(map(float, re.findall(r'stroke-width="(.*?)"', text))), 0.75)
        colour_types = [self.draw(puzzle, "a.png", *more).read_bytes()[25] for more in ([], flags)]
        self.assertEqual(colour_types, [2, 6])  # RGB, and RGB with alpha.

    def test_a_font_is_embedded(self):
        pdf = self.draw({**SPIRAL, "title": "T"}, "a.pdf", "--font", "liberation mono")
        fonts = subprocess.check_output(["pdffonts", pdf], text=True)
        self.assertEqual(set(re.findall("Liberation[A-Za-z]+", fonts)), {"LiberationMono"})

    def test_marks_have_a_key(self):
        marks = {"allowed": {"r1c2": "even"}, "links": [["r1c1", "r1c2"]]}
        [page] = pdf_pages(self.draw({**SPIRAL, **marks}, "a.pdf"))
        self.assertRegex(page, r"even number\s+consecutive numbers")
        self.assertNotIn("odd", page)

    def test_labels_stay_text_and_only_the_answer_has_them_in_order(self):
        words = {"piece": "wazir", "labels": ["<b> 马", "& é"], "spells": ["<b>", "马", "é", "&"]}
        puzzle = {"size": "2x2", "solution": ["1 2", "4 3"], **words}

        def texts(*flags):
            drawing = ElementTree.parse(self.draw(puzzle, "a.svg", *flags))
            return [text.text for text in drawing.iter(SVG + "text")]

        self.assertEqual(texts()[:5], ["<b>", "马", "&", "é", "Wazir’s word tour · 1 to 4"])
        self.assertNotIn("马", "".join(texts()[4:]))
        self.assertIn("“<b> 马 é &”", texts("--solution"))

    def test_the_answer_to_waypoints_has_only_their_numbers(self):
        puzzle = {"piece": "wazir", "waypoints": True, "grid": ["1 .", "2 ."]}
        [page] = pdf_pages(self.draw(puzzle, "a.pdf", "--solution"))
        self.assertEqual(page.split()[:3], ["1", "2", "Square"])

    def test_refusals_write_nothing(self):
        unsolvable = json.dumps({"grid": ["1 . 2"]})
        refusals = [
            (["draw", ALI_BABA, "-o", "a.jpg"], 2, ".svg"),
            (["draw", ALI_BABA, "-o", "no/a.svg"], 2, "No such file"),
            (["draw", ALI_BABA, "-o", "a.html", "--solution"], 2, "--solution"),
            (["draw", "-", "-o", "a.svg", "--solution"], 1, "no solution"),
            (["draw", "-", "-o", "a.html"], 1, "no solution"),
            (["draw", ALI_BABA, "-o", "a.svg", "--dpi", "300"], 2, "a PNG"),
            (["draw", ALI_BABA, "-o", "a.html", "--width", "80"], 2, "--width"),
            (["draw", ALI_BABA, "-o", "a.png", "--width", "3in"], 2, "millimetres"),
            (["draw", ALI_BABA, "-o", "a.pdf", "--font", "Nonesuch"], 2, "no font 'Nonesuch'"),
            (["tour", "--size", "600x600", "-o", "a.png"], 2, "too large to draw"),
        ]
        for words, status, cause in refusals:
            run = leaper(*words, stdin=unsolvable, cwd=self.folder)
            self.assertEqual((run.returncode, self.files()), (status, []), words)
            self.assertIn(cause, run.stderr)

    def test_a_write_that_fails_leaves_the_old_file(self):
        def leave_little_room():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        old = self.draw(SPIRAL, "a.png").read_bytes()
        run = leaper("draw", ALI_BABA, "-o", "a.png", cwd=self.folder, preexec_fn=leave_little_room)
        self.assertEqual(run.returncode, 2)
        self.assertIn("cannot write a.png", run.stderr)
        self.assertEqual(self.files(), ["a.png"])
        self.assertEqual((self.folder / "a.png").read_bytes(), old)

    def test_a_file_keeps_its_link_and_its_permissions(self):
        real = self.folder / "real.svg"
        real.touch(0o600)
        (self.folder / "link.svg").symlink_to(real)
        self.assertTrue(self.draw(SPIRAL, "link.svg").is_symlink())
        self.assertIn("<svg", real.read_text())
        self.assertEqual(real.stat().st_mode & 0o777, 0o600)


if __name__ == "__main__":
    unittest.main()
