import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../cqa_plugin/static/cqa_plugin/panel/api.js";
import { backoff, PAUSE, Pacer } from "../../cqa_plugin/static/cqa_plugin/panel/pacer.js";

const refusal = (status, headers) => new Refusal(new Response(null, { status, headers }));

/** A pacer on a false clock, whose requests the test answers. */
function setUp(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  let title = "";
  const asked = [];
  const shown = [];
  const pacer = new Pacer({
    read: () => (title ? { title } : null),
    ask: (query) => new Promise((resolve, reject) => asked.push({ title: query.title, resolve, reject })),
    show: (outcome) => shown.push(outcome.advice ?? outcome.state),
  });
  const settle = () => new Promise(setImmediate);
  const wait = async (ms) => {
    await settle();
    t.mock.timers.tick(ms);
    await settle();
  };
  const type = (text, ms = PAUSE) => {
    title = text;
    pacer.touch();
    return wait(ms);
  };
  return { pacer, asked, shown, wait, type, titles: () => asked.map((request) => request.title) };
}

test("it asks once typing pauses, and never twice about one draft", async (t) => {
  const { asked, shown, type, titles, wait } = setUp(t);
  await type("a", PAUSE - 1);
  await type("ab");
  asked[0].resolve("for ab");
  await wait(0);
  await type("ab");
  await type("");
  assert.deepEqual(titles(), ["ab"]);
  assert.deepEqual(shown, ["for ab", "idle"]);
});

test("a stale reply is dropped, and only then is the newer draft sent", async (t) => {
  const { asked, shown, type, titles, wait } = setUp(t);
  await type("old");
  await type("new");
  assert.deepEqual(titles(), ["old"]);
  asked[0].resolve("for old");
  await wait(PAUSE);
  asked[1].resolve("for new");
  await wait(0);
  assert.deepEqual(shown, ["for new"]);
});

test("nothing is sent while it is held", async (t) => {
  const { pacer, type, titles, wait } = setUp(t);
  await type("before", 1);
  pacer.hold();
  await type("zenme", 10 * PAUSE);
  await type("怎么", 0);
  pacer.release();
  await wait(PAUSE);
  assert.deepEqual(titles(), ["怎么"]);
});

test("a throttle's time is kept, however much is typed", async (t) => {
  const { asked, shown, type, titles, wait } = setUp(t);
  await type("a");
  asked[0].reject(refusal(429, { "Retry-After": "60" }));
  await wait(0);
  await type("ab", 59_999);
  assert.deepEqual([titles(), shown], [["a"], ["paused"]]);
  await wait(1);
  assert.deepEqual(titles(), ["a", "ab"]);
});

test("a dead forum is tried three more times, and after that only on typing", async (t) => {
  const { asked, type, wait } = setUp(t);
  await type("a");
  for (const pause of [5000, 10_000, 20_000]) {
    const count = asked.length;
    asked.at(-1).reject(new TypeError("fetch failed"));
    await wait(pause - 1);
    assert.equal(asked.length, count);
    await wait(1);
  }
  asked.at(-1).reject(refusal(502));
  await wait(3_600_000);
  assert.equal(asked.length, 4);
  await type("ab");
  assert.equal(asked.length, 5);
  assert.equal(backoff(50), 300_000);
});

test("a refused draft is not sent again, but a changed one is", async (t) => {
  const { asked, shown, type, titles, wait } = setUp(t);
  await type("too long");
  asked[0].reject(refusal(400));
  await wait(60_000);
  await type("too long");
  await type("short");
  assert.deepEqual([titles(), shown], [["too long", "short"], ["refused"]]);
});
