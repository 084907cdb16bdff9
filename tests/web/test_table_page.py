"""The table's page and its small routes, without a browser."""

import html
import json
import re
from urllib.parse import urljoin

from fivecard.web.visits import STATIC


def open_table(client, game):
    return client.post("/play", data={"game": game}, follow_redirects=True)


def test_the_page_holds_its_first_frames_and_no_hidden_card(visitor):
    page = open_table(visitor, "headsup")
    answer = json.loads(html.unescape(re.search("data-opening='([^']*)'", page.text)[1]))["answer"]
    assert page.url.path == f"/table/{answer['id']}"
    board = answer["frames"][-1]["board"]
    assert all(slot["card"] for slot in board["near"]["cards"])
    assert not any(slot["card"] for slot in board["far"]["cards"])


def test_the_page_names_every_module_that_it_imports(visitor):
    """One that it did not would cost a slow link another round trip before the cards are dealt."""
    named = set(re.findall(r'/(js/[\w/]+\.js)"', open_table(visitor, "poker").text))
    imported = {
        urljoin(module, path)
        for module in named
        for path in re.findall(r'from "(.+)";', (STATIC / module).read_text(encoding="utf-8"))
    }
    assert named == imported | {"js/table/start.js", "js/glossary.js"}


def test_the_manifest_works_under_a_prefix(serve, connect):
    visitor = connect(serve(url="http://localhost/poker/"))
    manifest = visitor.get("/poker/manifest.json").json()
    assert manifest["start_url"] == manifest["scope"] == "/poker/"
    for icon in manifest["icons"]:
        assert icon["src"].startswith("/poker/")
        assert visitor.get(icon["src"]).headers["content-type"] == "image/png"
