import contextlib
import itertools
import tracemalloc
from itertools import chain, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fivecard.cli.hand_files import blocks_of_lines
from fivecard.cli.hand_files.layouts import ONE_HAND
from fivecard.cli.hand_files.rows import Rows
from fivecard.errors import FileError

HANDS = ["As Ks Qs Js Ts", "7h 7s 2h 2s Ac"]


def hands_in(chunks, tell=lambda note: None):
    return iter(Rows(blocks_of_lines(iter(chunks)), "hands.csv", ONE_HAND, tell))


def read(data, tell=lambda note: None):
    return [str(hand) for hand in hands_in([data.encode() if isinstance(data, str) else data], tell)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        *((encoding, mark) for encoding in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", "\ufeff")),
        *(("utf-32-le", "\ufeff"), ("utf-32-be", "\ufeff")),
    ],
)
def test_encodings_and_line_endings_even_a_byte_at_a_time(encoding, mark, ending):
    text = mark + ending.join(["A♠ K♠ Q♠ J♠ 🂪", "", HANDS[1]])
    assert read(text.encode(encoding)) == HANDS
    data = f"{text}{ending}oops".encode(encoding)
    trickle = [data[:4], *(bytes([byte]) for byte in data[4:])]
    with pytest.raises(FileError, match=r"hands\.csv, line 4: 'oops'"):
        list(hands_in(trickle))


@pytest.mark.parametrize(
    "data",
    [
        "As,Ks,Qs,Js,Ts\n7h,7s,2h,2s,Ac",
        "sep=;\nAs;Ks;Qs;Js;Ts;\n;;;;;\n7h; 7s; 2h; 2s; Ac;\n",
        '"As"\t"Ks"\t"Qs"\t"Js"\t"Ts"\n""\t""\n \n"7h, 7s, 2h, 2s, Ac"\n\n',
        ",Cards,,,\nAs,Ks,Qs,Js,Ts\n7h,7s,2h,2s,Ac\n",
        "Cards,52\nDate,today\nAs Ks Qs Js Ts\n7h 7s 2h 2s Ac\n",
        "Cards\nhand\nAs Ks Qs Js Ts\n7h 7s 2h 2s Ac\n",
        'id;Hand;note\n1;As Ks Qs Js Ts;"wanted 2c; got lucky"\n2;7h 7s 2h 2s Ac\n',
        'hand,note\r\nAs Ks Qs Js Ts,"a ""royal"",\r\n\r\n2c 3c 4c 5c 7d"\r\n"7h 7s 2h\n2s Ac",ok\r\n',
        'hand,note\nAs Ks Qs Js Ts,a 5" stack\n7h 7s 2h 2s Ac,"nice" hand\n',
        ",Card 1,Card 2,Card 3,Card 4,Card 5\n0,As,Ks,Qs,Js,Ts\n1,7h,7s,2h,2s,Ac\n",
        "Hand,Card 1,Card 2,Card 3,Card 4,Card 5\n1,As,Ks,Qs,Js,Ts\n2,7h,7s,2h,2s,Ac\n",
        "Hand,Cards\n1,As Ks Qs Js Ts\n2,7h 7s 2h 2s Ac\n",
        ",0,1,2,3,4\n0,As,Ks,Qs,Js,Ts\n1,7h,7s,2h,2s,Ac\n",
        "Unnamed: 0,0,1,2,3,4,pot\n0,As,Ks,Qs,Js,Ts,5\n1,7h,7s,2h,2s,Ac,6\n",
        ",0\n0,As Ks Qs Js Ts\n1,7h 7s 2h 2s Ac\n",
        "Errors,0\nAs,Ks,Qs,Js,Ts\n7h,7s,2h,2s,Ac\n",
        "| id | hand |\n|---|---|\n| 1 | As Ks Qs Js Ts |\n| 2 | 7h 7s 2h 2s Ac |\n",
        "Spade A, Spade K, Spade Q, Spade J, Spade 10\nH7 S7 H2 S2 CA\n",
        "Hand 1: As Ks Qs Js Ts\nAl: 7h 7s 2h 2s Ac\n",
        "[('Ace', 'Spades'), ('King', 'Spades'), ('Queen', 'Spades'), ('Jack', 'Spades'), (10, 'Spades')]\n"
        "[['7', 'h'], ['7', 's'], ['2', 'h'], ['2', 's'], ['A', 'c']]\n",
        "Mains jouées\r\nAs\xa0Ks Qs Js Ts\r\n7h 7s 2h 2s Ac\r\n".encode("cp1252"),
    ],
)
def test_rows_as_spreadsheets_save_them(data):
    assert read(data) == HANDS


