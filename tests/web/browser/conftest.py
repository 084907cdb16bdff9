import shutil
import socket

import pytest
from browsing import PHONE, Tab

HOST = "club.test"
"""Not localhost, which browsers treat as secure even over plain HTTP."""
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]


# Not for the whole session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("The browser tests need Chromium on PATH.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def server(serve):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return serve(port, f"http://{HOST}:{port}/")


@pytest.fixture
def new_tab(browser, server):
    """Opens a new person's phone, or with `beside=tab` another tab of the same browser.

    Only with `first_visit` does Home ask "New to poker?". Other keywords go to Playwright's `new_context`.
    """
    tabs = []

    def new_tab(size=PHONE, *, beside=None, at=server, first_visit=False, **options):
        context = beside.page.context if beside else None
        if not context:
            viewport = dict(zip(("width", "height"), size, strict=True))
            options = {"has_touch": True, "reduced_motion": "reduce", **options}
            context = browser.new_context(viewport=viewport, ignore_https_errors=True, **options)
            if not first_visit:
                context.add_cookies([{"name": "utc_offset", "value": "0", "url": at.address.url}])
        tabs.append(Tab(context.new_page(), at, at.address.url))
        return tabs[-1]

    yield new_tab
    errors = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        tab.page.context.close()
    assert not errors


@pytest.fixture
def tab(new_tab):
    return new_tab()
