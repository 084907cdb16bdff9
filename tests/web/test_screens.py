"""The pages around the table, without a browser."""

import asyncio
import html
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from serving import held_up, ok, open_table, page_move, played_out, refused, routes_of, send_move, until

from fivecard.engine.rules import Seat
from fivecard.games.catalogue import GAMES
from fivecard.presentation.practice import PRACTISED_GAMES, SET_SIZE, PracticeSet
from fivecard.presentation.sections import Plot
from fivecard.web import coaching, players, screens

MARKUP = "<i>\"'&{{7*7}}"


def source(client, path):
    """The HTML of a page, or of its slow part."""
    answer = client.get(path, headers={"Accept": "text/html"})
    assert answer.status_code == 200, answer.text
    return answer.json()["html"] if path.startswith("/api/") else answer.text


def words(client, path):
    return " ".join(html.unescape(re.sub(r"<.*?>", " ", source(client, path), flags=re.DOTALL)).split())


def settings_of(server, client):
    return server.site.players.with_token(client.token).room.settings.current


def test_every_link_leads_to_a_page_and_stays_under_the_prefix(serve, join):
    player = join(serve(url="http://localhost/poker/"), name=MARKUP)
    for game in GAMES:
        played_out(player, game)
    open_table(player)
    waiting, seen = ["/poker/"], {}
    while waiting:
        # One of each kind is enough.
        if (kind := re.sub(r"=.*", "", path := waiting.pop())) in seen:
            continue
        answer = seen[kind] = player.get(path)
        assert answer.status_code == 200, path
        if not answer.headers["content-type"].startswith(("text/html", "application/json")):
            continue
        text = answer.json().get("html", "") if "json" in answer.headers["content-type"] else answer.text
        assert MARKUP not in text, path
        waiting += [
            f"/poker/{slow}" for slow in re.findall(r'class="stack loaded" data-source="(.*?)"', text)
        ]
        for attribute, link in re.findall(r'(href|src|action)="(.*?)"', html.unescape(text)):
            link = path.partition("?")[0] + link if link.startswith("?") else link.partition("#")[0]
            assert link.startswith("/poker/"), path
            if attribute != "action" and "/art/cards/" not in link:
                waiting.append(link)
    assert {"/poker/history/4/retry?at", "/poker/api/habits/draw", "/poker/account/download"} <= set(seen)


def test_a_name_is_shown_as_it_was_typed(new_player, owner):
    player = new_player(name=MARKUP)
    for client, path in ((player, "/account"), (owner, "/players")):
        assert MARKUP in words(client, path) and "<i>" not in source(client, path)


def test_what_a_request_said_comes_back_as_text(player):
    chart = player.get(f"/table/{open_table(player)['id']}/chart", params={"player": MARKUP})
    form = player.post("/new/draw", data={"hands": MARKUP, "deal": MARKUP}, headers={"Accept": "text/html"})
    for page in (chart.text, form.text):
        assert "{{7*7}}" in page and "<i>" not in page


def test_another_players_games_do_not_exist(server, player, new_player, visitor):
    table, stranger = played_out(player, "headsup"), new_player()
    paths = [*routes_of(server, "/table/{id}"), *routes_of(server, "/history/{number}")]
    # Withdrawing an invite that is not there leads Home, whoever asks.
    paths.remove(("POST", "/table/{id}/withdraw"))
    assert len(paths) > 10
    for method, pattern in paths:
        path = pattern.format(id=table, number=1) + "?at=0"
        refused(stranger.request(method, path, json={"at": 0}), 404)
        refused(visitor.request(method, path, json={"at": 0}), 401)
        assert method == "POST" or player.get(path).status_code < 400, path
    assert "No games are on record yet." in words(stranger, "/history")
    assert "token" not in visitor.get(f"/table/{table}", headers={"Accept": "text/html"}).text


