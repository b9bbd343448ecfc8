"""leaper studio, over HTTP on loopback. tests/browser tests its page."""

import base64
import http.client
import json
import signal
import socket
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor, as_completed
from urllib.parse import urlsplit

from pictures import SPIRAL
from program import LEAPER, leaper

EASY = {"command": "check", "puzzle": json.dumps(SPIRAL)}
# No machine counts these one by one.
HARD = {"command": "count", "size": "8x8", "piece": "king", "method": "enumerate"}
VIEW = {**EASY, "command": "convert", "to": "view"}
JSON = {"Content-Type": "application/json"}


class StudioTest(unittest.TestCase):
    def start(self, *words):
        command = [LEAPER, "studio", "--port", "0", "--threads", "1", "--json", *map(str, words)]
        self.studio = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(self.studio.communicate)
        self.addCleanup(self.studio.kill)
        self.address = urlsplit(json.loads(self.studio.stdout.readline())["url"])

    def send(self, method, path, body=None, headers=JSON):
        """The status and the body of the reply."""
        connection = http.client.HTTPConnection(self.address.netloc, timeout=60)
        self.addCleanup(connection.close)
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()

    def call(self, fields, query=""):
        status, body = self.send("POST", f"/api/call{query}", json.dumps(fields))
        return status, json.loads(body)

    def assert_refused(self, expected, *request):
        status, body = self.send(*request)
        self.assertEqual(status, expected, request[:2])
        self.assertTrue(json.loads(body)["error"])

    def assert_answering(self):
        self.assertEqual(self.call(EASY)[1]["status"], "unique")

    def send_malformed_requests(self):
        bodies = ["", "{", "[]", "[" * 100_000, b"\xff\xfe", '{"puzzle":7}', '{"puzzle":[]}']
        for body in bodies:
            self.assert_refused(400, "POST", "/api/call", body)
        self.assert_refused(404, "POST", "/api/check", "{}")
        self.assert_refused(400, "POST", "/api/call?serial=x", json.dumps(EASY))
        self.assert_refused(400, "DELETE", "/")
        self.assert_refused(413, "POST", "/api/call", " " * 2_000_000)
        with socket.create_connection((self.address.hostname, self.address.port), 60) as raw:
            raw.sendall(b"not http\r\n\r\n")
            self.assertIn(b'{"error":', raw.makefile("rb").read())

    def test_20_hard_requests_and_malformed_ones_leave_it_answering(self):
        self.start("--timeout", 600)
        self.send_malformed_requests()
        with ThreadPoolExecutor(20) as pool:
            calls = [pool.submit(self.call, HARD, "?caller=crowd&serial=1") for _ in range(20)]
            done = as_completed(calls)
            try:
                self.assertEqual([next(done).result()[0] for _ in range(12)], [503] * 12)
                self.assertIn(b"Leaper", self.send("GET", "/")[1])
                self.assertEqual(sum(call.running() for call in calls), 8)
            finally:
                newer = self.call(EASY, "?caller=crowd&serial=2")
            self.assertEqual(newer[1]["status"], "unique")
            self.assertEqual([call.result()[1]["status"] for call in done], ["unknown"] * 8)
        self.assert_answering()

    def test_pictures_drawn_at_once_do_not_disturb_each_other(self):
        self.start()
        request = {**EASY, "command": "draw", "format": "png", "solution": True}
        alone = self.call(request)[1]["base64"]
        with ThreadPoolExecutor(8) as pool:
            together = set(pool.map(lambda _: self.call(request)[1]["base64"], range(24)))
        self.assertEqual(together, {alone})
        self.assertTrue(base64.b64decode(alone, validate=True).startswith(b"\x89PNG"))

    def test_a_search_ends_at_the_time_limit(self):
        self.start("--timeout", 0.2)
        self.assertEqual(self.call({**HARD, "timeout": 600})[1]["status"], "unknown")

    def test_a_reply_is_whole_whatever_range_is_asked_for(self):
        self.start()
        page = self.send("GET", "/")
        for ranges in ("0-99999", "99999-999999", "0-1,5-99999", "-99999"):
            headers = {**JSON, "Range": f"bytes={ranges}"}
            self.assertEqual(self.send("GET", "/", None, headers), page)
            self.assert_refused(404, "GET", "/nothing", None, headers)
            _, body = self.send("POST", "/api/call", json.dumps(EASY), headers)
            self.assertEqual(json.loads(body)["status"], "unique")
        self.assert_refused(416, "GET", "/", None, {"Range": "bytes=0-99999,9-1"})

    def test_cookies_that_are_too_long_are_named_as_the_cause(self):
        self.start()
        status, body = self.send("GET", "/", None, {"Cookie": "other=" + "x" * 9000})
        self.assertEqual(status, 400)
        self.assertIn(b"cookies", body)

    def test_only_its_own_page_is_answered(self):
        self.start()
        body = json.dumps(EASY)
        own = f"localhost:{self.address.port}"
        for host in ("example.com", f"{own}.example.com", "127.0.0.1.example.com", ""):
            self.assert_refused(403, "GET", "/", None, {"Host": host})
        for origin in ("http://example.com", "null", "http://127.0.0.1:1"):
            self.assert_refused(403, "POST", "/api/call", body, {**JSON, "Origin": origin})
        headers = {**JSON, "Host": own, "Origin": f"http://{own}"}
        self.assertEqual(self.send("POST", "/api/call", body, headers)[0], 200)

    def test_a_body_must_be_plain_json_of_a_declared_length(self):
        self.start()
        self.assert_refused(415, "POST", "/api/call", "{}", {"Content-Type": "text/plain"})
        self.assert_refused(415, "POST", "/api/call", "{}", {**JSON, "Content-Encoding": "gzip"})
        self.assert_refused(411, "POST", "/api/call", None, {"Transfer-Encoding": "chunked"})

    def test_an_answer_is_not_compressed(self):
        self.start()
        headers = {**JSON, "Accept-Encoding": "br, gzip, zstd"}
        _, body = self.send("POST", "/api/call", json.dumps(VIEW), headers)
        self.assertEqual(json.loads(body)["view"]["last"], 9)

    def test_no_request_reaches_a_file(self):
        self.start()
        for path in ("/README.md", "/studio/web/../../../README.md", "/studio/server.cpp"):
            self.assert_refused(404, "GET", path)
        self.assertEqual(
            self.call({**EASY, "puzzle": "puzzles/ali-baba.txt"})[1]["status"], "error"
        )
        self.assertEqual(self.call({**EASY, "command": "draw", "output": "a.svg"})[0], 400)

    def test_the_gallery_is_built_in_and_each_puzzle_opens(self):
        self.start("--size", "3x4")
        first = json.loads(self.send("GET", "/launch.json")[1])["first"]
        self.assertEqual(self.call({**VIEW, "puzzle": first})[1]["view"]["last"], 12)
        gallery = self.call({"command": "catalogue"})[1]["gallery"]
        statuses = {self.call({**VIEW, "puzzle": one["puzzle"]})[1]["status"] for one in gallery}
        self.assertEqual(statuses, {"converted"})

    def test_it_listens_on_loopback_and_does_not_share_its_port(self):
        self.start()
        self.assertEqual(self.address.hostname, "127.0.0.1")
        second = leaper("studio", "--port", self.address.port, timeout=20)
        self.assertEqual(second.returncode, 2)
        self.assertIn("--port", second.stderr)

    def test_ctrl_c_stops_it_in_the_middle_of_a_search(self):
        self.start("--timeout", 600)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(self.call, HARD)
            self.assert_answering()
            self.studio.send_signal(signal.SIGINT)
            self.assertEqual(self.studio.wait(timeout=30), -signal.SIGINT)


if __name__ == "__main__":
    unittest.main()
