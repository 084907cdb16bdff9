"""The course and the glossary, on a phone."""

import re

import pytest
from browsing import SIDEWAYS
from learning import right_move
from playwright.sync_api import expect

from fivecard.presentation.learn.lessons import LESSONS
from fivecard.presentation.learn.steps import step_of
from fivecard.storage.settings import Settings


def answer(tab, lesson, number):
    """Rightly, with the page's own controls."""
    page, question = tab.page, step_of(LESSONS[lesson], number, 1, Settings())
    step, move = question.step, right_move(question)
    expect(page.locator(".to-do")).to_have_text(step.task)
    if step.choices:
        tab.button(move).click()
    elif discarding := step.frame.discarding:
        for place in move.split()[1:]:
            page.locator(f'.pick[data-place="{place}"]').click()
        tab.button(discarding.labels[len(move.split()) - 1]).click()
    elif step.frame.amounts:
        tab.button("2 × pot").click()
        tab.button(f"Bet {move}").click()
    else:
        tab.button(next(each.label for each in step.frame.buttons if each.move == move)).click()
    expect(page.locator(".teacher .good")).to_be_visible()


def test_a_first_visit_is_asked_once_and_taken_to_the_first_lesson(new_tab):
    tab = new_tab(first_visit=True).open()
    expect(tab.page.get_by_role("dialog")).to_contain_text("New to poker?")
    assert not tab.accessibility_faults()
    tab.page.get_by_role("link", name="Yes, teach me").click()
    tab.page.locator(".table[data-ready]").wait_for()
    tab.page.locator(".far .hand").click()
    expect(tab.page.locator(".teacher")).to_contain_text("no two of its cards match")
    assert not tab.accessibility_faults()
    tab.page.go_back()
    expect(tab.page.locator(".start-here")).to_be_visible()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


def test_a_reload_and_another_tab_go_on_from_the_same_step(tab, new_tab):
    answer(tab.open("learn/moves?cards=1"), "moves", 0)
    tab.page.reload()
    expect(tab.page.locator(".to-do")).to_have_text("Bet 20.")
    expect(new_tab(beside=tab).open("learn/moves").page.locator(".to-do")).to_have_text("Bet 20.")


@pytest.mark.parametrize(("lesson", "number"), [("value", 1), ("draw", 1), ("round", 0), ("six", 1)])
def test_each_kind_of_step_fits_a_phone_either_way_up_and_can_be_answered(tab, lesson, number):
    tab.open(f"learn/{lesson}?step={number + 1}&cards=1").page.locator(".slot").first.wait_for()
    assert not tab.misfits()
    tab.page.set_viewport_size(dict(zip(("width", "height"), SIDEWAYS, strict=True)))
    assert not tab.misfits()
    answer(tab, lesson, number)


def test_the_course_ends_at_the_caller(tab):
    answer(tab.open("learn/six?step=4&cards=1"), "six", 3)
    tab.button("Continue").click()
    answer(tab, "six", 4)
    tab.button("Continue").click()
    tab.button("Play the Caller").click()
    expect(tab.page).to_have_title(re.compile("against the Caller"))
    assert not tab.open("learn").accessibility_faults()
    expect(tab.page.locator(".lessons .done")).to_contain_text("A table of six")


def test_a_word_explains_itself_on_a_tap_in_the_rules_and_in_a_hint(tab):
    tab.open("rules/headsup").page.locator(".term", has_text="ante").first.tap()
    expect(tab.page.get_by_role("tooltip")).to_contain_text("paid before the cards are dealt")
    tab.page.locator("h2").first.tap()
    expect(tab.page.get_by_role("tooltip")).to_have_count(0)
    tab.page.locator(".term", has_text="chips").first.hover()
    expect(tab.page.get_by_role("tooltip")).to_contain_text("The counters")
    tab.sit("headsup", deal="7", opponent="caller").choose("Hint")
    tab.page.locator(".hint .term").first.tap()
    expect(tab.page.get_by_role("tooltip")).to_be_in_viewport(ratio=1)
