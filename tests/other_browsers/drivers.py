"""The system's Firefox by WebDriver BiDi, and its WebKit by classic WebDriver.

Each gives a function that opens an address and runs a script there.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from tools.other_browsers import find_firefox

PATIENCE = 240


@contextmanager
def listening(command, **environment):
    """Start a program on a free port, and end it with all its children afterwards."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = [str(word).format(port=port) for word in command]
    process = subprocess.Popen(words, env=os.environ | environment, start_new_session=True)
    try:
        for _ in range(PATIENCE * 10):
            with socket.socket() as knock:
                if not knock.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.1)
        yield port
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def firefox(folder):
    flags = ["--headless", "--profile", folder, "--remote-debugging-port={port}"]
    with (
        listening([find_firefox(), *flags], HOME=str(folder)) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as line,
    ):
        ids = count()

        def send(method, **params):
            line.send(json.dumps({"id": next(ids), "method": method, "params": params}))
            reply = json.loads(line.recv(PATIENCE))
            assert reply["type"] == "success", reply
            return reply["result"]

        send("session.new", capabilities={})
        tab = send("browsingContext.create", type="tab")["context"]

        def run(address, script):
            send("browsingContext.navigate", context=tab, url=address, wait="complete")
            done = send(
                "script.evaluate", expression=script, target={"context": tab}, awaitPromise=True
            )
            assert done["type"] == "success", done
            return done["result"]["value"]

        yield run


@contextmanager
def webkit(folder):
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port={port}"]
    # Its sandbox can't start inside the tests' own namespace.
    with listening(command, HOME=str(folder), WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS="1") as port:

        def post(path, **body):
            request = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode())
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
                return json.load(response)["value"]

        wanted = {"alwaysMatch": {"timeouts": {"script": PATIENCE * 1000}}}
        session = post("session", capabilities=wanted)["sessionId"]

        def run(address, script):
            post(f"session/{session}/url", url=address)
            return post(f"session/{session}/execute/sync", script=f"return {script}", args=[])

        yield run
