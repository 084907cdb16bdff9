from itertools import combinations, pairwise

import numpy as np
import pytest
from colours import contrast, lightness, luminance
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPixmap

from fivecard import Card
from fivecard.cards import Suit
from fivecard.cards.card import CARDS
from fivecard.desktop import art
from fivecard.desktop.art.drawing import PixmapCache, cached
from fivecard.desktop.art.palette import CREAM, GILT, PAPER_SHADE, suit_colours
from fivecard.desktop.widgets.cards import Strip
from fivecard.storage.settings import Settings

pytestmark = pytest.mark.usefixtures("qapp")

ACE = Card.parse("As")
TOOLS = "home new options undo redo hint demo shuffle review first previous next last"


def pixels(pixmap):
    """Rows of red, green, blue and alpha, from 0 to 1."""
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4) / 255


def inked(pixmap):
    """Where a card is dark, whatever the hue."""
    colours = pixels(pixmap)
    return (luminance(colours) < 0.4) & (colours[..., 3] == 1)


def least_difference(masks):
    return min((one != other).sum() for one, other in combinations(masks, 2))


@pytest.mark.parametrize("four_colour", [False, True])
def test_every_ink_stands_out_on_the_darkest_paper(four_colour):
    inks = {suit_colours(suit, four_colour).ink for suit in Suit}
    paper = min(lightness(PAPER_SHADE), lightness(CREAM))
    assert len(inks) == (4 if four_colour else 2)
    assert min(contrast(paper, lightness(ink)) for ink in inks) >= 4.5


@pytest.mark.parametrize(("card", "channel"), [("3d", 2), ("3c", 1), ("3h", 0)])
def test_the_four_colour_deck_has_blue_diamonds_and_green_clubs(card, channel):
    middle = pixels(art.card_face(Card.parse(card), 100, 1, four_colour=True))[70, 50, :3]
    assert middle[channel] > 2 * np.delete(middle, channel).max()


@pytest.mark.parametrize("key", art.FELTS)
def test_text_stands_out_on_the_lightest_point_of_a_felt(key):
    cloth = pixels(art.felt(key, QSize(400, 300), 1))
    light = luminance(cloth)
    assert cloth[..., 3].min() == 1
    assert light[:10, :10].max() < light[140:160, 190:210].min()
    for text in ("white", art.TEXT_SOFT, art.GOLD, art.HINT):
        assert contrast(lightness(text), light.max()) >= 4.5


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("width", [44, 80, 200])
def test_all_faces_differ_in_shape_alone(width, four_colour):
    masks = [inked(art.card_face(card, width, 1, four_colour)) for card in CARDS]
    assert least_difference(masks) >= 0.008 * width**2


def test_gold_on_small_cards_is_only_the_ring_of_a_marked_card():
    hand = ["Kd", "Jc", "Ts", "Th", "Td"]

    def gold_cards(marked):
        strip = Strip("Yours").hold(hand, Settings(), marked)
        gold = np.abs(pixels(strip.grab()) - QColor(GILT).getRgbF()).max(axis=-1) < 0.05
        fifths = np.array_split(gold, 5, axis=1)
        return {card for card, part in zip(hand, fifths, strict=True) if part.mean() > 0.05}

    assert gold_cards(()) == set()
    assert gold_cards(hand[2:]) == set(hand[2:])


@pytest.mark.parametrize("size", [40, 200])
def test_each_opponent_has_a_round_portrait_of_its_own_and_other_bots_share_one(size):
    names = ["caller", "folder", "bluffer", "classic", "expert", "shark", "mine.py:bot"]
    portraits = [art.portrait(name, size, 1) for name in names]
    assert least_difference([inked(each) for each in portraits]) > 0.1 * size**2
    assert art.portrait("another", size, 1).toImage() == portraits[-1].toImage()
    radii = np.hypot(*(np.indices((size, size)) - (size - 1) / 2))
    for alpha in (pixels(each)[..., 3] for each in portraits):
        assert alpha[radii < size / 2 - 2].min() == 1 and alpha[radii > size / 2 + 1].max() == 0


def test_nothing_touches_an_index():
    for card in CARDS:
        light = luminance(pixels(art.card_face(card, 250, 1)))
        for corner in (light, light[::-1, ::-1]):
            assert corner[10:105, 5:51].min() < 0.2, card
            assert min(corner[5:106, 51:54].min(), corner[103:106, 5:54].min()) > 0.8, card


