"""A table and its crowd, for a rig."""

from models.crowd import members

FANS = ("Vic", "Wes", "Xia", "Yan", "Zed")


class Page:
    """The browser phone's own routes."""

    def __init__(self, rig, name, command="JOIN"):
        self.rig, self.http, self.url = rig, rig.app.test_client(), f"/play/{rig.code}/seat"
        self.joined = self.send(command, words=name)

    def send(self, command, **fields):
        answer = self.http.post(self.url, json={"command": command, **fields})
        self.rig.settle()
        return answer

    @property
    def view(self):
        return self.http.get(self.url).json

    def vote(self, number, poll=None):
        return self.send("VOTE", number=number, ask=poll or self.view["crowd"]["poll"]["key"])


def watching(rig, fans=2, **fields):
    """Ana, Ben, Cy and Dee sit, and Ana judges first. The fans text, and want no seat."""
    rig.open_room(**fields)
    rig.join(4)
    for name in FANS[:fans]:
        rig.text(name, f"{rig.code} CROWD {name}")


def full(rig, fans=2, **fields):
    """Après, whose ten seats are taken, with fans who wait for one."""
    rig.open_room(game="apres", **fields)
    rig.join(10)
    for name in FANS[:fans]:
        rig.text(name, f"{rig.code} {name}")


def to_the_ballot(rig):
    if rig.table()["phase"] != "playing":
        rig.text("Ana", "DEAL")
    while not rig.table()["ballot"]:
        name = rig.waiting()[0]
        rig.text(name, str(min(rig.menu_of(name))))
    return rig.table()["ballot"]


def crowd(rig):
    table = rig.table()["crowd"]
    return {name: table[name] for name in ("size", "voted", "favourite")}


def roll(rig):
    """Each member's points, those who wait first."""
    found = rig.runtime.look(lambda context: members.matching(context.db, rig.code, "", 5000))
    return {each.name: each.points for each in found}


def seated(rig):
    return rig.peek(lambda session: [seat.name for seat in session.room.seated])
