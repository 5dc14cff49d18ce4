"""What the browser phone's controls may do, and who sees a seat."""

import gzip

import pytest

from tests.support.rig import OWNER


class Phone:
    def __init__(self, rig, name=None):
        self.client, self.url = rig.app.test_client(), f"/play/{rig.code}"
        self.client.get(self.url)
        if name:
            self.do("JOIN", words=name)

    def send(self, command, **fields):
        return self.client.post(f"{self.url}/seat", json={"command": command} | fields)

    def do(self, command, **fields):
        response = self.send(command, **fields)
        assert response.status_code == 200, response.text
        return response.json

    def refusal(self, command, **fields):
        response = self.send(command, **fields)
        assert response.status_code == 400
        return response.json["reason"]

    @property
    def view(self):
        return self.client.get(f"{self.url}/seat").json

    def cards(self):
        return [option["name"] for option in self.view["me"]["ask"]["options"]]

    def claim(self, name):
        [seat] = [each["id"] for each in self.view["claimable"] if each["name"] == name]
        return self.do("CLAIM", seat=seat)


@pytest.fixture
def dealt(rig):
    """Ana hosts by text, and judges. Ben and Cy hold cards in browsers."""
    rig.open_room(timer=0)
    rig.join(1)
    ben, cy = Phone(rig, "Ben"), Phone(rig, "Cy")
    rig.text("Ana", "DEAL")
    return ben, cy


def test_a_hand_reaches_only_its_player(rig, dealt):
    ben, cy = dealt
    stranger = Phone(rig)
    stranger.claim("Ben")
    assert len(ben.cards()) == 7
    for other in (cy, stranger):
        seen = other.client.get(f"{other.url}/seat").text
        assert [card for card in ben.cards() if f'"{card}"' in seen] == []


def test_a_texting_host_gives_a_seat_back_and_the_old_phone_loses_it(rig, dealt):
    ben, _ = dealt
    cards, again = ben.cards(), Phone(rig)
    assert again.claim("Ben")["me"] is None
    assert "text SEAT Ben" in rig.settle()[-1].body
    rig.text("Ana", "SEAT Ben")
    assert (again.cards(), ben.view["me"]) == (cards, None)
    assert len(rig.table()["seats"]) == 3


def test_only_the_host_answers_a_claim_and_may_refuse_it(rig, dealt):
    ben, cy = dealt
    again = Phone(rig)
    again.claim("Ben")
    assert cy.refusal("SEAT", words="Ben") == "Only the host, Ana, can SEAT."
    assert "To refuse" in rig.text("Ana", "SEAT Ben deny")[-1].body
    rig.text("Ana", "SEAT Ben no")
    assert "No phone has asked" in rig.text("Ana", "SEAT Ben")[-1].body
    assert (again.view["me"], ben.view["me"]["name"]) == (None, "Ben")
    told = again.view["claimed"]
    assert "request for Ben's seat was refused" in told["words"]
    assert not told["is_pending"]


def test_a_removed_seat_is_not_given_back(rig, dealt):
    again = Phone(rig)
    again.claim("Ben")
    seat = rig.peek(lambda session: session.room.seats[1].id)
    for words in ("KICK Ben", "HOST Cy"):
        rig.text("Ana", words)
    dealt[1].refusal("SEAT", seat=seat)
    assert again.view["me"] is None


def test_a_texters_seat_cannot_be_claimed(rig, dealt):
    ana = rig.peek(lambda session: session.room.host)
    assert Phone(rig).refusal("CLAIM", seat=ana) == "That seat can't be asked for."


def test_a_guest_who_came_back_as_a_second_player_is_made_one_again(rig, dealt):
    ben, _ = dealt
    cards, again = ben.cards(), Phone(rig, "Ben")
    assert len(rig.table()["seats"]) == 4
    again.claim("Ben")
    assert "Is Ben 2 really Ben" in rig.settle()[-1].body
    rig.text("Ana", "SEAT Ben")
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Ana", "Ben", "Cy"]
    assert again.cards() == cards


def test_a_namesake_is_never_given_a_seat_that_they_did_not_ask_for(rig):
    rig.open_room(timer=0)
    rig.join(1)
    first, second = Phone(rig, "Sam"), Phone(rig, "Sam")
    rig.text("Ana", "DEAL")
    hands = first.cards(), second.cards()
    assert "No phone has asked" in rig.text("Ana", "SEAT Sam")[0].body
    again = Phone(rig)
    again.claim("Sam")
    rig.text("Ana", "SEAT Sam")
    assert (again.cards(), second.cards()) == hands
    assert second.view["me"]["name"] == "Sam 2"

    Phone(rig).claim("Sam 2")
    assert "has their seat back" in rig.text("Ana", "SEAT Sam 2")[-1].body
    assert (again.cards(), second.view["me"]) == (hands[0], None)


def test_a_move_for_a_closed_turn_is_refused(rig, dealt):
    ben, cy = dealt
    key = ben.view["me"]["ask"]["key"]
    for phone in (ben, cy):
        phone.do("PLAY", ask=phone.view["me"]["ask"]["key"], number=1)
    rig.text("Ana", "1")
    assert "turn had closed" in ben.refusal("PLAY", ask=key, number=2)


@pytest.mark.parametrize(
    "fields",
    [{"number": "1"}, {"number": 10**30}, {"order": [[1]]}, {"words": "x" * 201}, {"seat": 1.5}],
    ids=str,
)
def test_a_malformed_control_is_refused_and_names_its_field(rig, dealt, fields):
    version = rig.table()["version"]
    response = dealt[0].send("PLAY", **fields)
    assert (response.status_code, response.json["field"]) == (400, *fields)
    assert rig.table()["version"] == version


def test_a_guest_can_neither_read_nor_change_the_settings(rig, dealt):
    ben, _ = dealt
    assert ben.client.get(f"{ben.url}/settings").status_code == 403
    assert "Only the host" in ben.refusal("SET", settings={"timer": 20})


def test_the_home_page_leads_back_to_each_room_that_this_browser_opened(rig):
    owner, codes = rig.app.test_client(), []
    for _ in range(2):
        room = owner.post("/rooms", json={}, headers=OWNER).json
        owner.get(room["host_url"].removeprefix("https://party.example"), follow_redirects=True)
        codes.append(room["code"])
    assert [code in owner.get("/").text for code in codes] == [True, True]
    assert [code in rig.client.get("/").text for code in codes] == [False, False]


def test_a_script_is_compressed_for_a_browser_that_asks_and_stays_cacheable(rig):
    path, asks = "/static/hand/main.js", {"Accept-Encoding": "gzip"}
    with rig.client.get(path) as plain, rig.client.get(path, headers=asks) as packed:
        assert gzip.decompress(packed.data) == plain.data
    with rig.client.get(path, headers=asks | {"If-None-Match": packed.headers["ETag"]}) as again:
        assert again.status_code == 304