def test_a_refused_form_leaves_no_player_behind(server, visitor):
    settings = {"felt": "pink", "back": "navy", "animation": "off"}
    assert visitor.post("/settings", data=settings).status_code == 422
    assert visitor.post("/new/draw", data={"hands": "none"}).status_code == 422
    refused(visitor.post("/api/practice/draw", json={"habit": "sulking"}), 422)
    refused(visitor.post("/api/practice/squares", json={}), 422)
    assert not visitor.cookies and [row.id for row in server.site.players.database.players()] == ["owner"]


def test_the_form_of_options_names_a_fault_and_remembers_what_was_chosen(player):
    typed = {"opponent": "folder", "balance": "1,000", "ante": "lots", "doubling": "0"}
    typed = {option.name: "4" for option in GAMES["headsup"].options} | typed
    assert re.search("ante.*lots", refused(player.post("/new/headsup", data=typed), 422), re.IGNORECASE)
    table = player.post("/new/headsup", data=typed | {"ante": " 20 "}).headers["location"]
    assert ok(player.get(f"/api/tables/{table.rpartition('/')[2]}"))["spot"]["ante"] == 20
    assert 'name="balance" value="1000"' in source(player, "/new/headsup")


def test_a_win_shows_on_home_and_the_ladder(player):
    assert "There are 6 opponents to beat." in words(player, "/ladder/headsup")
    frame = {"outcome": None}
    while frame["outcome"] != "won":
        frame = open_table(player, opponent="folder", options=dict(GAMES["headsup"].first_preset))
        while not frame["outcome"]:
            facing = frame["spot"]["to_call"]
            frame = ok(send_move(player, frame, 0 if facing else min(20, frame["spot"]["max_wager"])))
    assert "Best win: the Folder" in words(player, "/")
    assert re.search(r"The Folder Beaten .* The Bluffer Next", words(player, "/ladder/headsup"))


def test_the_shark_can_be_made_to_forget(player):
    played_out(player, "headsup", opponent="shark")
    assert "make it forget you" in words(player, "/ladder/headsup")
    assert player.post("/ladder/headsup/forget", data={"opponent": "shark"}).status_code == 303
    assert "make it forget you" not in words(player, "/ladder/headsup")


def test_the_calendar_and_the_history_are_in_the_visitors_own_time(player):
    for minutes in (-720, 840):
        player.cookies["utc_offset"] = str(minutes)
        before = datetime.now(UTC) + timedelta(minutes=minutes)
        played_out(player, "poker", today=True)
        calendar, history = source(player, "/calendar/poker"), words(player, "/history")
        times = (before, datetime.now(UTC) + timedelta(minutes=minutes))
        assert any(f'"{now.day} {now:%B}: played"' in calendar for now in times)
        assert any(f"{now.day} {now:%B %Y} Poker (daily) {now:%H}:" in history for now in times)


def test_the_history_is_paged_and_an_unfinished_game_can_be_played_on(player, monkeypatch):
    monkeypatch.setattr(screens, "_GAMES_A_PAGE", 2)
    frame = ok(send_move(player, open_table(player, "draw")))
    for _ in range(2):
        played_out(player, "poker")
    first, second = (words(player, f"/history?page={page}") for page in (1, 2))
    assert first.count("Poker") == 2 and "Older" in first and "Draw" not in first
    assert "Deal: hidden" in second and "Play on" in second and "Older" not in second
    assert player.post("/history/1/play").headers["location"] == f"/table/{frame['id']}"


def test_stepping_through_a_game_shows_no_hidden_card_and_keeps_each_tabs_place(owner, open_room):
    frame = ok(send_move(owner, open_table(owner, "draw", deal="7", opponent="caller")))
    end = owner.get("/api/history/1?go=last")
    assert end.json()["at_end"] and all(f'"{card}"' in end.text for card in frame["hand"])
    assert not any(f'"{card}"' in end.text for card in open_room().find(frame["id"]).view(Seat.COMPUTER).hand)
    assert (
        end.json()["moves_made"] > 1 and ok(owner.get("/api/history/1?go=previous&at=1"))["moves_made"] == 0
    )


