import { expect, onTestFinished, test, vi } from "vitest";
import { Outbox } from "../../../../client/browser/state/outbox.ts";
import { join, watch } from "../../../../client/connection/index.ts";
import { table } from "../../../support/table.ts";
import { useFakeTimeouts } from "../../../support/timeouts.ts";
import { until } from "../../../support/wait.ts";

const SEVEN = [..."1234567"];

function outboxOn(connection, kept = []) {
  const seen = { causes: new Set(), refused: [], kept };
  const outbox = new Outbox(connection, kept, {
    waiting: (_line, cause) => seen.causes.add(cause),
    refused: ({ text }, cause) => seen.refused.push([text, cause]),
    changed: (lines) => Object.assign(seen, { kept: lines }),
  });
  onTestFinished(() => {
    outbox.stop();
    connection.close();
  });
  return { outbox, seen };
}

const textsOf = (socket) => socket.all("chat").map(({ text }) => text);

test.each([
  ["player", (url, id) => join(url, id, { name: "Ana", class: "knight" }), /5 at once, and then 60 a minute/],
  ["spectator", (url, id) => watch(url, id, { name: "Ana" }), /5 at once, and then 15 a minute/],
])("a %s's quick lines wait, with the true limit, and are all said in order", async (_, enter, limit) => {
  const { url, id, clock, join: joinBare } = await table();
  const bo = await joinBare("Bo");
  useFakeTimeouts();
  const { outbox, seen } = outboxOn(await enter(url, id));
  for (const text of SEVEN) outbox.say(text);
  await until(() => seen.causes.size > 0);
  expect([...seen.causes]).toEqual([expect.stringMatching(limit)]);
  expect(seen.kept.map(({ text }) => text)).toEqual(["6", "7"]);
  await until(async () => {
    await Promise.all([clock.pass(100), vi.advanceTimersByTimeAsync(100)]);
    return seen.kept.length === 0;
  });
  await bo.say();
  expect([textsOf(bo), seen.refused]).toEqual([SEVEN, []]);
});

test("each refused line is kept with its cause, until another gets through", async () => {
  const { url, id, hostToken, join: joinBare } = await table();
  const host = await joinBare("Host", { hostToken });
  const ana = await join(url, id, { name: "Ana", class: "knight" });
  const { outbox, seen } = outboxOn(ana);
  await host.say({ type: "mute", seat: ana.you, muted: true });
  for (const text of ["one", "two"]) outbox.say(text);
  await until(() => seen.refused.length === 2);
  const refusal = "The host has muted you.";
  expect(seen.kept).toMatchObject([
    { text: "one", refusal },
    { text: "two", refusal },
  ]);
  await host.say({ type: "mute", seat: ana.you, muted: false });
  outbox.say("three");
  await until(() => seen.kept.length === 0);
  await host.say();
  expect(textsOf(host)).toEqual(["three"]);
});

test("of the lines kept through a reload, one that had got through is not said again", async () => {
  const { url, id, join: joinBare } = await table();
  const bo = await joinBare("Bo");
  const ana = { name: "Ana", class: "knight", key: "a".repeat(20) };
  const kept = ["arrived", "held"].map((text) => ({ id: text, text }));
  const before = await join(url, id, ana);
  before.send({ type: "chat", ...kept[0] });
  await bo.next("chat");
  before.close();
  const { seen } = outboxOn(await join(url, id, ana), kept);
  await until(() => seen.kept.length === 0);
  await bo.say();
  expect(textsOf(bo)).toEqual(["arrived", "held"]);
});
