"""Choosing a table."""

import pytest
from hypothesis import given, settings

from spades import Rules
from spades.rules.rules import OPTIONS, spell_option
from tests.page.client import ask
from tests.positions import tables


def controls_of(rules):
    form = ask("form", rules=str(rules))
    folded = (control for group in form["groups"] for control in group["controls"])
    return {control["name"]: control for control in (*form["common"], *folded)}


def change(rules, name, value):
    return ask("change-rule", rules=str(rules), name=name, value=value)


def test_a_few_common_choices_come_first():
    labels = [control["label"] for control in ask("form")["common"]]
    assert labels[:3] == ["Deck", "Bidding", "Nil"]
    assert len(labels) <= 7


@pytest.mark.parametrize(
    ("rules", "hidden"),
    [
        ("classic", "blind-bid blind-set exchange"),
        ("family", "double-nil blind-nil nil-pass failed-nil"),
        ("solo", "minimum-bid boston set-limit nil-pass"),
        ("two", "trumps misdeal blind-nil"),
        ("classic bag-penalty=0", "bag-limit"),
    ],
)
def test_what_does_not_apply_is_hidden(rules, hidden):
    assert set(hidden.split()) & set(controls_of(rules)) == set()


@settings(max_examples=12)
@given(tables())
def test_every_choice_on_offer_can_be_had_and_every_change_is_on_show(rules):
    controls = controls_of(rules)
    assert set(map(spell_option, rules.changes())) <= set(controls)
    for name, control in list(controls.items())[:6]:
        for choice in control["choices"]:
            after = Rules.parse(change(rules, name, choice["value"])["form"]["rules"])
            option = name.replace("-", "_")
            assert OPTIONS[option].spell(getattr(after, option)) == choice["value"]
            assert after.game == rules.game or name == "game"


def test_a_choice_adjusts_what_it_must_and_says_so():
    reply = change("blind-nil", "bidding", "team")
    assert reply["form"]["rules"] == "classic nil-value=0 bidding=team"
    assert reply["note"].startswith("To suit that, Nil is now “Off” and Blind Nil")
    assert change("classic", "bag-penalty", "50")["note"] == ""


@pytest.mark.parametrize("typed", ["", "soon", "0", "a=b", "1 target=2"])
def test_a_mistyped_target_is_explained_in_the_forms_own_words(typed):
    wanted = "Target score needs a whole number from 1 to 1,000,000."
    assert change("classic", "target", typed)["error"] == wanted


def test_a_saved_table_is_described_in_words():
    assert ask("blurbs", tables=["blind-nil target=350", "whiz", "gin"])["blurbs"] == [
        "Blind Nil · Target score: 350",
        "Whiz · Bid your spades, or Nil.",
        "This version of the game doesn’t know these rules.",
    ]
