"""Links to the studio and to Penpa+, unpacked by Python's own base64 and zlib."""

import base64
import json
import unittest
import zlib

from program import leaper, results

ALI_BABA = "puzzles/ali-baba.txt"
SITE = "http://localhost:8000/studio/"
NUMBRIX = (
    "title: Jazz, <b>\nkind: numbrix\nwalls: r1c1-r2c1\nlinks: r2c1-r2c2\n1 . .\n. . .\n# # #\n"
)
# Links are stored data: every later release reads this one.
VERSION_1 = "#play=1.eNqrVkovykxRsopWMlTQU9JR0lMwUYqtBQBFTQWK"


def link_of(text, version=1):
    data = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
    return f"{SITE}#play={version}.{data}"


def unpacked(data, window=zlib.MAX_WBITS):
    return zlib.decompress(base64.urlsafe_b64decode(data + "=="), window).decode()


class LinksTest(unittest.TestCase):
    def link(self, *words, stdin=""):
        run = leaper("convert", *words, stdin=stdin)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout.strip()

    def assert_refused(self, cause, *words, stdin=""):
        run = leaper(*words, stdin=stdin)
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn(cause, run.stderr)

    def penpa(self, *words, stdin):
        """The mode, the puzzle's lines and the answer check."""
        link = self.link("--to", "penpa", *words, stdin=stdin)
        page, fragment = link.split("#")
        self.assertEqual(page, "https://swaroopg92.github.io/penpa-edit/")
        parts = dict(part.split("=") for part in fragment.split("&"))
        lines = unpacked(parts["p"], -zlib.MAX_WBITS).split("\n")
        answer = json.loads(unpacked(parts["a"], -zlib.MAX_WBITS)) if "a" in parts else None
        return parts["m"], lines, answer

    def test_a_link_holds_the_puzzle_and_no_solution_unless_asked(self):
        (puzzle,) = results("convert", "tests/formats/version-1/everything.txt")
        link = self.link("--to", "link", "--address", SITE + "#old", stdin=json.dumps(puzzle))
        start, data = link.split(".")
        self.assertEqual(start, SITE + "#play=1")
        del puzzle["solution"]
        self.assertEqual(json.loads(unpacked(data)), puzzle)

        link = self.link(ALI_BABA, "--to", "link", "--edit", "--solution")
        self.assertTrue(link.startswith("#edit=1."))
        (read,) = results("convert", stdin=link)
        self.assertEqual([read["solution"]], results("check", ALI_BABA)[0]["solutions"])

    def test_a_link_is_read_wherever_it_stands(self):
        link = self.link(ALI_BABA, "--to", "link", "--address", "file:///studio/index.html")
        self.assertEqual(results("check", link)[0]["status"], "unique")
        text = f"Try this one:\n<{link}>\n[Or this]({link}).\n{link}\r\n"
        self.assertEqual([r["status"] for r in results("check", stdin=text)], ["unique"] * 3)
        self.assertEqual(results("convert", stdin=VERSION_1), [{"grid": ["1 .", ". 4"]}])
        (credited,) = results("convert", stdin=f"source: {link}\n1 .\n. 4\n")
        self.assertEqual(credited, {"source": link, "grid": ["1 .", ". 4"]})

    def test_1500_links_end_in_a_letter_or_a_digit_and_read_back(self):
        puzzles = [{"title": f"{n**7:x}", "grid": ["1 .", ". 4"]} for n in range(1500)]
        texts = [json.dumps(puzzle, separators=(",", ":")) for puzzle in puzzles]
        links = self.link("--to", "link", stdin="\n".join(texts))
        self.assertEqual([link for link in links.split() if not link[-1].isalnum()], [])
        self.assertEqual(results("convert", stdin=links), puzzles)

        # Stored links may end in a sign. They open with it, and after Markdown has cut it off.
        signed = {link_of(text): json.loads(text) for text in texts if link_of(text)[-1] in "-_"}
        self.assertGreater(len(signed), 3)
        for cut in (None, -1):
            read = results("convert", stdin="\n".join(link[:cut] for link in signed))
            self.assertEqual(read, list(signed.values()))

    def test_a_link_may_have_its_equals_sign_escaped(self):
        for sign in ("%3D", "%3d"):
            read = results("convert", SITE + VERSION_1.replace("=", sign))
            self.assertEqual(read, [{"grid": ["1 .", ". 4"]}])

    def test_a_bad_link_is_refused(self):
        link = link_of('{"grid":["1 . .",". . 6"]}')
        changed = link[:-12] + ("A" if link[-12] != "A" else "B") + link[-11:]
        self.assert_refused("stdin:1: the link is damaged;", "check", stdin=changed)
        for cut in (link[:-2], link[:-6], link[:-9] + "\n" + link[-9:], SITE + "#play="):
            self.assert_refused("stdin:1: the link is cut short", "check", stdin=cut)
        self.assert_refused("of version '2'", "check", stdin=link_of("{}", version=2))
        self.assert_refused("limit of 1 MiB", "check", stdin=link_of(" " * 20_000_000))
        self.assert_refused("limit of 10000", "tour", "-", stdin=link_of('{"size":"9999x9999"}'))
        self.assert_refused("limit of 10000", "convert", "--size", "200x200", "--to", "link")
        self.assert_refused("--edit needs --to link", "convert", ALI_BABA, "--edit")

    def test_a_penpa_link_has_the_marks_and_the_answer(self):
        # The grid has a margin of two, so r1c1 is point 16, and there are 49 points of each kind.
        mode, lines, answer = self.penpa(stdin=NUMBRIX)
        self.assertEqual(mode, "solve")
        self.assertIn(",Title: JazZzZ%2C &#60;b>,", lines[0])
        marks = json.loads(lines[3])
        self.assertEqual(marks["number"], {"16": ["1", 1, "1"]})
        self.assertEqual(marks["surface"], {"30": 4, "31": 4, "32": 4})
        self.assertEqual(marks["lineE"], {"64,65": 21})
        self.assertEqual(marks["symbol"], {"170": [2, "diamond_SS", 2]})
        self.assertEqual(answer, [[], [], [], [], ["17,2", "18,3", "23,6", "24,5", "25,4"], []])

        mode, lines, answer = self.penpa("--edit", stdin=NUMBRIX)
        self.assertEqual((mode, json.loads(lines[4])["number"], answer), ("edit", {}, None))
        _, _, answer = self.penpa(stdin="kind: zip\n1 .\n2 .\n")
        self.assertEqual(answer[1], ["14,15,1", "15,21,1", "20,21,1"])

    def test_penpa_takes_three_digits_and_guesses_no_genre(self):
        text = (
            "title: Star\nauthor: Smith, J. & Co, 100%2C\n1"
            + " ." * 10
            + "\n"
            + (". " * 11 + "\n") * 10
        )
        _, lines, _ = self.penpa("--edit", stdin=text)
        self.assertIn(",Author: Smith%2C J. & Co%2C 100&#37;2C,", lines[0])
        self.assertEqual(json.loads(lines[17]), ["noconflict"])
        for cells, size in ((99, "1"), (100, "6")):
            _, lines, _ = self.penpa(stdin="1" + " ." * (cells - 1))
            self.assertIn(f'"number"~["{size}",', lines[2])

    def test_penpa_words_the_rules_as_a_picture_does(self):
        _, lines, _ = self.penpa("--edit", "--size", "hexagon-3", "--piece", "WnA", stdin="")
        self.assertIn("begins with one diagonal step", lines[0])
        self.assertNotIn("straight step", lines[0])

    def test_what_penpa_cannot_show_or_check_is_refused(self):
        for cause, text in {
            "more than one solution": "1 .\n. .",
            "has no solution": "piece: knight\n1 .\n. .",
            "cannot show the link r1c1-r2c2": "links: r1c1-r2c2\n1 .\n. .",
            "cannot show the list of allowed numbers": "allowed: r1c2=2,3\n1 .\n. .",
            "cannot show the ray of 2": "rays: 2=r1c2:E\n1 . .",
            "cannot show labels": '{"grid":["1 ."],"labels":["a b"]}',
            "cannot show blinking": "blinking: r1c2=01\n1 .",
            "cannot show waypoints": "waypoints: true\n1 .\n. 2",
            "cannot show such a board past 39x39": "size: hexagon-21",
        }.items():
            self.assert_refused(cause, "convert", "--to", "penpa", stdin=text)


if __name__ == "__main__":
    unittest.main()
