"""Word tours: design --spell, and labels and spells in every command."""

import json
import unicodedata
import unittest

from program import leaper, results

BOILS = "A watched pot never ever boils"
KNIGHT = {(1, 2), (2, 1)}
KING = {(0, 1), (1, 0), (1, 1)}
# Four of its eight paths spell its text.
SEES = {"piece": "wazir", "labels": ["S e", "E s"], "spells": ["s", "e", "s", "e"]}


def readings(puzzle, leaps):
    """The ways to trace the text, by plain search, with no regard to any clue."""
    rows = [row.split() for row in puzzle["labels"]]
    labels = {(r, c): label for r, row in enumerate(rows) for c, label in enumerate(row)}
    paths = [[]]
    for wanted in puzzle["spells"]:
        cells = [cell for cell, label in labels.items() if label == wanted]
        paths = [
            [*path, (r, c)]
            for path in paths
            for r, c in cells
            if not path or (abs(r - path[-1][0]), abs(c - path[-1][1])) in leaps
            if (r, c) not in path
        ]
    return len(paths)


def designed(text, *words):
    return results("design", "--spell", text, "--seed", 1, *words)


def answer(command, puzzle, *words):
    return results(command, *words, stdin=json.dumps(puzzle))[0]


def clue_count(puzzle):
    return sum(token.isdigit() for row in puzzle["grid"] for token in row.split())


class Designing(unittest.TestCase):
    def test_a_plain_search_finds_one_reading(self):
        for piece, leaps in (("knight", KNIGHT), ("king", KING)):
            made = designed(BOILS, "--piece", piece, "--size", "5x5", "--count", 20)
            self.assertEqual([readings(puzzle, leaps) for puzzle in made], [1] * 20)
            self.assertEqual(len({str(puzzle["labels"]) for puzzle in made}), 20)
            self.assertEqual("".join(made[0]["spells"]), "awatchedpotnevereverboils")
        self.assertEqual(readings({"labels": ["a b a"], "spells": list("aba")}, KING), 2)

    def test_a_text_of_any_length_gets_a_shape(self):
        text = "thereisnoplacelikehomeandallswellthatendswell" * 3
        for length in [*range(1, 50), 120]:
            (puzzle,) = designed(text[:length], "--piece", "knight", "--hide-ends")
            self.assertEqual((readings(puzzle, KNIGHT), clue_count(puzzle)), (1, 0), length)

    def test_other_rules_are_kept(self):
        for words in (
            ["--closed"],
            ["--wrap", "both"],
            ["--piece", "horse"],
            ["--trail", "--piece", "queen"],
            *(["--kind", kind] for kind in ("rikudo", "zip", "signpost")),
        ):
            (puzzle,) = designed("Still waters run deep", *words)
            checked = answer("check", puzzle)
            self.assertEqual(checked["solutions"], [puzzle["solution"]], words)
            self.assertEqual(checked["spelled"], ["stillwatersrundeep"])

    def test_letters_and_syllables_of_any_script(self):
        for text, words, labels in [
            ("E\u0301te\u0301, déjà!", [], "é t é d é j à"),
            ("NO PAIN", [], "N O P A I N"),
            ("Без труда", [], "б е з т р у д а"),
            ("שָׁלוֹם", [], unicodedata.normalize("NFC", "שָׁ ל וֹ ם")),
            ("\u1112\u1161\u11ab글 👩‍🚀🇫🇷", [], "한 글 👩‍🚀 🇫🇷"),
            ("Don't cry o-ver spil|led milk.", ["--syllables"], "don't cry o ver spil led milk"),
        ]:
            self.assertEqual(designed(text, *words)[0]["spells"], labels.split())
            written = leaper("design", "--spell", text, *words).stdout
            self.assertEqual(results("check", stdin=written)[0]["status"], "unique")

    def test_numbers_are_added_only_where_letters_cannot_do(self):
        for text, is_enough in (("Never odd or even", True), ("a" * 16, False)):
            run = leaper("design", "--spell", text, "--seed", 1, "--json")
            puzzle = json.loads(run.stdout)
            self.assertEqual(answer("check", puzzle)["status"], "unique")
            self.assertEqual(clue_count(puzzle) == 1, is_enough)
            self.assertEqual("numbers were added" not in run.stderr, is_enough)
            self.assertIn("letters alone", leaper("design", "--spell", text, "--hide-ends").stderr)

    def test_what_cannot_be_used_is_refused(self):
        for words, cause in [
            (["--spell", BOILS, "--size", "6x6"], "fills 25 cells, but the board has 36"),
            (["--spell", BOILS, "--grade", "hard"], "--grade"),
            (["--spell", BOILS, "--piece", "camel"], "no compact shape of 25 cells"),
            (["--spell", "?!"], "no letters"),
            (["--spell", "ab" * 1251], "limit of 2500"),
            (["--syllables"], "--spell"),
        ]:
            run = leaper("design", *words)
            self.assertEqual((run.returncode, run.stdout), (2, ""))
            self.assertIn(cause, run.stderr)


