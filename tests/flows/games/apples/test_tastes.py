"""Bots and the cards that they have a table for: playing, judging, learning and explaining."""

from collections import Counter

import pytest

from flows.decks import builtin
from flows.games.apples import tastes
from flows.games.apples.state import Entry
from flows.games.ask import Answer
from flows.games.fits import Fit
from flows.games.party import Card, Pack
from host.authoring.parties import reloaded
from tests.benchmarks import apples as benchmark
from tests.flows.games.apples.table import ANA, BEN, CY, DEE, EVE, deal, deal_built_in, leave, menu
from tests.support.rendering import headlines, narrated, spoken, written

KIDS = builtin.pack("kids")
PLACES = {card.name: at for cards in (KIDS.red, KIDS.green) for at, card in enumerate(cards)}
# As the bots sit down, where every seat is one.
LITERAL, IRONIC, ANIMALS, FOOD = ANA, BEN, CY, DEE


def cards(names):
    return [PLACES[name] for name in names.split("|")]


def laid_out(prompts, *switches, bots=range(5), **more):
    game = deal_built_in(*switches, deck="kids", heads=5, bots=bots, **more)
    game.state.round.prompts = cards(prompts)
    return game


def played(game, seat, hand):
    game.state.seats[seat].hand = cards(hand)
    return menu(game, seat)[game.bot(seat).number]


def with_ballot(game, names):
    now = game.state.round
    now.ballot = [Entry(card, seat) for card, seat in zip(cards(names), now.players, strict=False)]
    now.step, now.face_up = "judge", True
    return game


def judged(judge, prompt, ballot, *switches, **more):
    game = with_ballot(laid_out(prompt, *switches, first=judge, **more), ballot)
    game.answer(judge, game.bot(judge))
    result = game.table()["result"]
    return game, ballot.split("|")[result["number"] - 1], written(result["reason"])


@pytest.mark.parametrize(
    ("switches", "prompts", "hand", "best"),
    [
        ((), "Cold", "Math|A Campfire|An Ice Cube|Glue", "An Ice Cube"),
        (("crab",), "Cold", "Math|A Campfire|An Ice Cube|Glue", "A Campfire"),
        ((), "Fast", "A Cheetah|A Train|Thunder", "A Cheetah"),
        ((), "Loud", "A Cheetah|A Train|Thunder", "Thunder"),
        (("two_for_one",), "Fast|Loud", "A Cheetah|A Train|Thunder", "A Train"),
        (("turnovers",), "An Ice Cube", "Loud|Cold|Hairy|Brave", "Cold"),
        (("turnovers", "crab"), "A Snail", "Slow|Fast|Slimy|Round", "Fast"),
    ],
)
def test_the_variant_decides_which_card_is_best(switches, prompts, hand, best):
    for seed in "abc":
        assert played(laid_out(prompts, *switches, first=EVE, seed=seed), LITERAL, hand) == best


def test_in_potpourri_a_bot_plays_the_card_that_suits_most_and_cannot_see_the_green_one():
    for prompt in ("Pointy", "Scary"):
        game = laid_out(prompt, "potpourri", first=EVE)
        assert played(game, LITERAL, "Scissors|A Dragon|Rice") == "A Dragon"
    assert played(laid_out("Pointy", first=EVE), LITERAL, "Scissors|A Dragon|Rice") == "Scissors"


@pytest.mark.parametrize(
    ("judge", "pick", "reason"),
    [
        (LITERAL, "The Sun", "If that isn't Hot, nothing is."),
        (IRONIC, "A Snowman", "Hot? Oh, very funny. I'll take it."),
        (ANIMALS, "A Dragon", "I can't resist an animal."),
        (FOOD, "Hot Peppers", "I do love a snack."),
    ],
)
def test_each_temperament_picks_its_own_card_and_says_why(judge, pick, reason):
    game, *verdict = judged(judge, "Hot", "The Sun|A Snowman|A Dragon|Hot Peppers")
    assert verdict == [pick, reason]
    assert f"says: {reason}" in narrated(game)[0]


def test_fondness_does_not_beat_a_clear_fit():
    assert judged(ANIMALS, "Hot", "A Goldfish|The Sun")[1] == "The Sun"


def test_a_reason_claims_no_fit_that_is_not_there():
    assert judged(LITERAL, "Cold", "Math|Drums")[2] == "Don't ask me why. I just like it."
    verdict = judged(LITERAL, "Cold", "Math|A Campfire", "crab")[1:]
    assert verdict == ("A Campfire", "Cold? Not in a million years.")


