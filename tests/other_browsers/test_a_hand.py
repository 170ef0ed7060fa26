import pytest

from spades import read_record
from tests.other_browsers.drivers import firefox, webkit
from tools.browser import ENABLED_MOVE, SCOPE
from tools.environment import DIST
from tools.namespace import is_isolated
from tools.server import serving

EXPERTS_AT_ONCE = f"""localStorage[{SCOPE} + "settings"] =
    JSON.stringify({{speed: "instant", partner: "expert"}})"""
PLAY_A_HAND = f"""(async () => {{
    for (;;) {{
        const said = [...document.querySelectorAll(".loading [role=alert], .notice, .at-once")];
        const problem = said.find((each) => !each.textContent.includes("New to Spades?"));
        if (problem) throw new Error(problem.textContent);
        const moves = [...document.querySelectorAll('{ENABLED_MOVE}')];
        if (moves[0]?.dataset.move === "continue") break;
        (moves.find((control) => control.dataset.move === "3") ?? moves[0])?.click();
        await new Promise((go) => setTimeout(go, 20));
    }}
    const answer = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
    const matches = (await answer(indexedDB.open({SCOPE}))).transaction("matches");
    return (await answer(matches.objectStore("matches").getAll()))[0].save.record;
}})()"""
HOW_IT_STARTED = """(async () => {
    const { dataset } = document.documentElement;
    while (!dataset.memory) await new Promise((go) => setTimeout(go, 50));
    return dataset.start;
})()"""


@pytest.mark.parametrize("driver", [firefox, webkit])
def test_a_hand_is_played_and_kept(driver, tmp_path):
    assert is_isolated(), "run these through `python3 -m tools.namespace`"
    with serving(DIST) as site, driver(tmp_path) as run:
        run(f"{site}licences.txt", EXPERTS_AT_ONCE)
        record = read_record(run(site, PLAY_A_HAND))
        assert (len(record.match.history), record.headers["North"][:6]) == (1, "expert")
        if driver is firefox:  # This WebKit can't say how much room it has, so it keeps no copy.
            run(site, HOW_IT_STARTED)
            assert run(site, HOW_IT_STARTED) == "from-memory"
        assert read_record(run(site, PLAY_A_HAND)).match == record.match
