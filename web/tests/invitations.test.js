import assert from "node:assert/strict";
import { test } from "node:test";
import { invitationIn } from "../src/online/links.js";

const code = "0123456789abcdef".repeat(2);

test("a link is read as chat apps pass it on", () => {
  for (const [text, seat] of [
    [`https://example.org/spades/#table=${code}`],
    [`Come and play: <https://example.org/#TABLE=${code.toUpperCase()}&SEAT=3>.`, 3],
    [`https://example.net/out?u=https%3A%2F%2Fexample.org%2F%23table%3D${code}%26seat%3D0`, 0],
    [` ${code}\n`],
  ]) {
    assert.deepEqual(invitationIn(text), { code, seat });
  }
});

test("anything else is no invitation", () => {
  for (const text of ["", `#table=${code.slice(1)}`, `https://example.org/?deal=${code}`]) {
    assert.equal(invitationIn(text), null);
  }
});
