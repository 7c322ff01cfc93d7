import os
import subprocess
import sys

import pytest

from orbcade.core.jobs import Job
from orbcade.kernels.compile_process import CompileProcess

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="POSIX priorities and pipes")

PARENT = """
import sys, time
from orbcade.core.jobs import Job
from orbcade.kernels.compile_process import CompileProcess
CompileProcess([Job("builtins:exec", (sys.argv[1], {}))], is_warm_up=False)
time.sleep(600)
"""


@pytest.mark.parametrize("is_warm_up", [True, False])
def test_only_a_warm_up_runs_at_idle_priority(is_warm_up):
    process = CompileProcess([Job("time:sleep", (600,))], is_warm_up=is_warm_up)
    try:
        expected = 19 if is_warm_up else min(os.nice(0) + 1, 19)
        assert os.getpriority(os.PRIO_PROCESS, process.pid) == expected
        if sys.platform == "linux":
            policy = os.SCHED_IDLE if is_warm_up else os.sched_getscheduler(0)
            assert os.sched_getscheduler(process.pid) == policy
    finally:
        process.kill()


def test_it_ends_when_its_parent_is_killed(tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    job = f"import time\nwith open({str(fifo)!r}, 'w') as f: time.sleep(100); f.write('outlived')"
    # Opening waits for the job to begin, and reading for its process to end.
    with subprocess.Popen([sys.executable, "-c", PARENT, job]) as parent, fifo.open() as pipe:
        parent.kill()
        assert pipe.read() == ""


def test_checking_a_receipt_imports_no_numba():
    program = (
        "import sys\n"
        "from orbcade.games import GAMES\n"
        "from orbcade.kernels.receipts import are_compiled\n"
        "for game in GAMES: are_compiled(game.warm_up)\n"
        "print(*{'numba', 'numpy', 'llvmlite'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""
