"""A hall in which every phone is on a page of its own, and the desk is busy."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from random import Random
from statistics import median

from django.urls import reverse

from benchmark import seed, staff, stalls
from benchmark.load import Client, Server, product, server
from benchmark.spectators import Crowd, Seat, crowd
from cpc.live.server import allow_many_files
from games.selectors import game_log
from tournaments.models import Match, Tournament
from tournaments.web import passes

COACHES, SCORERS = 48, 12
TURNS, PLAYS_A_TURN, WRITES_OF_A_KIND = 3, 16, 3
QUIET = 0.2  # seconds without a message, after which every page has been sent
HALL_SECONDS, SECONDS_A_PLAY, SECONDS_A_DESK_WRITE = 18, 3, 3  # a real board takes some minutes
RUSH_PLAYS = 25

Request = tuple[str, bytes]


class Desk:
    """Through the API. The pages call the same services."""

    def __init__(self, port: int, tournament: Tournament) -> None:
        self.api, self.here = staff.api(port), reverse("api-tournament", args=[tournament.slug])
        later = tournament.matches.filter(status=Match.Status.SCHEDULED, board=None)
        self.later = iter(list(later.order_by("number")))
        self.teams = cycle(list(tournament.teams.all()))
        self.first_board, self.boards = tournament.matches.get(board=1), cycle((None, 1))
        self.kinds = {
            "a typed result": self.type_a_result,
            "a call to a board": self.call_to_a_board,
            "a check-in": self.check_in,
            "a roster": self.save_a_roster,
        }
        self.in_turn = cycle(self.kinds.values())

    def type_a_result(self) -> float:
        return self._send("PUT", f"matches/{next(self.later).pk}/result/", home_score=14, away_score=7)

    def call_to_a_board(self) -> float:
        """Or off it, in turn."""
        return self._send("PATCH", f"matches/{self.first_board.pk}/", board=next(self.boards))

    def check_in(self) -> float:
        team = next(self.teams)
        team.presence = "away" if team.presence == "here" else "here"
        return self._send("PUT", f"teams/{team.pk}/presence/", presence=team.presence)

    def save_a_roster(self) -> float:
        team = next(self.teams)
        players = [{"number": str(number), "weight": 3.8} for number in range(22)]
        team.roster_revision += 1
        return self._send("PUT", f"teams/{team.pk}/roster/", seen=team.roster_revision - 1, players=players)

    def _send(self, method: str, path: str, **body: object) -> float:
        self.api.connection.close()  # the server may have, if it has been idle for long
        return self.api.timed(self.here + path, json.dumps(body).encode(), method=method)[0]


def taps(match: Match) -> Iterator[Request]:
    now = game_log.position(match)
    for revision, step in enumerate(seed.called_at_random(now.state, Random()), now.revision):
        yield staff.tapped(match, revision, step)


def teams_and_games(tournament: Tournament) -> list[Seat]:
    teams, games = tournament.teams.all(), tournament.matches.exclude(home=None).exclude(away=None)
    seats = [Seat(reverse("team", args=[tournament.slug, team.pk])) for team in teams]
    return seats + [Seat(reverse("game", args=[tournament.slug, game.pk])) for game in games]


def every_screen(port: int, tournament: Tournament) -> list[Seat]:
    slug, official = tournament.slug, staff.console(port).headers["Cookie"]
    seats = [*teams_and_games(tournament), Seat(reverse("floor", args=[slug]), official)]
    seats += [Seat(reverse(name, args=[slug])) for name in ("home", "hall", "standings")]
    for team in tournament.teams.all():
        cookie = Client(port).cookie_from(passes.path_of(team))
        seats.append(Seat(reverse("pass", args=[slug, team.pk]), cookie))
    for board, match in enumerate(playing(tournament), 1):
        seats.append(Seat(reverse("console", args=[slug, match.pk]), official))
        seats.append(Seat(reverse("board", args=[slug, board])))
    return seats


def playing(tournament: Tournament) -> list[Match]:
    return list(tournament.matches.filter(round=3).order_by("number"))


def plays_after_desk_writes(site: Server, tournament: Tournament, desk: Desk) -> None:
    scorer, seats = staff.console(site.port), teams_and_games(tournament)
    plays = cycle([iter(list(islice(taps(match), 20))) for match in playing(tournament)[1:9]])

    def turn(wait: Callable[[], object]) -> Iterator[float]:
        for _ in range(PLAYS_A_TURN):
            play = next(next(plays))
            next(desk.in_turn)()
            yield scorer.timed(*play)[0]
            wait()

    list(turn(lambda: None))  # each game's first play does more, and the server has yet to warm up
    watched, alone = list[float](), list[float]()
    for _ in range(TURNS):
        alone += turn(lambda: time.sleep(0.03))
        with crowd(site.port, seats) as spectators:
            spectators.next_round()
            watched += turn(lambda: spectators.quiet(QUIET / 2))
    name = f"a play just after a desk write, {len(seats)} teams' and games' pages open, to the same with none"
    staff.ratio(name, median(watched), median(alone), 3)
    staff.ratio("the same, p99, to that p50", staff.p99(watched), median(alone), 10)

    with crowd(site.port, seats) as spectators:
        spectators.next_round()
        cpu, wall = costliest_write(site, spectators, desk)
    staff.limit(f"that desk write shown on the last of those pages, server CPU ({wall})", cpu, 250, "ms")


def costliest_write(site: Server, spectators: Crowd, desk: Desk) -> tuple[float, str]:
    """The median CPU time of the kind that takes most, and in words its kind and its time by the clock."""
    kinds = []
    for kind, write in desk.kinds.items():
        cpu, wall = [], []
        for _ in range(WRITES_OF_A_KIND):
            used, start = site.cpu(), time.monotonic()
            took = write()
            wall.append(max(took, (spectators.quiet(QUIET) - start) * 1000))
            cpu.append(site.cpu() - used)
        kinds.append((median(cpu), f"{kind}, {median(wall):.0f} ms by the clock"))
    return max(kinds)


def in_full_swing(site: Server, tournament: Tournament, desk: Desk) -> None:
    boards = [list(islice(taps(match), HALL_SECONDS // SECONDS_A_PLAY)) for match in playing(tournament)]
    seats, over = every_screen(site.port, tournament), threading.Event()
    finished = tournament.matches.filter(round__lt=3)
    lengths = {reverse("game", args=[tournament.slug, m.pk]): game_log.position(m).length for m in finished}
    links = [f"{game}?play={n}" for game, length in lengths.items() for n in range(1, length + 1)]

    def keep(board: int) -> list[float]:
        phone, times = staff.console(site.port), []
        start = time.monotonic() + SECONDS_A_PLAY * board / len(boards)
        for n, request in enumerate(boards[board]):
            time.sleep(max(0, start + n * SECONDS_A_PLAY - time.monotonic()))
            times.append(phone.timed(*request)[0])
        return times

    def direct() -> Iterator[float]:
        while not over.wait(SECONDS_A_DESK_WRITE):
            yield next(desk.in_turn)()

    def crawl() -> Iterator[float]:
        crawler, unseen = Client(site.port, {"Accept-Encoding": "gzip"}), cycle(links)
        while not over.is_set():
            yield crawler.timed(next(unseen))[0]

    heading = f"{len(seats)} screens, {len(boards)} consoles logging every {SECONDS_A_PLAY} s"
    staff.heading(f"{heading}, a desk write every {SECONDS_A_DESK_WRITE} s, and a crawler", "")
    with crowd(site.port, seats) as spectators, ThreadPoolExecutor(len(boards) + 2) as people:
        spectators.next_round()
        cpu, wall = costliest_write(site, spectators, desk)
        staff.row("a desk write shown on the last screen, server CPU", f"{cpu:.0f} ms ({wall})")
        writes, crawled = people.submit(lambda: list(direct())), people.submit(lambda: list(crawl()))
        try:
            times = [took for board in people.map(keep, range(len(boards))) for took in board]
        finally:
            over.set()
        logged = time.monotonic()
        last = spectators.quiet(1)
    staff.row("log a play, p50 and p99", f"{median(times):.0f} ms, {staff.p99(times):.0f} ms")
    staff.row("a desk write, p50", f"{median(writes.result()):.0f} ms")
    staff.row("last play saved to the last message of all", f"{max(0, last - logged) * 1000:,.0f} ms")
    staff.row("pages crawled meanwhile", f"{len(crawled.result()):,}")
    staff.row("peak memory", f"{site.megabytes('VmHWM'):.0f} MB")


def rush(site: Server) -> None:
    """Each scorer sends a play as soon as the last is saved. All the games are of one tournament."""
    tournament, rates = seed.open_challenge(2 * SCORERS, "rush"), []
    with server("benchmark.baselines", "django") as bare:
        for _ in range(TURNS + 1):  # the first warms both up
            games = [_posts(seed.unplayed(tournament, pair=pair)) for pair in range(SCORERS)]
            alike = [[("/", b"text=a+play")] * len(game) for game in games]
            ours = _writes_a_second(lambda: staff.api(site.port), games, 201)
            rates.append((ours, _writes_a_second(lambda: staff.console(bare.port), alike, 200)))
    ours, theirs = map(median, zip(*rates[1:], strict=True))
    staff.share(f"{SCORERS} scorers at once by API", ours, theirs, 0.7)


def _posts(match: Match) -> list[Request]:
    steps = islice(seed.called_at_random(game_log.position(match).state, Random()), RUSH_PLAYS)
    return [staff.posted(match, revision, step.event) for revision, step in enumerate(steps)]


def _writes_a_second(connect: Callable[[], Client], scorers: list[list[Request]], expect: int) -> float:
    def send(client: Client, requests: list[Request]) -> int:
        return len([client.timed(*request, expect=expect) for request in requests])

    clients = [connect() for _ in scorers]
    with ThreadPoolExecutor(len(scorers)) as threads:
        start = time.perf_counter()
        return sum(threads.map(send, clients, scorers)) / (time.perf_counter() - start)


def main() -> None:
    allow_many_files()
    tournament = seed.hall(COACHES)
    staff.heading("work", "product", "baseline", "ratio", "target")
    with product() as site:
        desk = Desk(site.port, tournament)
        plays_after_desk_writes(site, tournament, desk)
        rush(site)
        in_full_swing(site, tournament, desk)
    with product() as site:
        stalls.report(site, tournament)