@pytest.mark.parametrize(
    "title",
    [
        *("hand", "Poker hands", "Hands as dealt, as of May", "Ad hoc tasks", "Ace of Spades club night"),
        *("# my hands", "♠ Poker ♥", "Top 10", "Q1 2026", "Three of a kind", "扑克牌", "```csv", "====="),
        *("Exported,25/12/26,10:30", "2026-12-25", "Rows: 2", "As dealt", "Poker hands 1 to 5", "2026"),
        *("c1,c2,c3,c4,c5", "C5;C4;C3;C2;C1", "0,1,2,3,4", "1\t2\t3\t4\t5", "A,B,C,D,E", "V1 V2 V3 V4 V5"),
        *("Card 1,Card 2,Card 3,Card 4,Card 5", "1st,2nd,3rd,4th,5th", "one,two,three,four,five"),
        *("Run 1 of 2 on day 3", "Cool cats", "First card,Second card,Third card,Fourth card,Fifth card"),
        *("Karte 1;Karte 2;Karte 3;Karte 4;Karte 5", "Clubs, diamonds, hearts and spades"),
    ],
)
def test_a_title_is_skipped_above_the_hands_but_not_among_them(title):
    notes = []
    assert read(f"{title}\n\n{HANDS[0]}", notes.append) == HANDS[:1]
    assert [note.startswith("note: hands.csv, line 1: skipped") for note in notes] == [True]
    with pytest.raises(FileError, match="line 2"):
        read(f"{HANDS[0]}\n{title}\n{HANDS[1]}")


@pytest.mark.parametrize(
    "row",
    [
        *("As Ks Qs Js", "As Ks Qs Js Ts 9s", "As As Qs Js Ts", "As Ks Qs Js Tx", "As,Ks,,Js,Ts"),
        *("Ax Kx Qx Jx Tx", "A K Q J 10", "2 3 4 5 7", "51,47,43,39,35", "1s 1h 11d 12c 13s", "2-3-4-5-7"),
        *("AsKsQsJsXx", "XxAsKsQsJs", "♠1 ♠K ♠Q ♠J ♠10", "s2 s3 s4 s5 s1", "A? K? Q? J? 10?", "🂡🂮🂭🂬🂫"),
        *("Ａｓ Ｋｓ Ｑｓ Ｊｓ Ｔｓ", "Zz Yy Xx Ww Vv", "As Ks foo bar baz"),
        *("Spade 1, Spade 2, Spade 3, Spade 4, Spade 5", "S1 S2 S3 S4 S5", "C1,C5,C7,C8,C9"),
        *("S1 H13 D12 C11 S10", "1,10,1,11,1,13,1,12,1,1,9", "51,47,NaN,39,35", "As Ks Qs Js Ts 9x"),
        *("hand,As Ks Qs Js Tx", "Dealt to Hero [As Ks Qs Js]", "Black: As Ks Qs Js"),
    ],
)
def test_a_mistyped_first_hand_is_never_taken_for_a_title(row):
    with pytest.raises(FileError, match=r"^hands\.csv, line 2: "):
        read(f"Friday night\n{row}\n{HANDS[0]}")


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        *(
            (totals, "totals")
            for totals in ("Total,2,350", "TOTAL: 2 hands", "Grand total,,", ",Sum,350", ",,350")
        ),
        ("id,hand,pot", "repeated header"),
    ],
)
def test_totals_and_a_repeated_header_are_skipped_with_a_note(row, kind):
    notes = []
    assert read(f"id,hand,pot\n1,{HANDS[0]},5\n{row}\n2,{HANDS[1]},6", notes.append) == HANDS
    assert notes[1:] == [f"note: hands.csv, line 3: skipped the {kind} {row!r}."]