def test_the_statistics_open_on_the_latest_game(player):
    played_out(player, "draw", opponent="caller")
    played_out(player, "headsup", opponent="folder")
    ok(player.post("/api/play", json={"game": "poker"}))
    page = source(player, "/statistics")
    assert "selected>Heads-Up against the Folder" in page and "Poker" not in page + words(player, "/history")
    assert "selected>Five-Card Draw against the Caller" in source(player, "/statistics?pairing=draw+caller")
    assert "Unassisted: from" in source(player, "/api/accuracy?pairing=headsup+folder")
    assert "Unassisted: from" in source(player, "/statistics")


def test_the_history_has_old_accuracies_graded_again_in_the_background(owner, home, open_room):
    played_out(owner, "poker")
    open_room().database.change("UPDATE games SET accuracy = 0.123, grading = 1")
    assert "Accuracy" not in words(owner, "/history")
    until(lambda: "Accuracy" in words(owner, "/history"))
    assert "12%" not in words(owner, "/history")


def test_settings_are_kept_and_reach_every_page(server, player):
    chosen = {"felt": "blue", "back": "navy", "animation": "fast", "four_colour": "true"}
    assert player.post("/settings", data=chosen).status_code == 303
    kept = settings_of(server, player)
    assert (kept.animation, kept.four_colour, kept.remarks) == ("fast", True, True)
    home = source(player, "/")
    assert 'data-felt="blue"' in home and "backs/navy.webp" in home and "four-colour/Kc.webp" in home


def test_a_look_that_is_unknown_gives_way_to_the_default(owner, home):
    (home / "settings.json").write_text('{"felt": "tartan", "back": "tartan", "four_colour": true}')
    page = source(owner, "/")
    assert "tartan" not in page and "backs/crimson.webp" in page and "data-four-colour" in page


@pytest.mark.parametrize("game", GAMES)
def test_a_review_agrees_with_the_public_one_and_its_best_plays_pass_try_again(player, game):
    routes = f"/api/tables/{played_out(player, game, deal='1')}"
    public, page = ok(player.get(f"{routes}/review")), source(player, f"{routes}/review-page")
    assert f"<dd>{public['accuracy']:.0%}</dd>" in page
    assert page.count('<details name="decision"') == len(public["decisions"])
    assert words(player, f"{routes}/review-page") == words(player, "/api/history/1/review-page")
    version = ok(player.get(f"{routes}/frames"))["version"]
    at, worst = max(enumerate(public["decisions"]), key=lambda each: each[1]["loss"])
    assert ok(player.get(f"{routes}/retry?at={at}"))["prompt"].endswith("Try again.")
    wrong, right = (
        ok(player.post(f"{routes}/retry", json={"at": at, "move": worst[play]}))
        for play in ("played", "best")
    )
    assert (wrong["right"], wrong["hint"], right["right"]) == (False, None, True)
    refused(player.post(f"{routes}/retry", json={"at": at, "move": "nonsense"}), 422)
    refused(player.get(f"{routes}/retry?at={len(public['decisions'])}"), 404)
    assert ok(player.get(f"{routes}/frames"))["version"] == version


def test_a_long_review_is_paged_and_opens_where_try_again_left_it(player, monkeypatch):
    monkeypatch.setattr(coaching, "_ROWS_A_PAGE", 10)
    page = source(player, f"/api/tables/{played_out(player, 'squares')}/review-page?at=12")
    assert page.count('<details name="decision"') == 10 and "?start=0" in page and "?start=20" in page
    assert re.search(r"open data-shown.*?Move (\d+)", page, re.DOTALL)[1] == "13"


def test_the_chart_leads_back_to_a_table_with_nothing_to_decide(player):
    table = played_out(player, "headsup")
    assert player.get(f"/table/{table}/chart").headers["location"] == f"/table/{table}"


