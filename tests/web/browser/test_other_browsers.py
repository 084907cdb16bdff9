"""Browsers other than today's Chromium."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fivecard.web.visits import STATIC

PLAYER = Path(__file__).parents[2] / "other_browsers.py"
# A network with only loopback, and processes that all end with the first.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]


@pytest.mark.parametrize(("name", "program"), [("firefox", "firefox-esr"), ("webkit", "WebKitWebDriver")])
def test_a_hand_is_played(name, program, tmp_path):
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
    if not all(shutil.which(each, path=path) for each in (program, "unshare", "ip", "Xvfb")):
        pytest.skip(f"{program}, unshare, ip or Xvfb is not installed")
    own = {"PATH": path, "HOME": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    command = ["sh", "-c", 'ip link set lo up && exec "$@"', "-", sys.executable, PLAYER, name, tmp_path]
    done = subprocess.run([*ISOLATED, *command], env=own, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert seen["last"]["round"] == 1 and len(seen["pictures"]) >= 5 and all(seen["pictures"])
    assert (seen["too_old"], seen["sideways"]) == ("none", 0)


@pytest.mark.parametrize(("feature", "unknown"), [(":has(", ":unknown("), ("& body", "$ body")])
def test_a_browser_without_has_or_nesting_is_told_that_it_is_too_old(tab, feature, unknown):
    warning = "getComputedStyle(document.body, '::after').content"
    assert tab.open().page.evaluate(warning) == "none"
    styles = (STATIC / "css" / "base.css").read_text(encoding="utf-8").replace(feature, unknown)
    tab.page.route("**/base.css", lambda route: route.fulfill(body=styles, content_type="text/css"))
    assert "iOS 16.5, Chrome 112 or Firefox 121" in tab.open().page.evaluate(warning)


def test_an_iphones_home_screen_app_is_sent_to_safari_for_a_download(tab):
    tab.api("api/play", {"game": "poker"})
    tab.page.add_init_script("navigator.standalone = true")
    tab.open("account").page.get_by_role("link", name="Download").click()
    tab.button("Get the link").click()
    assert "/join/" in tab.page.get_by_label("The link", exact=True).input_value()


def test_a_pages_first_sound_is_played_with_no_tap_on_that_page(tab):
    tab.open().page.get_by_role("link", name="Settings").click()
    tab.page.wait_for_url("**/settings")
    assert tab.page.evaluate(
        """async () => {
          const { playCues } = await import(new URL("sound.js", document.querySelector("script").src));
          // However slow this machine is, the sound is not too late to play.
          performance.now = () => 0;
          return new Promise((played) => {
            AudioBufferSourceNode.prototype.start = function () { played(this.buffer.duration > 0); };
            playCues([{ seconds: 0, sound: "pot_won" }]);
            setTimeout(played, 30000, false);
          });
        }"""
    )