@pytest.mark.parametrize("row", ["Total,As", "Total Ax Kx Qx Jx Tx", "Summer"])
def test_a_row_that_may_be_a_hand_is_not_taken_for_totals(row):
    with pytest.raises(FileError, match="line 2"):
        read(f"{HANDS[0]}\n{row}")


HISTORIES = {
    "brackets": """Room Hand #4417:  5 Card Draw Limit ($1/$2) - 2026/03/04 20:15:00 [2026/03/04 14:15:00 ET]
Table 'Ad As II' 6-max Seat #2 is the button
Seat 1: DJ ($40 in chips)
*** DEALING HANDS ***
Dealt to DJ [As Ks Qs Js Ts]
Ann: discards 2 cards [9c 3d]
Dealt to Ann [7h 7s Ac] [2h 2s]

Total pot $9 | Rake $0""",
    "commas": """#Game No : 4417
***** Hand History for Game 4417 *****
Seat 1: Zoë ( $40 USD )
Zoë posts big blind [$2 USD].
Zoë shows [ As, Ks, Qs, Js, Ts ]a royal flush.
Ann doesn't show [ 7h, 7s, Ac, 2h, 2s ]two pairs, Sevens and Twos.
Zoë wins $9 USD
\0""",
    "xml": """<game gamecode="4417">
<action no="1" player="Ann" type="2" sum="2" cards="[cards]"/>
<cards type="Pocket" player="Bob">X X X X X</cards>
<cards type="Pocket" player="DJ">SA SK SQ SJ S10</cards>
<cards type="SHOWN" cards="7h,7s,Ac,2h,2s" player="2"/>
<cards type="Discard" player="Ann">C9 D3</cards>
</round>
</game>""",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("kind", HISTORIES)
def test_a_history_gives_the_lines_that_show_five_cards_and_a_count_of_the_rest(kind, encoding):
    notes = []
    hands = read("\n".join(3 * [HISTORIES[kind]]).encode(encoding), notes.append)
    assert hands == 3 * [HANDS[0], "7h 7s Ac 2h 2s"]
    assert notes == ["note: hands.csv: skipped 18 lines with no hand of five cards."]


@pytest.mark.parametrize(
    "line", ["Al has [{}]", "Seat 3: Bo [{}]", "Dealing to Bo: [{}]", "Bo shows: {}", "AhKd: shows [{}]"]
)
def test_any_words_before_a_hand_below_a_heading_make_a_history(line):
    notes = []
    assert read(f"Game 1\n{line.format(HANDS[0])}\nBo wins\n{line.format(HANDS[1])}", notes.append) == HANDS
    assert notes == ["note: hands.csv: skipped 2 lines with no hand of five cards."]


@pytest.mark.parametrize("cards", ["As Ks Qs Js Tx", "As As Qs Js Ts", "As Ks Qs Js", "As Ks Qs Js Ts 9s"])
@pytest.mark.parametrize("line", ["Ann shows [{}]", "<cards>{}</cards>"])
def test_what_is_nearly_a_hand_in_a_history_is_named_wherever_it_stands(line, cards):
    notes, bad, good = [], line.format(cards), line.format(HANDS[0])
    assert read(f"{bad}\n{good}\nAnn wins\n{bad}", notes.append) == HANDS[:1]
    assert [note.split(": ")[1] for note in notes[:2]] == [f"skipped hands.csv, line {n}" for n in (1, 4)]
    assert "skipped 3 lines" in notes[2]


@pytest.mark.parametrize("first", ["Black: As Ks Qs Js Ts", '{"cards": ["As", "Ks", "Qs", "Js", "Ts"]}'])
def test_a_label_does_not_make_a_history_of_a_list(first):
    with pytest.raises(FileError, match="line 2"):
        read(f"{first}\nWhite: 2c 3c")


def test_a_row_of_bytes_that_are_not_text_is_named():
    notes = []
    assert read("\n\xa0\n".join(HANDS).encode("cp1252"), notes.append) == HANDS
    assert notes == ["note: hands.csv, line 2: skipped a row that is not UTF-8."]


def test_a_row_in_another_language_is_refused_or_named():
    row, notes = "Pik 10, Pik Bube, Pik Dame, Pik König, Pik Ass", []
    assert read(f"{row}\n{HANDS[0]}", notes.append) == HANDS[:1]
    assert notes == [f"note: hands.csv, line 1: skipped the title {row!r}."]
    with pytest.raises(FileError, match="line 1: 'Pik' is not a card"):
        read(f"{row}\n{row}")


@pytest.mark.parametrize("hand", ["As Ks Qs Js Ts", "ah,ad,as,ac,2h", "AsKsQsJsTs", "asadahackd"])
def test_no_single_slip_makes_a_title_of_a_hand(hand):
    titles = []
    for place, typed, dropped in itertools.product(range(len(hand) + 1), ["", *"xo1?é "], (0, 1)):
        row = hand[:place] + typed + hand[place + dropped :]
        with contextlib.suppress(FileError):
            titles += [row] if len(read(f"{row}\n{HANDS[0]}")) != 2 else []
    assert titles == []


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (f"hand\nunknown\n{HANDS[0]}", "line 2: 'unknown'"),
        (f"id,hand\n1,\n2,{HANDS[0]}", "line 2: .* none"),
        ("c1,c2,c3,c4,c5,note\nAs,Ks,Qs,Js,Ts,9s,ok", "line 2"),
        ("c1,c2,c3,c4,c5\nAs,Ks,Qs,Js,Ts,9s", "line 2: .* has 6"),
        (f'hand,note\n{HANDS[0]},"two\nlines"\nAs,short', "line 4: .* has 1"),
        (f'hand,note\n{HANDS[0]},"oops\n{HANDS[1]},fine', "line 2: .* quote"),
        (f'hand,note\n{HANDS[0]},"oops\n{HANDS[1]},"fine"', "line 2: .* quote"),
        (f"1,{HANDS[0]},nice", "line 1: '1' is not a card.* needs a header"),
        (f"Black: {HANDS[0]}  White: {HANDS[1]}", "has 10.* use fivecard compare"),
        ("As,Ks,Qs,Js,Js", "different cards.$"),
        ("id,hand\n", "only a header in hands.csv"),
        ("Dear diary", "no hands.*line 1: 'Dear'"),
        ("words\n" * 2000 + HANDS[0], "no hands in 2,000 lines.*line 1: 'words'"),
        (b"PK\3\4\x14\0\6\0\x08\0", "not text"),
        (b"As Ks Qs Js T\xe2\x99", "line 1: .*unreadable character"),
        (HANDS[0].encode("utf-16")[:-1], "line 1"),
    ],
    ids=range(16),
)
def test_a_bad_file_is_refused_with_the_cause(data, message):
    with pytest.raises(FileError, match=message):
        read(data)


