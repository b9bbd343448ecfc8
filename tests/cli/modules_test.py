"""Cairo and the server are loaded only by the commands that use them."""

import json
import shutil
import subprocess
import unittest

from pictures import SPIRAL, ScratchTest
from program import LEAPER


class Modules(ScratchTest):
    def test_the_program_links_neither(self):
        libraries = subprocess.check_output(["ldd", LEAPER], text=True)
        self.assertRegex(libraries, r"libc\.so")
        self.assertNotRegex(libraries, "cairo|pango|httplib|libssl")

    def test_without_its_modules_it_solves_and_says_what_it_lacks(self):
        (self.folder / "bin").mkdir()
        alone = shutil.copy(LEAPER, self.folder / "bin")
        for words, status, missing in (
            (["check"], 0, ""),
            (["draw", "-o", "a.html"], 0, ""),
            (["draw", "-o", "a.svg"], 0, ""),
            (["draw", "-o", "a.png"], 2, "PNG and PDF need Cairo"),
            (["draw", "-o", "a.pdf"], 2, "leaper-cairo.so"),
            (["studio", "--port", "0"], 2, "leaper-http.so"),
        ):
            options = {"input": json.dumps(SPIRAL), "cwd": self.folder, "timeout": 60}
            run = subprocess.run([alone, *words], capture_output=True, text=True, **options)
            self.assertEqual(run.returncode, status, run.stderr)
            self.assertIn(missing, run.stderr)


if __name__ == "__main__":
    unittest.main()
