"""Whole games and every kind of decision, by keypad, beside people who text."""

import re

import pytest

from flows.games.apres.cards import SEASON_PASS, SHOTSKI, TRAIL_MAP, YARD_SALE
from flows.rooms.session import Session
from tests.flows.calls.party import ask_of, deal_to_a_caller, play, texters_answer
from tests.support.caller import Caller


def rig_state(rig, change):
    """Arrange a game's private state, as `change(state)`."""
    rig.runtime.run(lambda context: change(Session.find(context, rig.code).game.state))


def hold(rig, rose, kinds):
    """Put these Après cards at the front of Rose's hand, and have it read again."""

    def stack(state):
        state.hands[state.seats[-1]][: len(kinds)] = kinds

    rig_state(rig, stack)
    rose.press("*")


@pytest.mark.both_databases
def test_a_caller_hosts_judges_and_plays_apples_through_a_dropped_call(make_rig):
    rig = make_rig(partyline_pace=1)
    rig.open_room(target=3)
    rose = Caller(rig, "Rose").join()
    rose.listen_for("press 1 to start")
    texters = rig.join(3)
    rose.listen_for("Ana, Ben and Cy are here")
    rose.press("1")
    rose.listen_for("You judge .* The cards will come to you.$")
    play(rig, [rose], texters, until=lambda: rig.table()["round"] == 2)
    hand = rose.listen_for_menu()

    rose.hang_up()
    assert rig.seat("Rose")["away"]
    rose.come_back().listen_for("back in your seat, Rose")
    assert rose.listen_for_menu() == hand
    play(rig, [rose], texters)

    [winner] = rig.table()["winners"]
    rose.listen_for(f"Game over! {'You win' if winner == 'Rose' else winner}")
    for words in ("Pick the winner", "You picked", "You played", "The cards are in", "winner is"):
        assert words in rose.heard()
    assert rig.texts_to("Rose") == []


def test_two_callers_play_apres_to_the_end_with_a_texter_and_a_dropped_call(make_rig):
    rig = make_rig(partyline_pace=1)
    rig.open_room(game="apres", days=1)
    rose, walt = Caller(rig, "Rose").join(), Caller(rig, "Walt").join()
    texters = rig.join(1)
    rose.listen_for("Ana are here")
    rose.press("0")
    rose.choose("To start a game")
    play(rig, [rose, walt], texters, until=lambda: len(rig.table()["rows"]["Walt"]) > 4)
    walt.hang_up()
    walt.come_back().listen_for("back in your seat")
    play(rig, [rose, walt], texters)

    walt.listen_for("Game over")
    assert len(rig.table()["days"][0]["rows"]["Walt"]) == 12
    assert rose.heard().count("You played") >= 11
    assert re.search(r"Two \w+s, press", rose.heard())
    assert not re.search(r"\bx\d", rose.heard() + walt.heard())


def test_a_choice_is_read_back_and_can_be_replaced(rig):
    rose, _ = deal_to_a_caller(rig)
    hand = rose.menu
    assert f"You played {hand[3]}" in rose.press("3")
    rose.listen(10)
    assert f"You played {hand[5]}" in rose.press("5")
    assert f"You chose {hand[5]}" in rose.listen(10) + rose.press("*")
    assert ask_of(rig, "Rose").chosen.number == 5


def test_a_caller_votes_but_not_for_their_own_card(rig):
    rose, texters = deal_to_a_caller(rig, 3, house_rules=["vote"])
    own = rose.menu[1]
    rose.press("1")
    texters_answer(rig, texters)
    rose.listen_for("Vote for the winner")
    ballot = rose.menu
    assert len(ballot) == 3
    assert own not in ballot.values()
    assert f"You voted for {ballot[max(ballot)]}" in rose.press(max(ballot))


def test_a_bet_is_placed_before_the_card_or_after_it(rig):
    rose, _ = deal_to_a_caller(rig, variants=["big_apples"])
    rig_state(rig, lambda state: state.seats[3].won.append(0))
    rose.press("*")
    assert "Which one?" in rose.choose("bet a green card")
    assert "You bet a green card" in rose.press("2")
    assert "Your bet is off" in rose.press("4")
    assert "You bet a green card" in rose.choose("To bet")
    chosen = ask_of(rig, "Rose").chosen
    assert (chosen.number, chosen.word) == (4, "BET")


def test_a_swap_reads_the_new_hand(rig):
    rose, _ = deal_to_a_caller(rig, house_rules=["swap"])
    old = set(rose.menu.values())
    assert rose.choose("swap") == "You swapped your hand."
    new = rose.listen_for_menu()
    assert len(new) == 7
    assert old.isdisjoint(new.values())