@pytest.mark.parametrize("data", ["", "\ufeff", "\n,,,,\n"])
def test_an_empty_file_has_no_hands(data):
    assert read(data) == []


def test_a_line_may_be_64_kb_and_no_more():
    assert read(HANDS[0].ljust(65_536) + "\r\n") == HANDS[:1]
    with pytest.raises(FileError, match=r"line 2: .*64 KB"):
        read(f"\n{HANDS[0].ljust(65_537)}\n")


def test_an_endless_line_is_refused():
    with pytest.raises(FileError, match=r"line 1: .*64 KB"):
        list(hands_in(repeat(b"As" * 1000)))


def test_an_endless_cell_is_refused():
    with pytest.raises(FileError, match=r"line 2: .*64 KB"):
        list(hands_in(chain([b'hand,note\n"'], repeat(b"\n" * 1000))))


def test_a_hand_is_given_before_more_is_read():
    never = (pytest.fail("Read too far.") for _ in range(1))
    assert str(next(hands_in(chain([b"As Ks Qs Js Ts\n"], never)))) == HANDS[0]


def test_memory_does_not_grow_with_the_file():
    def peak(chunks):
        tracemalloc.start()
        assert sum(1 for _ in hands_in(repeat(b"As Ks Qs Js Ts\n" * 100, chunks))) == 100 * chunks
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(200) < peak(5) + 20_000


