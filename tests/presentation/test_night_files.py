import csv
import io
import json
import random
import re
from collections import Counter

import pytest
from nights import calling_move, random_move, stack_the_deck

from fivecard import Hand
from fivecard.presentation.night_files import hand_histories, ledger_csv
from fivecard.session.night import NightTable

PEOPLE = ("ann", "bo", "cy")


def started(**options):
    table = NightTable(NightTable.new("night", options, None).row._replace(id="0", secret="7"))
    for person in PEOPLE:
        table.sit(person)
    table.play("ann", 0, "start")
    return table


def play(table, *moves):
    for move in moves:
        table.play(table.evening.to_move.person, table.version, move)


def test_a_hand_with_a_side_pot_as_trackers_read_it(monkeypatch):
    stack_the_deck(monkeypatch, "Qc Qd 2h 3s 5c", "Ac Ad 2c 3d 4h", "Kc Kd 2d 3h 4s")
    table = started(stack=100)
    play(table, "fold", "fold", "raise 95", "call", "call", "draw", "draw 2 3 4", "draw 4", "bet 10", "call")
    walk, second = hand_histories(table.own_hands("ann"), ["Ann", "Bo", "Cy"]).split("\n\n\n")[:-1]
    assert "Uncalled bet (5) returned to Cy\nCy collected 10 from pot\n" in walk and "Kc" not in walk
    assert re.sub(r"\d{4}/\d\d/\d\d \d\d:\d\d:\d\d", "WHEN", second).splitlines() == [
        "PokerStars Hand #10000000000002:  5 Card Draw No Limit (5/10) - WHEN UTC",
        "Table 'Poker Night 100000000' 6-max (Play Money) Seat #2 is the button",
        "Seat 1: Ann (100 in chips)",
        "Seat 2: Bo (95 in chips)",
        "Seat 3: Cy (105 in chips)",
        "Cy: posts small blind 5",
        "Ann: posts big blind 10",
        "*** DEALING HANDS ***",
        "Dealt to Ann [Qc Qd 2h 3s 5c]",
        "Bo: raises 85 to 95 and is all-in",
        "Cy: calls 90",
        "Ann: calls 85",
        "Cy: stands pat",
        "Ann: discards 3 cards [2h 3s 5c]",
        "Dealt to Ann [Qc Qd] [2s 3c 4c]",
        "Bo: discards 1 card",
        "Cy: bets 10 and is all-in",
        "Ann: calls 5 and is all-in",
        "Uncalled bet (5) returned to Cy",
        "*** SHOW DOWN ***",
        "Cy: shows [Kc Kd 2d 3h 4s] (one pair, kings)",
        "Ann: shows [Qc Qd 2s 3c 4c] (one pair, queens)",
        "Bo: shows [Ac Ad 2c 3d 4d] (one pair, aces)",
        "Bo collected 285 from main pot",
        "Cy collected 10 from side pot",
        "*** SUMMARY ***",
        "Total pot 295 Main pot 285. Side pot 10. | Rake 0",
        "Seat 1: Ann (big blind) showed [Qc Qd 2s 3c 4c] and lost with one pair, queens",
        "Seat 2: Bo (button) showed [Ac Ad 2c 3d 4d] and won (285) with one pair, aces",
        "Seat 3: Cy (small blind) showed [Kc Kd 2d 3h 4s] and won (10) with one pair, kings",
    ]


def test_a_knockout_is_a_tournament_with_levels_and_fixed_limit_is_named_by_its_bets():
    table = started(limit="fixed", double_every=1)
    while len(table.evening.hands) < 5:
        play(table, "fold")
    text = hand_histories(table.own_hands("ann"), PEOPLE)
    assert "Tournament #100000000, Freeroll  5 Card Draw Limit - Level IV (80/160) - " in text


@pytest.mark.parametrize(
    "names",
    [
        ("Ann", "Bo", "Cy"),
        ("As Ks Qs Js Ts", "[Ah Kd 7c 7h 2s]", "Ac"),
        ("[x]", "*** SUMMARY ***", "DJ: folds"),
        ("♠️ Zoë 👩‍👩‍👧", "ace of spades", '"a",b;c'),
    ],
)
def test_eval_reads_back_just_the_hands_that_the_player_saw(run, tmp_path, names):
    table, dice = started(stack=10**6, limit="fixed"), random.Random(1)
    while len(table.evening.hands) < 25:
        view = table.evening.deal.view(None)
        play(table, calling_move(view) if dice.random() < 0.3 else random_move(view, dice))
    expected = Counter()
    for view, _ in table.own_hands("ann").hands():
        # Five discards make a line of five cards, and the summary repeats each hand that was shown.
        own = [view.dealt] * (2 if view.drawn[0] == 5 else 1) + [view.hand] * (view.drawn[0] is not None)
        expected.update([*own, *filter(None, view.shown * 2)])
    (file := tmp_path / "hands.txt").write_text(hand_histories(table.own_hands("ann"), names), "utf-8")
    result = run("eval", "--json", "--file", file)
    assert Counter(Hand.parse(json.loads(line)["cards"]) for line in result.out.splitlines()) == expected
    assert len(result.err.splitlines()) == 1, "It only says how many lines it skipped."


def test_in_the_ledger_a_name_stays_text():
    table = started()
    play(table, "fold", "fold")
    data = ledger_csv(table.evening.players, ["=1+1", 'Zoë, "Z"', "-Cy"])
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["name", "bought", "chips", "net", "place"],
        ["'=1+1", "1000", "1000", "0", ""],
        ['Zoë, "Z"', "1000", "995", "-5", ""],
        ["'-Cy", "1000", "1005", "5", ""],
    ]