class TheRule(unittest.TestCase):
    def test_it_binds_every_command_and_labels_alone_bind_none(self):
        self.assertEqual(answer("count", SEES)["count"], "4")
        self.assertCountEqual(
            answer("solve", SEES, "--all")["spelled"], ["SesE", "SEse", "sESe", "seSE"]
        )
        self.assertEqual(answer("count", {**SEES, "spells": None})["count"], "8")
        repaired = answer("repair", SEES, "--minimal")
        self.assertEqual((repaired["spells"], repaired["labels"]), (SEES["spells"], SEES["labels"]))
        self.assertEqual(answer("check", repaired)["status"], "unique")
        (puzzle,) = designed(BOILS, "--piece", "knight", "--hide-ends")
        places = [token for row in puzzle["solution"] for token in row.split()]
        path = [divmod(places.index(str(number)), 5) for number in range(1, 26)]
        self.assertEqual(
            answer("tour", puzzle, "-")["path"], [f"r{r + 1}c{c + 1}" for r, c in path]
        )

    def test_the_longest_path_minds_no_labels_and_refuses_a_text(self):
        ring = {"piece": "wazir", "closed": True, "labels": ["a b c", "d e f", "g h i"]}
        self.assertEqual(answer("tour", ring, "-", "--longest")["visited"], 8)
        self.assertIn("a text to spell", answer("tour", SEES, "-", "--longest")["error"])

    def test_case_and_the_form_of_accents_do_not_matter(self):
        puzzle = {"labels": ["É ß σ e"], "spells": ["e\u0301", "SS", "ς", "E"]}
        self.assertEqual(answer("check", puzzle)["details"], ["It reads “Éßσe”."])
        puzzle["spells"][0] = "e"
        self.assertEqual(answer("check", puzzle)["status"], "none")

    def test_a_slip_is_named(self):
        for change, cause in [
            ({"spells": ["a", "b"]}, "lists 2 labels, but the board has 3 open cells"),
            ({"spells": ["abc"]}, "one by one"),
            ({"spells": list("abx")}, "1 'x' too few and 1 'c' too many, in r1c3"),
            ({"spells": list("acb")}, "no move leads from 'a' to 'c'"),
            ({"labels": ["a . c"]}, "r1c2 has no label"),
            ({"grid": ["3 . ."]}, "3 in r1c1 is on 'a', but the text has 'c' there"),
            ({"grid": [". . #"]}, "the label at r1c3 is not on an open cell"),
            ({"labels": ["a b \x1b[2J"]}, "control code"),
        ]:
            result = answer("check", {"labels": ["a b c"], "spells": list("abc"), **change})
            self.assertIn(cause, result.get("reason") or result["error"])

    def test_steps_speak_of_letters(self):
        steps = answer("grade", designed(BOILS, "--hide-ends")[0])["steps"]
        self.assertRegex(steps[0]["text"], r"the only empty cell with '\w'")
        self.assertNotRegex(" ".join(step["text"] for step in steps), "allowed|ray")

    def test_any_space_parts_labels_and_columns_line_up(self):
        text = "piece: wazir\nspells: 日\u3000a\u00a0é bc\nlabels:\n日\u3000\u202ea\nbc e\u0301\n"
        self.assertEqual(
            leaper("solve", stdin=text).stdout, " 1 日  2 a\n 4 bc  3 é\nIt reads “日 a é bc”.\n"
        )

    def test_a_picture_shows_the_text_only_with_the_solution(self):
        puzzle = designed(BOILS)[0]
        self.assertNotIn("watched", answer("draw", puzzle)["text"])
        self.assertIn("awatchedpot", answer("draw", puzzle, "--solution")["text"])


if __name__ == "__main__":
    unittest.main()
