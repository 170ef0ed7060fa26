import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../src/network/link.js";

const message = (text, { urgent = true, replaceable = false } = {}) => ({
  text,
  is_urgent: urgent,
  is_replaceable: replaceable,
});

/** Two ends, on a wire that mistreats that share of its packets in each of three ways. */
function wire(seed, risk, longest = 50_000) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const ends = [0, 1].map(() => ({ link: new Link(longest, 0), heard: [], packets: [] }));
  let [now, flying] = [0, []];

  function run(milliseconds) {
    for (const until = now + milliseconds; now < until; now += 50) {
      for (const [at, { link, packets }] of ends.entries()) {
        if (link.dueAt > now) continue;
        packets.push(link.packet(now));
        const [fate, late] = [Math.floor(random() / risk), 8000 * random()];
        for (const delay of [[], [100, late], [late]][fate] ?? [100]) {
          flying.push({ due: now + delay, to: ends[1 - at], packet: packets.at(-1) });
        }
      }
      for (const { to, packet } of flying.filter(({ due }) => due <= now)) {
        to.heard.push(...to.link.take(packet, now, !to.isBusy));
      }
      flying = flying.filter(({ due }) => due > now);
    }
  }
  return { ends, run, random };
}

test("every message arrives once and in order, whatever befalls the packets", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { ends, run, random } = wire(seed, 0.2);
    const sent = [[], []];
    for (let count = 0; count < 60; count++) {
      const from = Math.floor(2 * random());
      const text = `${count} ${"é".repeat(random() < 0.2 ? 20_000 * random() : 0)}`;
      ends[from].link.queue(message(text, { urgent: random() < 0.5 }));
      sent[from].push(text);
      ends[1 - from].isBusy = random() < 0.2;
      run(2000 * random());
    }
    for (const end of ends) end.isBusy = false;
    run(120_000);
    assert.deepEqual([ends[1].heard, ends[0].heard], sent, `seed ${seed}`);
    const sizes = ends.flatMap(({ packets }) =>
      packets.map(({ pieces }) => pieces.join("").length),
    );
    assert.ok(Math.max(...sizes) <= 6000);
  }
});

test("a message that a later one replaces is not sent, and no other is touched", () => {
  const { ends, run } = wire(1, 1e-9);
  for (const text of ["old", "kept", "new"]) {
    ends[0].link.queue(message(text, { replaceable: text !== "kept" }));
  }
  run(1000);
  assert.deepEqual(ends[1].heard, ["kept", "new"]);
});

test("a message over the limit is dropped, and the next gets through", () => {
  const { ends, run } = wire(1, 1e-9, 5000);
  for (const text of ["x".repeat(9000), "next"]) ends[0].link.queue(message(text));
  run(5000);
  assert.deepEqual(ends[1].heard, ["next"]);
});

test("a watcher sends no more packets than an idle link does", () => {
  const { ends, run } = wire(1, 1e-9);
  for (let move = 0; move < 1200; move++) {
    ends[0].link.queue(message("table", { urgent: false, replaceable: true }));
    run(3000);
  }
  assert.equal(ends[1].heard.length, 1200);
  assert.equal(ends[0].packets.length, 1200);
  assert.ok(ends[1].packets.length <= 451);
});
