"""leaper studio, over HTTP on loopback. tests/browser tests its page."""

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

EASY = {"puzzle": json.dumps(SPIRAL)}
# Thinning this takes far longer than any test waits.
HARD = {"puzzle": json.dumps({"size": "20x20", "piece": "knight"})}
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

    def call(self, name, fields):
        status, body = self.send("POST", f"/api/{name}", json.dumps(fields))
        return status, json.loads(body)

    def assert_refused(self, expected, *request):
        status, body = self.send(*request)
        self.assertEqual(status, expected, request[:2])
        self.assertTrue(json.loads(body)["error"])

    def assert_answering(self):
        self.assertEqual(self.call("check", EASY)[1]["verdict"], "unique")

    def send_malformed_requests(self):
        bodies = ["", "{", "[]", "[" * 100_000, b"\xff\xfe", '{"puzzle":7}', '{"puzzle":[]}']
        bodies += ['{"puzzle":"1 1"}', json.dumps({"puzzle": '{"size":"9999x9999"}'})]
        for body in bodies:
            self.assert_refused(400, "POST", "/api/open", body)
        self.assert_refused(404, "POST", "/api/nothing", "{}")
        self.assert_refused(400, "DELETE", "/")
        self.assert_refused(413, "POST", "/api/open", " " * 2_000_000)
        with socket.create_connection((self.address.hostname, self.address.port), 60) as raw:
            raw.sendall(b"not http\r\n\r\n")
            self.assertIn(b'{"error":', raw.makefile("rb").read())

    def test_20_hard_requests_and_malformed_ones_leave_it_answering(self):
        self.start("--timeout", 600)
        with ThreadPoolExecutor(20) as pool:
            hard = {**HARD, "caller": "crowd", "serial": 1}
            calls = [pool.submit(self.call, "thin", hard) for _ in range(20)]
            done = as_completed(calls)
            try:
                self.assertEqual([next(done).result()[0] for _ in range(12)], [503] * 12)
                self.assertIn(b"Leaper studio", self.send("GET", "/")[1])
                self.assertEqual(self.call("open", EASY)[1]["view"]["last"], 9)
                self.send_malformed_requests()
                self.assertEqual(sum(call.running() for call in calls), 8)
            finally:
                newer = self.call("check", {**EASY, "caller": "crowd", "serial": 2})
            self.assertEqual(newer[1]["verdict"], "unique")
            self.assertEqual(len([call.result() for call in done]), 8)
        self.assert_answering()

    def test_pictures_drawn_at_once_do_not_disturb_each_other(self):
        self.start()
        body = json.dumps({**EASY, "format": "png", "solution": True})
        alone = self.send("POST", "/api/export", body)
        with ThreadPoolExecutor(8) as pool:
            together = set(pool.map(lambda _: self.send("POST", "/api/export", body), range(24)))
        self.assertEqual((alone[0], together), (200, {alone}))

    def test_a_puzzle_is_exported_as_a_link_and_opened_from_it(self):
        self.start()
        fields = {**EASY, "format": "link", "address": "http://localhost/", "edit": True}
        link = self.send("POST", "/api/export", json.dumps(fields))[1].decode()
        self.assertTrue(link.startswith("http://localhost/#edit=1."))
        self.assertEqual(self.call("open", {"puzzle": link}), self.call("open", EASY))
        _, penpa = self.send("POST", "/api/export", json.dumps({**EASY, "format": "penpa"}))
        self.assertRegex(penpa.decode(), "#m=solve&p=.+&a=.+")

    def test_a_search_ends_at_the_time_limit(self):
        self.start("--timeout", 0.2)
        _, answer = self.call("thin", HARD)
        self.assertTrue("time ran out" in answer.get("error", "") or not answer["complete"])

    def test_only_its_own_page_is_answered(self):
        self.start()
        body = json.dumps(EASY)
        own = f"localhost:{self.address.port}"
        for host in ("example.com", f"{own}.example.com", "127.0.0.1.example.com", ""):
            self.assert_refused(403, "GET", "/", None, {"Host": host})
        for origin in ("http://example.com", "null", "http://127.0.0.1:1"):
            self.assert_refused(403, "POST", "/api/check", body, {**JSON, "Origin": origin})
        headers = {**JSON, "Host": own, "Origin": f"http://{own}"}
        self.assertEqual(self.send("POST", "/api/check", body, headers)[0], 200)

    def test_a_body_must_be_plain_json_of_a_declared_length(self):
        self.start()
        self.assert_refused(415, "POST", "/api/open", "{}", {"Content-Type": "text/plain"})
        self.assert_refused(415, "POST", "/api/open", "{}", {**JSON, "Content-Encoding": "gzip"})
        self.assert_refused(411, "POST", "/api/open", None, {"Transfer-Encoding": "chunked"})

    def test_an_answer_is_not_compressed(self):
        self.start()
        headers = {**JSON, "Accept-Encoding": "br, gzip, zstd"}
        _, body = self.send("POST", "/api/open", json.dumps(EASY), headers)
        self.assertEqual(json.loads(body)["view"]["last"], 9)

    def test_no_request_reaches_a_file(self):
        self.start()
        for path in ("/README.md", "/studio/web/../../../README.md", "/studio/server.cpp"):
            self.assert_refused(404, "GET", path)
        self.assertEqual(self.call("open", {"puzzle": "puzzles/ali-baba.txt"})[0], 400)

    def test_the_gallery_is_built_in_and_each_puzzle_opens(self):
        self.start("--size", "3x4")
        _, catalogue = self.call("catalogue", {})
        self.assertEqual(self.call("open", {"puzzle": catalogue["first"]})[1]["view"]["last"], 12)
        statuses = {self.call("open", entry)[0] for entry in catalogue["gallery"]}
        self.assertEqual(statuses, {200})

    def test_it_listens_on_loopback_and_does_not_share_its_port(self):
        self.start()
        self.assertEqual(self.address.hostname, "127.0.0.1")
        second = leaper("studio", "--port", self.address.port, timeout=20)
        self.assertEqual(second.returncode, 2)
        self.assertIn("--port", second.stderr)

    def test_ctrl_c_stops_it_in_the_middle_of_a_search(self):
        self.start("--timeout", 600)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(self.call, "thin", HARD)
            self.assert_answering()
            self.studio.send_signal(signal.SIGINT)
            self.assertEqual(self.studio.wait(timeout=30), 0)


if __name__ == "__main__":
    unittest.main()
