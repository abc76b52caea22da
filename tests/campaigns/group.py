"""A campaign, as its organiser's client sees it."""

from tests.rest.client import Client


class Group(Client):
    """Paths are beneath the campaign's."""

    @classmethod
    def start(cls, server, **body):
        return cls.of(server, server.post("/v1/campaigns", {"name": "Thursdays"} | body))

    @classmethod
    def of(cls, server, made):
        group = cls(f"{server.url}/v1/campaigns/{made['id']}", made["token"], server.http)
        group.id, group.server, group.made = made["id"], server, made
        return group

    def table(self, seats=1, **body):
        return self.server.table(seats, campaign=self.id, **body)

    def played(self, seats=1, **body):
        table = self.table(seats, **body)
        assert table.play()["status"] == "over"
        return table

    def member(self, name):
        return next(each for each in self.get()["members"] if each["name"] == name)

    def open_threads(self):
        return [each for each in self.get()["threads"] if not each["gone"]]
