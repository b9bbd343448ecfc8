"""Work that cannot be finished never ends in a result that looks like success."""

import json
import os
import resource
import signal
import subprocess
import tempfile
import unittest

from program import LEAPER, leaper, results

ENDLESS = ["solve", "--size", "8x8", "--piece", "king", "--all"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


class Endings(unittest.TestCase):
    def test_a_timeout_is_unknown(self):
        for method in ("auto", "backtrack", "sat", "bitsliced"):
            run = leaper(*ENDLESS, "--method", method, "--timeout", 0.1, "--json")
            self.assertEqual((run.returncode, json.loads(run.stdout)["status"]), (3, "unknown"))

    def test_a_timeout_is_granted_to_each_puzzle(self):
        batch = '{"size":"8x8"}\n{"size":"2x2"}\n'
        answers = results("solve", "-", "--all", "--timeout", 0.3, "--threads", 1, stdin=batch)
        self.assertEqual([answer["status"] for answer in answers], ["unknown", "solved"])

    def test_a_timeout_stops_the_listing_of_moves(self):
        # Listed to the end, these would be past the limit of moves.
        [answer] = results("tour", "--size", "400x400", "--piece", "bishop", "--timeout", 0.2)
        self.assertEqual(answer["status"], "unknown")

    def test_ctrl_c_is_unknown(self):
        with subprocess.Popen([LEAPER, *ENDLESS], **PIPES) as run:
            run.stdout.readline()
            run.send_signal(signal.SIGINT)
            self.assertIn("unknown: stopped after", run.stdout.read().splitlines()[-1])
        self.assertEqual(run.returncode, -signal.SIGINT)

    def test_ctrl_c_stops_a_loop_in_a_shell(self):
        loop = f'for i in 1 2; do "{LEAPER}" {" ".join(ENDLESS)}; echo went on >&2; done'
        with subprocess.Popen(["bash", "-c", loop], start_new_session=True, **PIPES) as shell:
            shell.stdout.readline()
            os.killpg(shell.pid, signal.SIGINT)
            self.assertNotIn("went on", shell.communicate(timeout=60)[1])

    def test_ctrl_c_ends_a_drawing_and_leaves_no_file(self):
        with tempfile.TemporaryDirectory() as folder:
            command = [LEAPER, "tour", "-", "--json", "--threads", "1", "-o", f"{folder}/tours.pdf"]
            with subprocess.Popen(command, stdin=subprocess.PIPE, **PIPES) as run:
                print('{"size":"5x5"}\n{"size":"500x500"}', file=run.stdin, flush=True)
                run.stdout.readline()
                run.send_signal(signal.SIGINT)
                run.communicate(timeout=60)
            self.assertEqual((run.returncode, os.listdir(folder)), (-signal.SIGINT, []))

    def test_ctrl_c_ends_a_wait_for_input(self):
        command = [LEAPER, "check", "-", "--json"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, **PIPES) as run:
            print('{"size":"1x1"}', file=run.stdin, flush=True)
            run.stdout.readline()
            run.send_signal(signal.SIGINT)
            self.assertEqual(run.wait(60), -signal.SIGINT)

    def test_a_closed_pipe_is_a_quiet_failure(self):
        for ignored in (False, True):
            with subprocess.Popen([LEAPER, *ENDLESS], restore_signals=not ignored, **PIPES) as run:
                run.stdout.readline()
                run.stdout.close()
                self.assertEqual(run.stderr.read(), "")
            self.assertEqual(run.returncode, 2 if ignored else -signal.SIGPIPE)

    def test_a_full_disk_is_reported(self):
        for words in (
            ["check", "puzzles/ali-baba.txt"],
            ["convert", "puzzles/ali-baba.txt", "--to", "json"],
            ["design", "--size", "4x4", "--count", 5],
            ["tour", "--size", "50x50"],
            ENDLESS,
        ):
            with open("/dev/full", "w") as full:
                run = leaper(*words, capture_output=False, stdout=full, stderr=subprocess.PIPE)
            self.assertEqual(run.returncode, 2)
            self.assertIn("No space left on device", run.stderr)

    @unittest.skipIf("LEAPER_SANITIZED" in os.environ, "sanitizers need a vast address space")
    def test_running_out_of_memory_is_reported(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))

        run = leaper("tour", "--size", "16000x16000", "--json", preexec_fn=limit_memory)
        self.assertEqual(run.returncode, 2)
        self.assertEqual(json.loads(run.stdout)["error"], "out of memory")

    @unittest.skipIf("LEAPER_SANITIZED" in os.environ, "sanitizers need a vast address space")
    def test_a_count_goes_on_when_no_more_threads_can_be_started(self):
        def leave_room_for_one_stack():
            resource.setrlimit(resource.RLIMIT_AS, (1792 << 20, 1792 << 20))
            resource.setrlimit(resource.RLIMIT_STACK, (1 << 30, 1 << 30))

        words = ["count", "--size", "6x8", "--closed", "--threads", 3]
        [answer] = results(*words, preexec_fn=leave_room_for_one_stack)
        self.assertEqual(answer["cycles"], "55488142")


if __name__ == "__main__":
    unittest.main()
