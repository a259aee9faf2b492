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


COMPILED_AT_ONCE = """
from gevent import monkey, joinall, spawn; monkey.patch_all()
from flask import Flask
from jinja2 import DictLoader, Environment
from webapp.web import templating

threads, compile_source = set(), Environment.compile

def noting_the_thread(*arguments, **named):
    threads.add(monkey.get_original("_thread", "get_native_id")())
    monkey.get_original("time", "sleep")(0.05)
    return compile_source(*arguments, **named)

Environment.compile = noting_the_thread
templating.init_app(app := Flask("app"))
app.jinja_loader = DictLoader(dict.fromkeys("abcd", "{{ 'text' }}"))
joinall([spawn(app.jinja_env.get_template, name) for name in "abcd"], raise_error=True)
assert len(threads) == 1, threads
"""


def test_templates_are_compiled_in_one_thread():
    """Two threads would import the same codec, and one of them might wait for ever."""
    subprocess.run([sys.executable, "-c", COMPILED_AT_ONCE], cwd=ROOT, timeout=60, check=True)
