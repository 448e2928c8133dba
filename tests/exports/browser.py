"""Drive headless Chromium on local files, through the DevTools pipe that is built into it."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--hide-scrollbars",
    "--remote-debugging-pipe",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
_KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27}


@contextmanager
def chromium():
    ours, theirs = socket.socketpair()
    ours.settimeout(120)
    with ours, theirs, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # Chromium reads commands from descriptor 3 and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&0', "-", CHROMIUM, f"--user-data-dir={profile}"]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command + _FLAGS, stdin=theirs, stdout=quiet, stderr=quiet
        ) as process:
            theirs.close()
            try:
                yield Tab(ours)
            finally:
                process.terminate()


class Tab:
    def __init__(self, pipe):
        self._pipe, self._unread, self._session = pipe, b"", {}
        self.events = []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.send(f"{domain}.enable")
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)

    def send(self, method, **params):
        message = {"id": 1, "method": method, "params": params, **self._session}
        self._pipe.sendall(json.dumps(message).encode() + b"\0")
        while "id" not in (reply := self._receive()):
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            received = self._pipe.recv(1 << 20)
            assert received, "Chromium has ended."
            self._unread += received
        message, _, self._unread = self._unread.partition(b"\0")
        self.events.append(json.loads(message))
        return self.events[-1]

    def open(self, path, *, width=1280, height=800, phone=False, dark=False, scripts=True):
        size = {"width": 390, "height": 800} if phone else {"width": width, "height": height}
        self.send("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=phone)
        self.send("Emulation.setTouchEmulationEnabled", enabled=phone)
        self.send("Emulation.setScriptExecutionDisabled", value=not scripts)
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.send("Emulation.setEmulatedMedia", features=[scheme])
        self.events.clear()
        self.send("Page.navigate", url=path.resolve().as_uri())
        while not self.seen("Page.loadEventFired"):
            self._receive()

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def run(self, script):
        """The value of some JavaScript, in which $ and $$ find elements."""
        options = {"awaitPromise": True, "returnByValue": True, "includeCommandLineAPI": True}
        reply = self.send("Runtime.evaluate", expression=script, **options)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def painted(self):
        self.run("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def centre(self, selector):
        """Scroll to an element, and say where it then is."""
        element = f"$({json.dumps(selector)})"
        self.run(f"{element}.scrollIntoView({{block: 'center'}})")
        box = self.run(f"{element}.getBoundingClientRect().toJSON()")
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def hover(self, selector):
        self.send("Input.dispatchMouseEvent", type="mouseMoved", **self.centre(selector))

    def click(self, selector):
        point = self.centre(selector)
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def tap(self, selector):
        self.send(
            "Input.dispatchTouchEvent", type="touchStart", touchPoints=[self.centre(selector)]
        )
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            self.send(
                "Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=_KEY_CODES[key]
            )

    def until(self, condition):
        """Wait for a JavaScript condition, for at most some seconds."""
        for _ in range(600):
            if self.run(f"Boolean({condition})"):
                return
            self.painted()
        raise AssertionError(f"Never true: {condition}")