def test_a_second_quick_pick_card_is_offered_once_the_first_is_down(rig):
    rose, _ = deal_to_a_caller(rig, 3, variants=["quick_pick_four"])
    hand = rose.menu
    assert "You may play a second card" in rose.press("1")
    assert 1 not in rose.menu
    assert f"You played {hand[2]}" in rose.press("2")
    assert ask_of(rig, "Rose") is None


def test_a_staged_quick_pick_waits_for_the_word_go(rig):
    rig.open_room(variants=["quick_pick"])
    rig.join(4)
    rose = Caller(rig, "Rose").join()
    rig.table(watch=True)
    rig.sending = False
    rig.text("Ana", "deal")
    rose.listen_for("Wait for the word go")
    assert "Not yet" in rose.press("1")
    assert ask_of(rig, "Rose").owed
    rig.sending = True
    rose.listen_for("Go!")
    assert "You played" in rose.press("1", interrupt=True)


@pytest.mark.parametrize(
    ("presses", "card", "seconds"),
    [
        (["12"], "an Après card", 0),
        (["1#"], "a Green", 0),
        (["3"], "a Black", 2),
        (["1", "2"], "an Après card", 2),
    ],
)
def test_options_of_one_digit_and_two_share_a_menu(rig, presses, card, seconds):
    rose, _ = deal_to_a_caller(rig, game="apres")
    hold(rig, rose, [1, 3, 12])
    before = rig.now
    for keys in presses:
        rose.press(keys, interrupt=True)
    assert f"You played {card}" in rose.words
    assert rig.now - before == seconds


def test_a_lone_1_is_taken_once_no_second_digit_follows(rig):
    rose, _ = deal_to_a_caller(rig, game="apres")
    hold(rig, rose, [1, 12])
    assert rose.press("1") == ""
    rose.listen_for("You played a Green", within=2)


def test_a_judge_picks_from_a_ballot_of_eleven(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    texters = rig.join(11)
    rose.listen_for("press 1 to start")
    rose.press("1")
    texters_answer(rig, texters)
    rose.listen_for("Pick the winner")
    eleventh = rose.menu[11]
    assert f"You picked {eleventh}" in rose.press("11")


def play_apres(rig, rose, texters, kinds):
    """Rose plays these cards on successive turns, while the others play Greens."""
    for kind in kinds:
        rose.listen_for("Choose a card")

        def greens(state):
            for seat in state.seats:
                state.hands[seat][0] = 1

        rig_state(rig, greens)
        hold(rig, rose, [kind])
        rose.press(f"{kind}#"[:2])
        for name in texters:
            rig.text(name, "1")


def test_a_trail_map_takes_an_order_of_ones_own(rig):
    rose, texters = deal_to_a_caller(rig, game="apres")
    play_apres(rig, rose, texters, [1, 2, 3, TRAIL_MAP])
    rose.listen_for("Trail Map!")
    assert "Which comes first?" in rose.choose("your own")
    assert "What comes after Black?" in rose.choose("Black")
    assert "placed that one already" in rose.press("3")
    rose.choose("Trail Map")
    assert "Your new row scores" in rose.choose("leave the rest")
    assert rig.table()["rows"]["Rose"] == ["Black", "Trail Map", "Green", "Blue"]


def test_a_yard_sale_and_a_season_pass_are_chosen_by_key(rig):
    rose, texters = deal_to_a_caller(rig, game="apres")
    play_apres(rig, rose, texters, [2, YARD_SALE])
    rose.listen_for("Yard Sale! Choose")
    assert "You stole Ben's Green" in rose.choose("Ben's")

    play_apres(rig, rose, texters, [SEASON_PASS])
    rose.listen_for("Season Pass! Play")
    number, card = max(rose.menu.items())
    assert card.split()[-1].rstrip("s") in rose.press(f"{number}#"[:2])
    assert "Season Pass" not in rig.table()["rows"]["Rose"]


def test_a_shotski_partner_is_chosen_by_key(rig):
    rose, texters = deal_to_a_caller(rig, game="apres", days=1)

    def last_turn(state):
        state.turn = 11
        for seat in state.seats:
            state.rows[seat], state.hands[seat] = [SHOTSKI, *[1] * 9], [1, 1]

    rig_state(rig, last_turn)
    rose.press("*")
    rose.press("1")
    for name in texters:
        rig.text(name, "1")
    rose.listen_for("Who will you partner")
    assert "You'll partner only Ben" in rose.choose("Only Ben")


def test_a_latecomer_takes_over_from_a_bot(rig):
    rig.open_room(game="apres", bots=1)
    rig.join(1)
    rig.text("Ana", "deal")
    rose = Caller(rig, "Rose").join()
    rose.listen_for("take over from a bot")
    assert "You have Dotty Bot's seat" in rose.choose("Dotty")
    assert "Time's up" not in rose.heard()
    assert list(rig.table()["rows"]) == ["Ana", "Rose"]
