"""leaper book."""

import json
import re
import subprocess
import unittest
from xml.etree import ElementTree

from pictures import AWKWARD_TITLE, SPIRAL, ScratchTest, pdf_info, pdf_pages, print_figures
from program import ROOT, leaper, results


def numbers_of(grid):
    return [token for row in grid for token in row.split() if token.isdigit()]


def sections(pages, word):
    """From n to the page of "Puzzle n" or "Answer n", and the text that follows that heading."""
    found = {}
    for page, text in enumerate(pages, 1):
        parts = re.split(rf"\b{word} (\d+)", text)
        for number, rest in zip(parts[1::2], parts[2::2], strict=True):
            found[int(number)] = (page, rest)
    return found


class BookTest(ScratchTest):
    def book(self, text, *words):
        run = leaper("book", "-", "-o", self.folder / "book.pdf", *words, stdin=text)
        self.assertEqual(run.returncode, 0, run.stderr)
        return self.folder / "book.pdf"

    def test_every_puzzle_and_answer_of_200_is_in_the_book(self):
        words = ["--size", "6x6", "--count", 200, "--grade", "hard", "--seed", 1, "--json"]
        designed = leaper("design", *words).stdout
        pages = pdf_pages(self.book(designed))
        puzzles, answers = sections(pages, "Puzzle"), sections(pages, "Answer")
        self.assertEqual(list(puzzles), list(range(1, 201)))
        self.assertEqual(list(answers), list(range(1, 201)))
        for number, line in enumerate(designed.splitlines(), 1):
            puzzle = json.loads(line)
            clues, solution = numbers_of(puzzle["grid"]), numbers_of(puzzle["solution"])
            answer_page, answer = answers[number]
            printed = puzzles[number][1].split()
            self.assertEqual(printed[: len(clues) + 2], ["Hard", *clues, "King’s"])
            self.assertEqual(printed[printed.index("page") + 1], str(answer_page))
            self.assertEqual(answer.split()[:36], solution)
        self.assertIn("200 hard puzzles with answers", pages[0])
        self.assertNotRegex("".join(pages), "(?i)hidato|hidoku|numbrix")

    def test_papers_and_puzzles_a_page(self):
        twelve = leaper("design", "--size", "4x4", "--count", 12, "--seed", 1).stdout
        layouts = [
            ("a4", 6, "595.28 x 841.89"),
            ("letter", 4, "612 x 792"),
            ("6x9", 2, "432 x 648"),
            ("5.5x8.5", 2, "396 x 612"),
            ("127x254mm", 1, "360 x 720"),
        ]
        for paper, per_page, size in [*layouts, ("6x9", 1, "432 x 648")]:
            book = self.book(twelve, "--paper", paper, "--per-page", per_page)
            self.assertIn(size, pdf_info(book)["Page size"])
            pages = pdf_pages(book)
            self.assertEqual(len(pages) % 2, 0)
            used = {page for page, _ in sections(pages, "Puzzle").values()}
            self.assertEqual(len(used), 12 // per_page)
            for page in used:
                self.assertIn(str(page), pages[page - 1].splitlines())

    def test_bad_paper_is_refused(self):
        for paper, words in [("b9", "is not a4"), ("6x9cm", "is not a4"), ("148x210", "add mm")]:
            run = leaper("book", "-", "-o", self.folder / "b.pdf", "--paper", paper, stdin="")
            self.assertEqual(run.returncode, 2)
            self.assertIn(words, run.stderr)

    def test_chapters_are_sorted_and_the_contents_name_their_pages(self):
        words = ["--size", "6x6", "--count", 9, "--grade", "hard,easy,medium", "--seed", 1]
        lines = leaper("design", *words, "--json").stdout.splitlines()[::-1]
        titled = [
            json.dumps({**json.loads(line), "title": f"T{n}"}) for n, line in enumerate(lines)
        ]
        text = "\n".join(titled)
        preface = self.folder / "preface.txt"
        preface.write_text("# <b>Hello\r\n\r\n" + "many\r\nwords " * 350 + "end", "utf-16")
        flags = ["--chapters", "grade", "--sort", "score", "--paper", "6x9", "--preface", preface]
        pages = pdf_pages(self.book(text, *flags))
        preface_words = [
            word for word in " ".join(pages[2:4]).split() if word in ("many", "words", "end")
        ]
        self.assertEqual(preface_words, [*["many", "words"] * 350, "end"])
        contents = re.findall(r"^([\w<>]+).* (\d+)$", pages[1], re.M)
        self.assertEqual(
            [name for name, _ in contents],
            ["<b>Hello", "How", "Techniques", "Easy", "Medium", "Hard", "Answers"],
        )
        for name, page in contents:
            self.assertIn(name, pages[int(page) - 1].splitlines()[0])
            self.assertNotIn(name, "".join(pages[int(page) - 2].splitlines()[:1]))
        self.assertTrue(all(int(page) % 2 == 1 for _, page in contents[3:6]))
        scores = [result["score"] for result in results("grade", "-", stdin=text)]
        printed = [scores[int(n)] for n in re.findall(r"\bT(\d)\b", "".join(pages))]
        for chapter in (printed[:3], printed[3:6], printed[6:]):
            self.assertEqual((len(chapter), chapter), (3, sorted(chapter)))

    def test_black_ink_leaves_no_colour_and_answers_are_8_points(self):
        gallery = ROOT / "puzzles" / "gallery"
        names = ["knight-arrows", "zip-hard", "signpost-easy", "rikudo-easy", "ali-baba-easy"]
        text = "\n===\n".join((gallery / f"{name}.txt").read_text() for name in names)

        def has_colour(book):
            files = subprocess.check_output(["pdftoppm", "-r", "20", book]).split(
                b"P6\n120 180\n255\n"
            )
            return any(page[0::3] != page[2::3] for page in files)

        self.assertTrue(has_colour(self.book(text, "--paper", "6x9")))
        book = self.book(text, "--paper", "6x9", "--black-ink", "--chapters", "kind")
        self.assertFalse(has_colour(book))
        first = str(sections(pdf_pages(book), "Answer")[1][0])
        boxes = subprocess.check_output(["pdftotext", "-bbox", "-f", first, book, "-"], text=True)
        numbers = re.findall(r'xMin="([\d.]+)".*xMax="([\d.]+)".*>(\d+)<', boxes)
        self.assertGreater(len(numbers), 150)
        # A digit of the sans-serif face is 0.556 of its size wide, and of the serif 0.5.
        self.assertGreaterEqual(
            min((float(b) - float(a)) / len(n) for a, b, n in numbers), 8 * 0.555
        )

    def test_a_book_meets_the_rules_of_printers(self):
        words = ["--size", "8x8", "--count", 20, "--grade", "easy,hard", "--seed", 1]
        designed = leaper("design", *words).stdout
        book = self.book(designed, "--paper", "6x9", "--black-ink")
        pages = pdf_pages(book)
        # Two of these puzzles would fit a page, but the book would then be too short.
        self.assertGreaterEqual(len(pages), 24)
        self.assertEqual((len(pages) % 2, pages[-1]), (0, ""))
        self.assertNotRegex(book.read_bytes(), rb"/Transparency|/Outlines|/Title|/Author")
        self.assertEqual("".join(pages).count("A move goes"), 1)
        figures = print_figures(book)
        self.assertGreaterEqual(figures["thinnest line"], 0.75)
        self.assertGreaterEqual(figures["smallest type"], 7)
        self.assertGreaterEqual(figures["lightest tint"], 0.1)
        self.assertGreaterEqual(figures["narrowest margin"], 36)

    def test_the_publisher_names_the_puzzle_and_words_the_copyright(self):
        flags = ["--name", "Snail", "--copyright", "© <A>", "--copyright", "ISBN 0"]
        pages = pdf_pages(self.book(json.dumps(SPIRAL), *flags))
        self.assertCountEqual(pages[1].splitlines(), ["Snail Puzzles", "© <A>", "ISBN 0"])
        self.assertIn("Snail · 1 to 9", "".join(pages))
        self.assertNotIn("Square path", "".join(pages))
        mixed = json.dumps(SPIRAL) + '\n{"grid":["1 . 3"]}'
        run = leaper("book", "-", "-o", self.folder / "b.pdf", *flags, stdin=mixed)
        self.assertEqual(run.returncode, 2)
        self.assertIn("both Square path and King’s path", run.stderr)

    def test_a_web_page_has_the_pages_of_the_pdf(self):
        words = ["book", "-", "--title", AWKWARD_TITLE, "-o", self.folder / "b.html"]
        self.assertEqual(leaper(*words, stdin=json.dumps(SPIRAL)).returncode, 0)
        page = (self.folder / "b.html").read_text()
        self.assertNotIn("<b>", page)
        sheets = [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", page)]
        pages = [" ".join(sheet.itertext()) for sheet in sheets]
        self.assertEqual(len(pages), len(pdf_pages(self.book(json.dumps(SPIRAL)))))
        self.assertIn(AWKWARD_TITLE, pages[1])
        self.assertEqual(sections(pages, "Answer")[1][1].split(), list("123894765"))

    def test_the_gutter_grows_past_700_pages(self):
        def gutter(lines):
            (self.folder / "p.txt").write_text("word\n\n" * lines)
            words = ["--paper", "4x4", "--preface", self.folder / "p.txt", "--format", "html"]
            *_, book = results("book", "-", *words, stdin=json.dumps(SPIRAL))
            sheets = book["text"].split("<svg")[1:]
            return len(sheets) > 700, re.search(r'<text x="([\d.]+)"', sheets[2])[1]

        self.assertEqual([gutter(4000), gutter(5200)], [(False, "54"), (True, "63")])

    def test_each_technique_that_the_book_needs_has_an_example(self):
        text = (ROOT / "puzzles" / "gallery" / "hidoku-hard.txt").read_text()
        needed = {step["technique"] for step in results("grade", "-", stdin=text)[0]["steps"]}
        printed = "".join(pdf_pages(self.book(text)))
        for technique in needed:
            self.assertIn(f"\n{technique.capitalize().replace('-', ' ')}\n", printed)
        self.assertEqual(len(re.findall(r"\(From\spuzzle\s1\.\)", printed)), len(needed))
        self.assertNotIn("(step", printed)

    def test_rules_title_and_fonts(self):
        ali_baba = (ROOT / "puzzles" / "ali-baba.txt").read_text()
        book = self.book(ali_baba, "--title", AWKWARD_TITLE, "--author", "A. (Setter")
        rules = " ".join(pdf_pages(book)[1].split())
        for words in ("exactly 2 cells diagonally", "Dark cells", "Joined edges"):
            self.assertIn(words, rules)
        self.assertIn("A. (Setter", pdf_pages(book)[0])
        fonts = subprocess.check_output(["pdffonts", book], encoding="utf-8").splitlines()[2:]
        self.assertEqual({font.split()[-5] for font in fonts}, {"yes"})  # The column "emb".

    def test_the_answer_is_proved_and_not_copied_from_the_file(self):
        stale = {**SPIRAL, "grade": "gentle", "solution": ["1 8 7", "2 9 6", "3 4 5"]}
        pages = pdf_pages(self.book(json.dumps(stale)))
        self.assertIn("Medium", sections(pages, "Puzzle")[1][1])
        self.assertEqual(sections(pages, "Answer")[1][1].split()[:9], list("123894765"))

    def test_a_puzzle_that_is_not_unique_stops_the_book(self):
        refused = {"multiple": {"size": "3x3"}, "none": {"grid": ["1 . 2"]}, "error": {"grid": 1}}
        for status, puzzle in refused.items():
            text = f"{json.dumps(SPIRAL)}\n{json.dumps({**puzzle, 'id': 'culprit'})}\n"
            words = ["book", "-", "-o", self.folder / "book.pdf"]
            run = leaper(*words, stdin=text)
            self.assertEqual((run.returncode, self.files()), (2 if status == "error" else 1, []))
            self.assertIn("was not written", run.stderr)
            found = results(*words, stdin=text)
            self.assertEqual([result["status"] for result in found], ["unique", status])
            self.assertEqual(found[1]["id"], "culprit")


if __name__ == "__main__":
    unittest.main()
