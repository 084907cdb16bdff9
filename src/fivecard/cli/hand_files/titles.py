"""Telling a title or a row of totals from a hand that is mistyped or in a notation that we do not know."""

import re
import unicodedata

from fivecard.cards.notation import CARD, LONE_CARD, OF, RANK, SEPARATOR, SHORT_RANK, SUIT_NAME, WORD

# Short words that say nothing of cards: dates, times, and columns labelled x1 to x5, 0 to 4 or A to E.
_LABELS = "|".join(
    (
        r"(?<![-./])\b\d{1,4}([-./])\d\d?\1\d{1,4}\b(?!\1)|\b\d\d?:\d\d\b",
        r"\b([^\W\dCDHSdhs])[0-5](?:\W+\2[0-5]){3,}\b",
        r"\b(?:0\W+1\W+2\W+3\W+4|1\W+2\W+3\W+4\W+5)\b",
        r"(?i:\b(?:a b c d e|one two three four five|1st 2nd 3rd 4th 5th)\b)".replace(" ", r"\W+"),
    )
)
_PHRASE = rf"(?:{CARD})(?={SEPARATOR}|$)|{WORD}(?:\s+(?ai:of)\s+{WORD})?"
_NEARLY_A_CARD = "|".join(
    (
        rf"(?:(?:{SHORT_RANK}|1[1-9]?)\D)+\w?",  # Ax, 1s, AxKxQxJxTx
        rf"(?:(?:(?ai:[cdhs]|\W)|[^\0-\xff]{{1,3}})(?:{SHORT_RANK}|[01]\d?))+",  # ♠1, S13, 黑桃A
        rf"(?!\d+$)(?:{RANK}|{SHORT_RANK}{{4,}}\w?)",  # king, AKQJT
        rf"{RANK}{OF}\w+|\w+{OF}{SUIT_NAME}",  # ace of spuds, ice of spades
        r"(?ai:joker)|[🂠-🃿]+",
    )
)
_ENGLISH = ("as", "ad", "ah")
# In English, German, French, Spanish, Italian and Dutch.
_SUIT_WORD = (
    rf"(?i)(?<![^\W\d_])(?:{SUIT_NAME}|pik|herz|karo|kreuz|piques?|c(?:oe|œ)urs?|carreaux?|tr[eè]fles?"
    r"|picas|corazones|diamantes|tr[eé]boles|picche|cuori|quadri|fiori|schoppen|harten|ruiten|klaveren)(?![^\W\d_])"
)
_TOTALS = r"(?i)\W*(?:grand |sub-?)?(?:totals?|totale|totaal|sum|summe|gesamt|count|average|mean)\b"


def looks_like_a_hand(line: str) -> bool:
    """Whether a line that is not a hand was meant as one. In doubt it was, since an error loses nothing."""
    line = re.sub(_LABELS, " ", unicodedata.normalize("NFKC", line))
    if len(re.findall(_SUIT_WORD, line)) >= 5 or _has_five_alike_cells(line):
        return True
    phrases = [match[0] for match in re.finditer(_PHRASE, line)]
    cards = [_cards_in(phrase) for phrase in phrases]
    sure = sum(count for phrase, count in zip(phrases, cards, strict=True) if phrase not in _ENGLISH)
    if sure >= (1 if len(phrases) == 5 else 2):
        return True
    if len(phrases) >= 4 and all(len(phrase) <= 2 for phrase in phrases):
        return True
    numbers = sum(len(phrase) <= 2 and phrase.isdigit() for phrase in phrases)
    if numbers >= 4 and 2 * numbers > len(phrases):
        return True
    near = sum(bool(n or re.fullmatch(_NEARLY_A_CARD, p)) for p, n in zip(phrases, cards, strict=True))
    return 2 * near > len(phrases)


def is_totals(line: str) -> bool:
    """Whether the line starts with a word such as "Total", and has nothing of a hand."""
    label = re.match(_TOTALS, line)
    return label is not None and not re.search(LONE_CARD, line) and not looks_like_a_hand(line)


def _has_five_alike_cells(line: str) -> bool:
    """Five cards in any language are five pairs of words, in which some suit comes twice."""
    cells = [re.findall(r"[^\W\d_]+|\d+", cell.lower()) for cell in re.split("[,;\t|]", line)]
    cells = [cell for cell in cells if cell]
    if len(cells) != 5 or not all(2 <= len(cell) <= 3 for cell in cells):
        return False
    firsts, lasts = ({cell[end] for cell in cells} for end in (0, -1))
    is_header = "card" in firsts | lasts or [cell[-1] for cell in cells] in (list("01234"), list("12345"))
    return min(len(firsts), len(lasts)) < 5 and not is_header


def _cards_in(phrase: str) -> int:
    """How many cards it holds, unless they are there by chance, as two are in the word "tasks"."""
    rest, count = re.subn(CARD, "", phrase)
    if count == 2 and re.fullmatch("[A-Za-z][a-z]+", phrase):
        return 0
    return count if not rest or (count >= 2 + phrase.isalpha() and 2 * len(rest) <= len(phrase)) else 0