@pytest.mark.parametrize("card", ["Jc", "Qh", "Ks", "4s", "Th"])
def test_faces_are_double_headed(card):
    mask = inked(art.card_face(Card.parse(card), 200, 1))
    assert (mask != mask[::-1, ::-1]).mean() < 0.01


def test_backs_are_different_designs_that_hide_which_way_up_a_card_is():
    masks = [inked(art.card_back(back, 200, 1)) for back in art.BACKS]
    assert list(art.BACKS)[:3] == ["crimson", "navy", "emerald"]
    assert least_difference(masks) > 0.05 * masks[0].size
    assert all((mask != mask[::-1, ::-1]).mean() < 0.01 for mask in masks)


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_sizes_follow_the_pixel_ratio(ratio):
    for pixmap, size in [
        (art.card_face(ACE, 100, ratio), QSize(100, 140)),
        (art.card_back("navy", 100, ratio), QSize(100, 140)),
        (art.card_shadow(100, ratio), QSize(118, 158)),
        (art.chip_stacks(200, 100, ratio), QSize(100, 70)),
        (art.portrait("shark", 100, ratio), QSize(100, 100)),
        (art.felt("blue", QSize(300, 200), ratio), QSize(300, 200)),
    ]:
        assert (pixmap.size(), pixmap.devicePixelRatio()) == (size * ratio, ratio)


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_card_fills_its_pixmap_but_for_the_corners(ratio):
    for pixmap in (art.card_face(ACE, 100, ratio), art.card_back("crimson", 100, ratio)):
        alpha = pixels(pixmap)[..., 3]
        assert alpha[[0, 0, -1, -1], [0, -1, 0, -1]].max() == 0
        assert min(alpha[70].min(), alpha[:, 50].min()) > 0.9


def test_a_court_is_the_same_picture_at_any_pixel_ratio():
    queen = Card.parse("Qd")
    assert (inked(art.card_face(queen, 100, 2)) != inked(art.card_face(queen, 200, 1))).mean() < 0.001


def test_the_shadow_fades_out_before_its_edge():
    alpha = pixels(art.card_shadow(200, 1))[..., 3]
    assert alpha[150, 18] > 0.2
    assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 0.02


def test_more_chips_make_a_larger_pile_that_still_fits():
    amounts = [0, 1, 2, 5, 20, 50, 200, 1_000, 20_000, 4_000_000]
    piles = [pixels(art.chip_stacks(chips, 200, 1))[..., 3] > 0.9 for chips in amounts]
    assert not piles[0].any()
    assert all(less.sum() < more.sum() for less, more in pairwise(piles))
    for pile in piles[1:]:
        rows, columns = np.nonzero(pile)
        assert rows.min() > 0 and rows.max() > 130
        assert columns.min() > 0 and abs(columns.min() + columns.max() - 199) < 6


def test_toolbar_icons_differ_take_their_colour_and_fade_when_disabled():
    icons = [art.toolbar_icon(name, QColor("red")) for name in TOOLS.split()]
    drawn = [pixels(icon.pixmap(24)) for icon in icons]
    assert least_difference([image[..., 3] > 0.5 for image in drawn]) > 10
    assert all((image == [1, 0, 0, 1]).all(axis=-1).any() for image in drawn)
    assert all(0 < pixels(icon.pixmap(24, QIcon.Mode.Disabled))[..., 3].max() < 0.5 for icon in icons)


@pytest.mark.parametrize("size", [16, 256])
def test_the_app_icon_shows_a_dark_spade_on_a_light_card(size):
    light = luminance(pixels(art.app_icon().pixmap(size)))
    assert contrast(light[size // 4, 3 * size // 8], light[size // 2, size // 2]) > 7


def test_the_cache_drops_what_was_used_longest_ago():
    painted = []

    @PixmapCache(limit=2 * 4 * 10 * 10)
    def square(name, side=10):
        painted.append(name)
        return QPixmap(side, side)

    for name in "abacab":
        square(name)
    assert painted == list("abcb")
    assert square("too large", side=100) is square("too large", side=100)


def test_cards_are_cached_within_the_limit():
    first = art.card_face(ACE, 500, 2)
    assert art.card_face(ACE, 500, 2) is first
    for card in CARDS[:8]:
        art.card_face(card, 500, 2)
        assert cached.bytes <= cached.limit
    assert art.card_face(ACE, 500, 2) is not first
