import pytest

from fivecard.errors import OptionError
from fivecard.games.catalogue import GAMES
from fivecard.presentation.glossary import TERMS, look_up, split_at_terms


def marked(text):
    pieces = split_at_terms(text)
    assert "".join(piece for piece, _ in pieces) == text
    return [(piece, term.word) for piece, term in pieces if term]


def test_the_longest_form_of_a_word_is_marked_and_only_where_it_is_first_met():
    assert marked("Calls beat a call. A straight flush wins the side pot.") == [
        ("Calls", "Call"),
        ("straight flush", "Straight flush"),
        ("side pot", "Side pot"),
    ]


def test_no_part_of_another_word_or_of_a_name_is_marked():
    assert marked("The Caller and the Folder spot a better part of Five-Card Draw.") == []


def test_every_form_is_found_whole():
    for form, term in TERMS.items():
        assert marked(f"({form.upper()})") == [(form.upper(), term.word)]


def test_a_word_is_looked_up_however_it_is_typed():
    assert look_up("  Stood   PAT ").word == "Stand pat"
    with pytest.raises(OptionError, match=r"no .flop.\. It has: accuracy, all-in,"):
        look_up("flop")


@pytest.mark.parametrize("entry", GAMES.values(), ids=GAMES)
def test_an_introduction_leans_on_none_of_the_harder_words(entry):
    words = {word for _, word in marked(" ".join(entry.introduction))}
    assert words <= {"Chips", "Suit", "Bet", "Call", "Check", "Fold", "Raise"}


def test_the_terminal_explains_a_word(run):
    out = run("play", "poker", "--terminal", stdin="help Kickers\nhelp flop\n").out
    assert "Kicker: A card that is not part of your pair" in out and "The glossary has no" in out
