import asyncio

from cpc.live import turns
from cpc.live.turns import Turns


async def render(line, name, done):
    async with line.rendering():
        done.append(f"{name} begun")
        await asyncio.sleep(0)
        done.append(f"{name} ended")


def test_pages_are_rendered_one_at_a_time_from_both_ends_of_the_line():
    async def five_pages():
        line, done = Turns(), []
        await asyncio.gather(*(render(line, name, done) for name in "ABCDE"))
        return done

    assert asyncio.run(five_pages()) == [f"{name} {step}" for name in "AEBDC" for step in ("begun", "ended")]


def test_a_page_waits_for_a_write(monkeypatch):
    monkeypatch.setattr(turns, "RENDER_WAITS", 60)

    async def a_page_during_a_write():
        line, done = Turns(), []
        with line.writing():
            page = asyncio.create_task(render(line, "page", done))
            for _ in range(20):
                await asyncio.sleep(0)
            done.append("written")
        await page
        return done

    assert asyncio.run(a_page_during_a_write()) == ["written", "page begun", "page ended"]


def test_writes_without_end_do_not_stop_the_pages():
    async def a_page_during_a_write():
        line, done = Turns(), []
        with line.writing():
            await render(line, "page", done)
        return done

    assert asyncio.run(a_page_during_a_write()) == ["page begun", "page ended"]
