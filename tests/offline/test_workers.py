"""Workers that are slow to start, or that crash."""

from playwright.sync_api import expect

from tests.duel import playing
from tests.offline.pages import stoppage
from tests.sort.pages import button, expect_moves, press_moves, shortest_way
from tests.support.files import saved_by
from tests.support.site import running

COUNT_WORKERS = """
    window.workers = [];
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            workers.push(this);
            this.isForJobs = given[0].href.endsWith("jobs.js");
            this.answers = 0;
            this.addEventListener("message", ({ data }) => (this.answers += Boolean(data.result)));
        }
    };
"""

CRASH = "workers.findLast((each) => !each.isForJobs).dispatchEvent(new ErrorEvent('error'))"

SPOIL_SNAPSHOT = """async () => {
    const { site } = await import("offline/site.js");
    await (await caches.open(site.cache)).put(`${site.url}python.snapshot`, new Response("?"));
}"""


def watching_workers(page):
    page.add_init_script(COUNT_WORKERS)
    page.reload()
    return running(page)


def test_an_opponent_whose_worker_is_slow_to_start_comes_to_search(tabs):
    def delay(route):
        slowly = "for (const end = Date.now() + 4000; Date.now() < end; );"
        route.fulfill(response=(found := route.fetch()), body=f"{found.text()}\n{slowly}")

    page = playing.open_duel(
        tabs, motion=False, mode="quick", opponent=8, difficulty="hard", seed="slow"
    )
    page.context.route("**/workers/jobs.js", delay)
    button(watching_workers(page), "Play").click()
    page.wait_for_function("() => workers.some((each) => each.isForJobs && each.answers >= 4)")


def test_after_a_crash_play_goes_on_and_after_a_second_the_database_can_be_saved(tabs):
    page = watching_workers(tabs.open("/sort/6-normal-1", motion=False))
    way = shortest_way(page)
    press_moves(page, way[:1])
    expect_moves(page, 1)
    page.evaluate(SPOIL_SNAPSHOT)
    page.evaluate(CRASH)
    press_moves(running(page), way[1:2])
    expect_moves(page, 2)

    page.evaluate(CRASH)
    expect(stoppage(page)).to_contain_text("Orbcade stopped")
    assert saved_by(page, "Save the database").startswith(b"SQLite format 3")
    with page.expect_event("load"):
        button(page, "Try again").click()
    expect_moves(running(page), 2)
