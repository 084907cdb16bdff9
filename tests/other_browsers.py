"""Plays a hand in Firefox or WebKit, and prints what it saw as JSON: `other_browsers.py firefox FOLDER`.

Playwright drives only its own builds of these, so this speaks WebDriver to Debian's. It must be run where
there is no network but loopback, since both browsers call their makers.
"""

import json
import os
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
from serving import until

from fivecard.web.server import Server

WEBKIT_PORT, MARIONETTE_PORT = 4444, 2828


def once_listening(port):
    def listens():
        with suppress(OSError):
            found.append(socket.create_connection(("127.0.0.1", port)))
        return found

    found = []
    until(listens)
    return found[0]


def firefox(folder):
    """Gives a function that sends a WebDriver command, here over Marionette."""
    (profile := folder / "profile").mkdir()
    subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--profile", profile], stdout=sys.stderr)
    stream = once_listening(MARIONETTE_PORT).makefile("rwb")

    def receive():
        return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1), b":")))))

    def send(name, path, body):
        message = json.dumps([0, 1, f"WebDriver:{name}", body]).encode()
        stream.write(b"%d:%s" % (len(message), message))
        stream.flush()
        *_, error, answer = receive()
        assert not error, error
        return answer.get("value")

    receive()
    send("NewSession", "", {})
    return send


def webkit(folder):
    """The same over HTTP. Its display is on a socket that only this network has."""
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1024x900x24"]
    os.environ["DISPLAY"] = f":{int(subprocess.Popen(xvfb, stdout=subprocess.PIPE).stdout.readline())}"
    subprocess.Popen(["WebKitWebDriver", f"--port={WEBKIT_PORT}"], stdout=sys.stderr)
    once_listening(WEBKIT_PORT).close()
    session = f"http://127.0.0.1:{WEBKIT_PORT}/session"

    def send(name, path, body):
        answer = httpx.post(session + path, json=body, trust_env=False, verify=False, timeout=60)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    session += f"/{send('NewSession', '', {'capabilities': {}})['sessionId']}/"
    return send


def play(send, address):
    def run(script):
        return send("ExecuteScript", "execute/sync", {"script": f"return {script}", "args": []})

    def tap(selector):
        """Where a finger would, so that anything which covers it takes the tap."""
        find = f"document.querySelector('body:not(.settling) {selector}')"
        until(lambda: run(f"!!{find} && {find}.getAnimations({{subtree: true}}).length == 0"))
        element = run(find)
        (key,) = element.values()
        send("ElementClick", f"element/{key}/click", {"id": key})

    send("Navigate", "url", {"url": f"{address}settings"})
    tap('[name="animation"][value="off"]')
    until(lambda: run("document.querySelector('.toast').textContent"))
    send("Navigate", "url", {"url": address})
    too_old = run("getComputedStyle(document.body, '::after').content")
    tap('button[name="game"][value="headsup"]')
    until(lambda: run("!!document.querySelector('dialog.sheet')"))
    sideways = run("(sheet => sheet.scrollWidth - sheet.clientWidth)(document.querySelector('dialog.sheet'))")
    tap("dialog.sheet > header button")
    table = run("location.pathname").replace("/table/", "api/tables/")
    frame = f"fetch('{address}{table}').then((answer) => answer.json())"
    while not (last := (before := run(frame))["last"]):
        tap(".table[data-ready] .moves .move-1")
        until(lambda: run(frame) != before)
    until(lambda: run("[...document.images].every((image) => image.complete)"))
    cards = run("[...document.querySelectorAll('.table img[src]')].map((image) => image.naturalWidth > 0)")
    return {"too_old": too_old, "sideways": sideways, "last": last, "pictures": cards}


if __name__ == "__main__":
    assert not Path("/proc/net/route").read_text().splitlines()[1:], "This network leads beyond loopback."
    name, folder = sys.argv[1], Path(sys.argv[2])
    send = {"firefox": firefox, "webkit": webkit}[name](folder)
    with Server(folder / "data", port=0) as server:
        print(json.dumps(play(send, server.address.link())))