PIECES = [
    b"As",
    b" Kd",
    b",",
    b'"',
    b"\n",
    b"\r",
    b"\0",
    b"\xff\xfe",
    b"id,hand\n",
    b"Ann shows ",
    b"As Ks Qs Js Ts\n",
]


@given(st.lists(st.sampled_from(PIECES) | st.binary() | st.text().map(str.encode)).map(b"".join))
def test_arbitrary_bytes_raise_only_our_own_error(data):
    with contextlib.suppress(FileError):
        assert all(len(hand) == 14 for hand in read(data))


PHH = """variant = 'N2L1D'
antes = [0, 0]
actions = ['d dh p1 AsAh7c4d2s', 'd dh p2 ??????????', 'p1 sd 7c4d', 'd dh p1 9c9d', 'p1 sm AsAh2s9c9d # won']
"""
HOLDEM = """PokerStars Hand #1: Hold'em No Limit (5/10)
*** HOLE CARDS ***
Dealt to Ann [Ah Kd]
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [Js]
*** RIVER *** [2c 7d 9h Js] [3s]
Ann: shows [Ah Kd] (high card Ace)
Board [2c 7d 9h Js 3s]
"""


@pytest.mark.parametrize(
    ("text", "times"),
    [
        (PHH, 1),
        (PHH.splitlines()[-1], 1),
        (PHH.replace("', ", "',\r\n  "), 1),
        (f"[1]\n{PHH}\n[2]\n{PHH}", 2),
    ],
)
def test_a_phh_file_gives_the_hands_that_were_dealt_and_shown(run, text, times):
    done = run("eval", "--file", "-", stdin=text)
    hands = [line[:14] for line in done.out.splitlines()]
    assert (hands, done.code, done.err) == (["As Ah 7c 4d 2s", "As Ah 2s 9c 9d"] * times, 0, "")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (HOLDEM, "no hand of five cards"),
        (HOLDEM.replace("Dealt to Ann [Ah Kd]\n", ""), "no hand of five cards"),
        (HOLDEM.partition("*** FLOP")[0], "no hand of five cards"),
        ("Hand 1\nRiver: 2♣, 7♦, 9♥, J♠ [3♠]\nCommunity cards: 2c 7d 9h Js 3s", "no hand of five cards"),
        ("variant = 'NT'\nactions = ['d dh p1 AsAh', 'd db 2c7d9hJs3s']", "no hand of five cards"),
        (PHH.replace("won']", "won'"), "PHH history from line 1"),
        (PHH.replace("7c4d2s", "7c4dAs"), "is repeated"),
    ],
)
def test_a_history_with_no_sound_hand_of_five_cards_is_an_error(run, text, complaint):
    done = run("eval", "--file", "-", stdin=text)
    assert (done.out, done.code) == ("", 2) and complaint in done.err


def test_only_the_hands_of_a_mixed_history_are_read_whatever_the_players_are_called(run):
    done = run("eval", "--file", "-", stdin=f"{HOLDEM}\nRiver: shows [As Ah 7c 4d 2s]\n{HOLDEM}")
    assert [line[:14] for line in done.out.splitlines()] == ["As Ah 7c 4d 2s"]
