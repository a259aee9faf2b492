import subprocess
import sys

from tests.support.serving import ROOT

# In a process of its own, as gevent changes the whole of it.
ONE_LANE_HELD = """
from gevent import monkey, spawn; monkey.patch_all()
from webapp.web.cpu_pool import WorkQueue, compute

for busy in WorkQueue:
    lock = monkey.get_original("_thread", "allocate_lock")()
    with lock:
        endless = spawn(compute, lock.acquire, busy)
        endless.join(0.01)
        assert all(compute(lambda: True, queue) for queue in WorkQueue if queue is not busy)
        assert not endless.ready()
    endless.get()
"""


def test_endless_work_of_one_kind_holds_up_no_other_kind():
    subprocess.run([sys.executable, "-c", ONE_LANE_HELD], cwd=ROOT, timeout=60, check=True)
