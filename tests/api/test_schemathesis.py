"""Requests made up from the schema, sent to a real server."""

from collections import Counter

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.events import TOSS, TOUCHBACK, run

# Not the checks that tie acceptance to the schema: rules refuse well-formed requests, and forms mend "#7".
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# Wrecking comes last, so that the rest find something to work on.
LAST = ("withdraw_team", "expel_team", "readmit_team", "remove_match", "remove_stage", "remove_team")
LAST += ("remove_leg", "delete_series", "delete_friendly", "delete_tournament")


def set_up(api):
    """A tournament of each game, with a bracket still waiting for its teams. Gives their ids."""

    def post(path, **body):
        return api.post(path, json=body).raise_for_status().json()

    post("tournaments/", name="Coins", game="ttf")
    places = []
    for slug, format in (("cup", "swiss"), ("coins", "pools")):
        at = f"tournaments/{slug}/"
        teams = [post(f"{at}teams/", name=name)["id"] for name in "ABCDE"]
        first = post(f"{at}stages/", format=format)["id"]
        stages = [first, post(f"{at}stages/", format="double", source=first, takes=3)["id"]]
        games = [game["id"] for game in api.get(f"{at}matches/").json()["results"]]
        ids = {"slug": [slug], "team_id": teams, "stage_id": stages, "match_id": games, "id": games[:3]}
        series = post("series/", name=f"Tour of {slug}")["slug"]
        ids |= {"series_slug": [series], "leg_id": [post(f"series/{series}/legs/", tournament=slug)["id"]]}
        ids |= {"key": [post("friendlies/", home="A", away="B")["key"]], "table": ["teams", "passing"]}
        places.append({name: st.sampled_from(values) for name, values in ids.items()})
    return places


def make_real(case, draw, ids, api):
    """Made-up ids and revisions would stop nearly every request at a 404 or a 409."""
    case.path_parameters = {name: draw(ids[name]) for name in case.path_parameters or ()}
    body = case.body if isinstance(case.body, dict) else {}
    for field, kind in (
        ("home", "team_id"),
        ("away", "team_id"),
        ("team", "team_id"),
        ("source", "stage_id"),
    ):
        if isinstance(body.get(field), int):
            body[field] = draw(ids[kind])
    if isinstance(body.get("revision"), int) and "id" in case.path_parameters:
        body["revision"] = api.get(f"games/{case.path_parameters['id']}/").json().get("revision", 0)


@pytest.mark.long
def test_every_answer_is_one_that_the_schema_promises(site, request):
    examples = request.config.getoption("--fuzz") // 12
    site.with_a_game([TOSS, TOUCHBACK, run("H27", player="22")])
    statuses = Counter()
    with httpx.Client(
        base_url=f"{site.url}/api/v1/", headers=site.bearer, trust_env=False, timeout=20
    ) as api:
        places, schema = set_up(api), schemathesis.openapi.from_dict(api.get("schema/").json())
        operations = {op.ok().definition.raw["operationId"]: op.ok() for op in schema.get_all_operations()}

        def fuzz(operation, mode):
            @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
            @given(operation.as_strategy(mode), st.data())
            def send(case, data):
                make_real(case, data.draw, data.draw(st.sampled_from(places)), api)
                reply = case.call(site.url, headers=site.bearer, proxies={"http": ""})
                statuses[reply.status_code] += 1
                case.validate_response(reply, checks=CHECKS)

            send()

        for name in (*(name for name in operations if name not in LAST), *LAST):
            fuzz(operations[name], GenerationMode.POSITIVE)
            if operations[name].body or operations[name].query:
                fuzz(operations[name], GenerationMode.NEGATIVE)
    print(f"{statuses.total()} requests to {len(operations)} operations: {sorted(statuses.items())}")
    assert statuses.keys() >= {200, 201, 204, 400, 422}