def test_the_reason_stays_on_a_phone_for_the_next_round_but_leaves_the_table():
    game, _, reason = judged(LITERAL, "Hot", "The Sun|Math")
    game.advance()
    assert game.table()["result"] is None
    assert written(game.words(CY).for_a_phone()["last_pair"]["reason"]) == f'Ana says: "{reason}"'


def test_a_person_is_given_no_reason_and_no_temperament():
    game = with_ballot(laid_out("Hot", bots=[BEN]), "The Sun|Math")
    assert game.table()["temperament"] is None
    game.answer(ANA, Answer(1))
    assert game.table()["result"]["reason"] is None


def test_guests_are_told_a_bot_judges_temperament_on_every_channel():
    game = laid_out("Hot", bots=[ANA, BEN], first=BEN)
    assert written(game.table()["temperament"]) == "Ben loves a joke."
    assert headlines(game.ask(CY))[0].startswith("Ben (ironic) judges HOT")
    assert spoken(game.ask(CY).headline).endswith("Ben loves a joke.")


def test_a_bot_keeps_its_temperament_when_another_leaves():
    game = laid_out("Hot", first=ANIMALS)
    leave(game, LITERAL)
    assert written(game.table()["temperament"]) == "Cy is fond of animals."


def test_with_another_deck_no_temperament_is_promised():
    game = deal(bots=range(4), fits=builtin.every_table())
    assert game.table()["temperament"] is None


def test_a_built_in_card_is_known_in_any_deck_and_any_case():
    reds = (Card("an ice cube"), *(Card(f"Thing {n}") for n in range(40)))
    game = deal(cards=Pack(reds, (Card("COLD"),) * 30), fits=builtin.every_table())
    game.state.seats[BEN].hand = [5, 6, 0, 7]
    assert game.bot(BEN).number == 3


@pytest.mark.parametrize(("pick", "then"), [(1, "An Ice Cube"), (2, "My Feet")])
def test_bots_play_to_what_a_judge_has_rewarded(pick, then):
    game = laid_out("Hot", bots=[BEN])
    for _ in range(3):
        with_ballot(game, "The Sun|A Snowman|Math").answer(ANA, Answer(pick))
        known, game = reloaded(game).state.tastes, laid_out("Hot", bots=[BEN])
        game.state.tastes = known
    assert list(known) == [ANA]
    game.state.round.prompts = cards("Cold")
    assert played(game, BEN, "My Feet|An Ice Cube|Math") == then
    game.state.round.judge = CY
    assert game.view(BEN).judges_taste == 0


def test_a_pick_that_passed_over_nothing_teaches_nothing_and_a_mind_can_change():
    assert tastes.learned(0, [Fit(), Fit(), Fit()], 1) == 0
    taste, ballot = 0, [Fit(plain=1), Fit(joke=1)]
    for pick in [0] * 50 + [1] * 3:
        taste = tastes.learned(taste, ballot, pick)
    assert taste > 0


def test_a_bot_judge_picks_the_same_card_whoever_played_it():
    for leader in (BEN, CY, DEE, EVE):
        game = with_ballot(laid_out("Cold"), "Math|Drums|Glue|Crayons")
        before = game.bot(ANA)
        game.adjust(leader, 5)
        now = game.state.round
        now.ballot = [entry._replace(seat=leader) for entry in now.ballot]
        assert game.bot(ANA) == before


def test_an_easy_bot_often_misses_but_judges_as_ever_and_a_stand_in_does_its_best():
    hand, picks = "Math|Drums|An Ice Cube|Glue|Crayons", {True: Counter(), False: Counter()}
    for seed in map(str, range(40)):
        for is_bot, counts in picks.items():
            game = laid_out("Cold", bots=[BEN] * is_bot, seed=seed, bot_skill="easy")
            counts[played(game, BEN, hand)] += 1
        assert judged(LITERAL, "Cold", hand, seed=seed, bot_skill="easy")[1] == "An Ice Cube"
    assert 14 <= picks[True]["An Ice Cube"] <= 28
    assert picks[False] == {"An Ice Cube": 40}


@pytest.mark.parametrize("deck", builtin.NAMES)
def test_sharp_bots_play_far_more_plain_fits_than_chance(deck):
    """A short run of the benchmark, so the bar is below its target."""
    bots, chance = benchmark.plain_fits(deck, games=25)["all"]
    assert bots > 2.5 * chance
