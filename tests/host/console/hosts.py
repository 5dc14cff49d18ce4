"""The host's page and a browser phone on the rig, without a browser."""

from io import BytesIO
from urllib.parse import urlsplit

from tests.support.rig import OWNER


class Host:
    """Opens a room, and follows the link to its host's page."""

    def __init__(self, rig, **fields):
        self.rig, self.client = rig, rig.app.test_client()
        self.client.environ_base |= rig.client.environ_base
        self.base = f"/host/{rig.open_room(**{'timer': 0} | fields)}"
        self.link = urlsplit(rig.opened["host_url"]).path
        self.arrival = self.client.get(self.link)

    def room(self):
        return self.client.get(f"{self.base}/room.json").json

    def seat(self, name):
        return next(seat for seat in self.room()["seats"] if seat["name"] == name)

    def post(self, path, headers=None, **fields):
        response = self.client.post(self.base + path, json=fields, headers=headers)
        self.rig.settle()
        return response

    def order(self, word, words="", seat=None):
        response = self.post("/orders", word=word, words=words, seat=seat)
        assert response.status_code == 200, response.json
        return response.json

    def upload(self, action, files, headers=OWNER, **form):
        """`files` gives each file's text or bytes, by its name."""
        encoded = {
            name: each.encode() if isinstance(each, str) else each for name, each in files.items()
        }
        data = form | {"file": [(BytesIO(each), name) for name, each in encoded.items()]}
        return self.client.post(f"{self.base}/decks/{action}", data=data, headers=headers)

    def decks(self):
        return {deck["name"]: deck for deck in self.room()["decks"]}


class Phone:
    def __init__(self, rig, name=None):
        self.rig, self.client = rig, rig.app.test_client()
        self.path = f"/play/{rig.code}/messages"
        if name:
            self.send(name)

    def send(self, body, **more):
        assert self.client.post(self.path, json={"body": body} | more).status_code == 200
        self.rig.settle()
        return self.read()

    def read(self):
        return self.client.get(self.path).json
