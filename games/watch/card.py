"""The picture in a game's link preview."""

from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tournaments.models import Match
from tournaments.selectors.fixtures import Entrant
from tournaments.support.billing import byline

WIDTH, HEIGHT, BAND, MARGIN = 1200, 630, 100, 48
NIGHT, LAMP = "#101826", "#ffc933"
FONT = Path(__file__).parent / "vendor" / "DejaVuSansCondensed-Bold.ttf"


def score_card(match: Match, entrants: dict[str, Entrant]) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), NIGHT)
    pen, row = ImageDraw.Draw(image), (HEIGHT - 2 * BAND) // 2

    def write(text: str, x: int, y: int, size: int, room: int, colour: str, anchor: str = "lm") -> None:
        fitting = min(size, int(size * room / max(1, _font(size).getlength(text))))
        pen.text((x, y), text, colour, _font(max(12, fitting)), anchor)

    across = WIDTH - 2 * MARGIN
    write(
        " · ".join(filter(None, (match.tournament.name, match.title))), MARGIN, BAND // 2, 44, across, "#fff"
    )
    coaches = byline(entrants["home"]), byline(entrants["away"])
    scores = match.home_score, match.away_score
    for n, (team, coach, score) in enumerate(zip(match.teams, coaches, scores, strict=True)):
        top, ink = BAND + n * row, "#fff" if team.ink == "light" else "#000"
        pen.rectangle((0, top, WIDTH, top + row - 5), team.colour)
        pen.rectangle((0, top, 16, top + row - 5), team.trim)
        if coach:
            write(team.name, MARGIN, top + 78, 76, across - 300, ink)
            write(coach, MARGIN, top + 152, 44, across - 300, ink)
        else:
            write(team.name, MARGIN, top + row // 2, 76, across - 300, ink)
        if match.progress:
            write(str(score), WIDTH - MARGIN, top + row // 2, 160, 270, ink, "rm")
    write(_status(match), MARGIN, HEIGHT - BAND // 2, 48, across, LAMP)
    image.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _status(match: Match) -> str:
    said = [match.progress or "Still to be played"]
    if match.ending and match.winner:
        home, away = match.teams
        winner = home if match.winner == "home" else away
        said.append(f"{winner} won")
    if match.provisional:
        said.append("provisional")
    return " · ".join(said)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size)
