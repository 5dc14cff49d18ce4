"""What a host puts right stays right."""


def test_a_leader_who_is_removed_cannot_win_apres(rig):
    rig.open_room(game="apres", timer=0)
    rig.join(3)
    for words in ("DEAL", "POINTS Ben 50", "POINTS Cy 5", "KICK Ben", "FINISH"):
        rig.text("Ana", words)
    assert rig.table()["winners"] == ["Cy"]


def test_a_score_corrected_after_the_game_changes_the_winner(rig):
    rig.open_room(timer=0)
    rig.join(3)
    for words in ("DEAL", "POINTS Ben 1", "FINISH"):
        rig.text("Ana", words)
    assert rig.table()["winners"] == ["Ben"]
    rig.text("Ana", "POINTS Cy 2")
    assert rig.table()["winners"] == ["Cy"]


def test_a_veto_spares_the_other_colours_card(rig):
    rig.open_room(guest_cards=2)
    rig.join(2)
    for words in ("RED Soup", "GREEN Soup"):
        rig.text("Ben", words)
    assert "VETO green: Soup" in rig.text("Ana", "VETO Soup")[-1].body
    rig.text("Ana", "VETO green: Soup")
    assert rig.peek(lambda session: [card.colour for card in session.room.guest_cards]) == ["red"]


def test_who_goes_first_can_return_to_in_turn(rig):
    rig.open_room()
    rig.join(3)
    for words in ("JUDGE Cy", "JUDGE auto", "DEAL"):
        rig.text("Ana", words)
    assert rig.table()["judge"] == "Ana"


def test_an_off_piste_card_is_described_by_its_effect(rig):
    card = {"name": "Avalanche", "text": "Oh dear", "effect": "points", "value": -20}
    rig.open_room(game="apres", off_piste=[card])
    rig.join(2)
    rig.text("Ana", "DEAL")
    assert "20" in rig.text("Ana", "what is Avalanche")[-1].body