@pytest.mark.parametrize("game", PRACTISED_GAMES)
def test_a_set_of_practice_ends_with_its_summary(visitor, game):
    solved = 0
    for number in range(1, SET_SIZE + 1):
        asked = ok(visitor.post(f"/api/practice/{game}", json={"habit": "mixed"}))
        assert asked == ok(visitor.post(f"/api/practice/{game}", json={"habit": "mixed"}))
        sent = {"set": asked["set"], "number": number, "move": page_move({"frames": [asked["frame"]]})}
        answer, again = (ok(visitor.post(f"/api/practice/{game}/answer", json=sent)) for _ in range(2))
        assert answer == again
        solved += answer["mark"] == "right"
    assert f"You solved {solved} of {SET_SIZE}." in words(visitor, f"/practice/{game}?set={asked['set']}")
    assert answer["rating"].partition(" (")[0] in words(visitor, f"/practice/{game}")


def test_an_answer_lands_on_its_own_set_whatever_another_tab_has_begun(player):
    sets = [
        ok(player.post("/api/practice/headsup", json={"habit": each}))["set"] for each in ("calling", None)
    ]
    ok(player.post("/api/practice/headsup/answer", json={"set": sets[0], "number": 1, "move": 0}))
    assert [ok(player.post("/api/practice/headsup", json={"set": each}))["number"] for each in sets] == [2, 1]
    refused(player.post("/api/practice/headsup/answer", json={"set": 99, "number": 1, "move": 0}), 404)


def test_habits_lead_to_practice(player):
    for deal in "12":
        played_out(player, "headsup", deal=deal, opponent="classic", options={"balance": 500, "ante": 10})
    link = re.search(r'href="(/practice/headsup\?habit=(.*?))"', source(player, "/api/habits/headsup"))
    assert source(player, link[1]) and ok(player.post("/api/practice/headsup", json={"habit": link[2]}))


def test_the_coachs_slow_pages_wait_their_turn_while_moves_and_practice_go_on(server, player, tmp_path):
    table, frame = played_out(player, "draw"), open_table(player)
    job = server.site.players.with_token(player.token).run_slow(held_up, flag := tmp_path / "flag")
    running = asyncio.run_coroutine_threadsafe(job, server._loop)
    until(flag.exists)
    for path in (f"tables/{table}/review-page", f"tables/{table}/retry?at=0", "habits/draw", "accuracy"):
        refused(player.get(f"/api/{path}"), 429)
    refused(player.post(f"/api/tables/{frame['id']}/chart", json={"version": frame["version"]}), 429)
    assert ok(send_move(player, frame)) and ok(player.post("/api/practice/draw", json={}))["frame"]
    flag.unlink()
    running.result()


def test_a_class_that_practises_together_holds_up_no_move(server, player, new_player, monkeypatch):
    frame, students = open_table(player), [new_player() for _ in range(players._THREADS)]
    posing, go_on = [], threading.Event()
    monkeypatch.setattr(PracticeSet, "ask", lambda spots: posing.append(spots) or (go_on.wait() and None))
    with ThreadPoolExecutor(len(students)) as threads:
        try:
            for student in students:
                threads.submit(student.post, "/api/practice/poker", json={"habit": "pairs"})
            until(lambda: posing and len(server.site.players.in_use) > len(students))
            assert ok(send_move(player, frame)) and len(posing) == 1
        finally:
            go_on.set()


@pytest.mark.parametrize("values", [[0], [5, 5], [-1, 0.4], [3, 10**12], [-(10**9), 7], list(range(5000))])
def test_a_graph_keeps_its_line_within_a_few_labels(values):
    drawing = Plot("", "", {"line": [*enumerate(values)]}, in_view=()).drawing
    assert 2 <= len(drawing.levels) <= 7 and len(drawing.lines["line"]) <= 301
    assert all(0 <= place <= 1 for point in drawing.lines["line"] for place in point)
