"""Runs the reachability check in a subprocess, so that it costs no frames and can be cancelled."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from threading import Thread

from authoring.checks.reachability import check_reachable
from authoring.routes.stage_proofs import ProofTask
from game.content.diagnostics import Diagnostic
from game.content.expedition.stages import StageFile


class RouteSearchProcess:
    def __init__(
        self, file: StageFile, task: ProofTask, on_result: Callable[[list[Diagnostic]], None]
    ) -> None:
        """`on_result` is called on another thread, with what the search found wrong."""
        self._cancelled = False
        pipe = subprocess.PIPE
        # With -P, a folder named `game` or `authoring` beside the designer is not imported.
        command = [sys.executable, "-P", "-m", __name__]
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        request = pickle.dumps((file, task))
        self._waiter = Thread(target=self._wait, args=(request, on_result), daemon=True)
        self._waiter.start()

    def cancel(self) -> None:
        """Once this returns, `on_result` is not called."""
        self._cancelled = True
        self._process.kill()
        self._waiter.join()

    def _wait(self, request: bytes, on_result: Callable[[list[Diagnostic]], None]) -> None:
        answer, errors = self._process.communicate(request)
        if self._process.returncode == 0:
            on_result(pickle.loads(answer))
        elif not self._cancelled:
            cause = errors.decode(errors="replace").strip().rpartition("\n")[2]
            print(f"the route search stopped: {cause}", file=sys.stderr)


def main() -> None:
    file, task = pickle.load(sys.stdin.buffer)
    report = file.source.report
    known = report.diagnostics
    check_reachable(file, task)
    pickle.dump([found for found in report.diagnostics if found not in known], sys.stdout.buffer)


if __name__ == "__main__":
    main()
