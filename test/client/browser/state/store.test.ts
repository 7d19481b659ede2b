import { effect } from "@preact/signals";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { createStore, followSession } from "../../../../client/browser/state/store.ts";
import { join } from "../../../../client/connection/index.ts";
import { whileTimePasses } from "../../../support/clock.ts";
import { table } from "../../../support/table.ts";
import { until } from "../../../support/wait.ts";

// The page reads its own address as it loads.
vi.hoisted(() => vi.stubGlobal("location", new URL("http://127.0.0.1/")));
afterAll(() => void vi.unstubAllGlobals());

async function enter(store, { url, id }, name, hostToken?: string) {
  const connection = await join(url, id, { name, class: "knight", hostToken });
  onTestFinished(() => connection.close());
  const stop = followSession(store, connection);
  await until(() => store.live.value?.connection === connection);
  return { live: store.live.value, stop };
}

test("a subscriber to the seats hears of a newcomer, and of no tick", async () => {
  const server = await table({ autoStart: true, seats: 4 });
  const { live } = await enter(createStore(), server, "Ana");
  await server.clock.pass(500);
  await until(() => live.session.phase === "playing" && live.feed.scene.view.tick > 0);
  const heard = [];
  effect(() => void heard.push([live.session.seats.map(({ name }) => name), live.rules.name]));

  const { tick } = live.feed.scene.view;
  await server.clock.pass(500);
  await until(() => live.feed.scene.view.tick > tick + 2);
  expect(heard).toHaveLength(1);

  await server.join("Ben");
  await server.clock.pass(500);
  await until(() => heard.at(-1)[0].length === 2);
  expect([heard.at(-1)[0], live.seat.name]).toEqual([["Ana", "Ben"], "Ana"]);
});

test("a screen that closes takes its own session out of the store, and not the next screen's", async () => {
  const [server, store] = [await table(), createStore()];
  const [first, second] = [await enter(store, server, "Ana"), await enter(store, server, "Ben")];
  first.stop();
  expect(store.live.value).toBe(second.live);
  second.stop();
  expect(store.live.value).toBeNull();
});

test("the warnings about a host's file outlast the connection, until they are dismissed", async () => {
  const [server, store] = [await table(), createStore()];
  const { live } = await enter(store, server, "Ana", server.hostToken);
  const dungeon = "rooms:\n- id: 1\n  name: Gaol\n  description: Cell #3 is open\n  exits: { N: exit }\n";
  await whileTimePasses(server.clock, live.connection.configure({ mode: "dungeon", dungeon }));
  await until(() => live.warnings.length > 0);

  const { live: second } = await enter(store, server, "Ben");
  expect(second.warnings).toEqual([expect.stringContaining("line 4")]);
  second.setWarnings([]);
  expect((await enter(store, server, "Cy")).live.warnings).toEqual([]);
});
