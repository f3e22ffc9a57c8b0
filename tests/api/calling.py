"""A client of the API that holds every answer to the schema."""

import json
import re
from functools import cache
from uuid import uuid4

import jsonschema
from django.test import Client
from django.urls import get_resolver, reverse

from cpc.accounts.tokens import issue_token

ROOT, CUP = "/api/v1/", "/api/v1/tournaments/cup/"


@cache
def schema():
    return Client().get(f"{ROOT}schema/").json()


def check(value, against):
    jsonschema.Draft202012Validator({**against, "components": schema()["components"]}).validate(value)


def address(name, **ids):
    ((_, parameters),) = get_resolver().reverse_dict[name][0]
    return reverse(name, kwargs={key: {"slug": "cup", "table": "teams", **ids}[key] for key in parameters})


class Caller:
    """A path is under the cup's, unless it starts with a slash."""

    def __init__(self, user=None):
        self.client = Client(headers={"Authorization": f"Bearer {issue_token(user)}"} if user else {})

    def send(self, method, path, body=None):
        path = path if path.startswith("/") else CUP + path
        data = "" if body is None else json.dumps(body)
        reply = self.client.generic(method, path, data, content_type="application/json")
        (operations,) = (
            operations
            for pattern, operations in schema()["paths"].items()
            if re.fullmatch(re.sub(r"{\w+}", "[^/]+", pattern), path.partition("?")[0])
        )
        promised = operations[method.lower()]["responses"][str(reply.status_code)]
        if reply.content:
            check(reply.json(), promised["content"][reply["Content-Type"]]["schema"])
        return reply

    def __call__(self, method, path, body=None, status=200):
        reply = self.send(method, path, body)
        assert reply.status_code == status, reply.content
        return reply.json() if reply.content else None

    def get(self, path):
        return self("GET", path)

    def listed(self, path, key):
        return [each[key] for each in self.get(path)["results"]]

    def refused(self, method, path, body=None):
        return self(method, path, body, 422)["detail"]


def bearing(user):
    return Client(headers={"Authorization": f"Bearer {issue_token(user)}"})


def post(client, match, event, revision=0, id=None):
    body = {"id": id or str(uuid4()), "revision": revision, "event": event}
    return client.post(f"/api/v1/games/{match.pk}/events/", body, content_type="application/json")
