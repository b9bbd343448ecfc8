"""The program, leaper::call, the studio and the site give equal answers.

The site is tried if LEAPER_SITE names its folder. tests/python tries the Python package.
"""

import json
import os
import subprocess
import unittest
import urllib.error
import urllib.request
from pathlib import Path

from front_ends import REQUESTS, as_sent, parsed, program_answers
from program import LEAPER, ROOT


class FrontEnds(unittest.TestCase):
    maxDiff = 2000

    @classmethod
    def setUpClass(cls):
        cls.expected = [program_answers(request) for request in REQUESTS]
        cls.bodies = [json.dumps(as_sent(request)) for request in REQUESTS]

    def assert_agrees(self, replies):
        for request, expected, reply in zip(REQUESTS, self.expected, replies, strict=True):
            with self.subTest(request=str(request)[:200]):
                self.assertEqual(reply, expected)

    def test_ali_baba_is_proved_explained_and_drawn(self):
        [checked], [drawn] = self.expected[:2]
        self.assertEqual((checked["status"], checked["explained"]), ("unique", True))
        self.assertTrue(checked["details"])
        self.assertIn("<svg", drawn["text"])
        self.assertEqual([isinstance(reply, str) for reply in self.expected[-7:]], [0] + [1] * 6)

    def test_the_library(self):
        program = Path(LEAPER).parent / "tests" / "call_program"
        runs = [
            subprocess.run([program], input=body, capture_output=True, text=True)
            for body in self.bodies
        ]
        self.assert_agrees(run.stderr if run.returncode else parsed(run.stdout) for run in runs)

    def test_the_studio(self):
        command = [LEAPER, "studio", "--port", "0"]
        studio = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(studio.communicate)
        self.addCleanup(studio.kill)
        address = studio.stdout.readline().decode().strip() + "api/call"
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def reply(body):
            post = urllib.request.Request(
                address, body.encode(), {"Content-Type": "application/json"}
            )
            try:
                with opener.open(post) as response:
                    return parsed(response.read().decode())
            except urllib.error.HTTPError as refusal:
                return json.load(refusal)["error"]

        self.assert_agrees(map(reply, self.bodies))

    @unittest.skipUnless("LEAPER_SITE" in os.environ, "the site is not built")
    def test_the_site(self):
        [engine] = Path(os.environ["LEAPER_SITE"]).rglob("engine.wasm")
        command = ["node", ROOT / "tests" / "browser" / "site_call.js", engine.parent]
        replies = json.loads(
            subprocess.check_output(command, input=json.dumps(self.bodies).encode())
        )
        self.assert_agrees(
            parsed(body) if status == 200 else json.loads(body)["error"] for status, body in replies
        )


if __name__ == "__main__":
    unittest.main()
