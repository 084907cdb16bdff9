"""A table through double taps, slow links, reloads, second tabs and restarts."""

from playwright.sync_api import expect


def placed(tab):
    return tab.page.locator(".squares .card")


def test_a_double_tap_makes_one_move(tab):
    # The page's clock stands still, so that the second tap comes 400 ms later however slow the machine is.
    tab.page.clock.install(time=0)
    tab.sit("poker", deal="5").page.clock.pause_at(3600)
    card, left = tab.page.locator(".pick").first, tab.page.locator(".dock h2")
    card.dblclick()
    expect(left).to_have_text("1 replacement left")
    tab.page.clock.run_for(400)
    card.click(force=True)
    assert not tab.page.locator(".sending").count()
    assert left.inner_text() == "1 replacement left"
    tab.page.clock.run_for(100)
    card.click()
    expect(left).to_have_text("No replacements left")


def test_a_tap_shows_before_the_server_answers(tab):
    held = []
    tab.sit("squares").page.route("**/play", lambda route: held.append(route))
    with tab.page.expect_request("**/play"):
        tab.button("Cell c3: empty").tap()
    expect(placed(tab)).to_have_count(1)
    expect(tab.button("Cell a1: empty")).to_be_disabled()


def test_a_reload_and_back_keep_a_showdown_on_the_screen(tab):
    tab.sit("headsup", deal="344", opponent="caller").step()
    tab.page.reload()
    expect(tab.page.locator(".pop-up h2")).to_have_text("Showdown")
    tab.open("manifest.json").page.go_back()
    tab.button("Next round").tap()
    expect(tab.page.locator("h1")).to_contain_text("Round 2")


def test_a_second_tab_follows_and_a_hidden_one_catches_up(tab, new_tab):
    tab.sit("squares")
    second = new_tab(beside=tab).open(f"table/{tab.table}").ready()
    tab.step()
    # Well short of the 20 s for which a browser's cache would hold back the same wait from a second tab.
    expect(placed(second)).to_have_count(1, timeout=12_000)

    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    second.page.evaluate(hide, True)
    tab.step().step()
    assert placed(second).count() == 1
    second.page.evaluate(hide, False)
    expect(placed(second)).to_have_count(3)
    second.ready().step()
    expect(placed(tab)).to_have_count(4)


def test_a_move_made_while_the_server_is_down_is_made_when_it_is_back(tab, server, serve):
    tab.sit("squares").step()
    server.stop()
    tab.button("Cell e5: empty").tap()
    expect(tab.page.locator(".toast")).to_contain_text("The connection is lost")
    serve(server.address.port, server.address.url)
    expect(tab.ready().page.locator(".toast")).to_be_empty()
    cells = tab.stored()["frames"][-1]["board"]["cells"]
    assert [place for place, cell in enumerate(cells) if cell["card"]] == [0, 24]
    tab.forgive("net::ERR_")


def test_a_move_whose_answer_is_lost_is_not_made_twice(tab):
    tab.sit("poker", deal="5")
    tab.page.evaluate(
        """() => {
          const send = window.fetch;
          window.fetch = async (address, options) => {
            const response = await send(address, options);
            if (!address.endsWith("/play")) return response;
            window.fetch = send;
            throw new TypeError("Failed to fetch");
          };
        }"""
    )
    tab.page.locator(".pick").first.tap()
    expect(tab.page.locator(".dock h2")).to_have_text("1 replacement left")
    assert len(tab.ready().stored()["frames"][-1]["board"]["discards"]) == 1
    tab.forgive("409")
