import fc from "fast-check";
import { expect, test } from "vitest";
import { Socket } from "../../support/socket.ts";
import { recordViews, table } from "../../support/table.ts";
import { seenBy } from "../../support/views.ts";
import { until } from "../../support/wait.ts";

test.each([
  "",
  "   ",
  "\u200b\u3164",
  "a\u001b[2J",
  "two\nlines",
  "\u202eevil",
  "\ud83d",
  "x".repeat(21),
  `Z${"\u0301".repeat(400)}`,
])("the name %j is refused", async (name) => {
  const socket = await (await table()).open();
  expect(await socket.refusalOf({ type: "join", name, class: "rogue" })).toBe("bad-message");
});

test("nothing but a greeting is taken before a greeting", async () => {
  const socket = await (await table()).open();
  expect(await socket.refusalOf({ type: "start" })).toBe("not-joined");
});

test("an unknown code is explained over the socket, where a browser can read it", async () => {
  const socket = await Socket.open((await table()).url, "ZZZZZZ");
  expect((await socket.next("error")).code).toBe("unknown-session");
  expect(await socket.closed()).toBe(1008);
});

const someOf = (...values) =>
  fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...values) }, fc.jsonValue({ maxDepth: 1 }));
const number = someOf(0, 1, 2, 3, 5, 1000, -1, 2 ** 31 - 1, 2 ** 53);
const character = fc.record({
  name: someOf("Grik", "Snag", "Host"),
  hp: number,
  xp: number,
  weapon: someOf("Club", "Axe"),
  damage: number,
});
const nearMiss = fc.record({
  type: someOf(
    ..."join watch move goto strike skill look walk setClass setTeam chat rematch start pause lock".split(" "),
    ..."addBot removeBot mute addCharacter setCharacters".split(" "),
    ..."report ready queue unqueue unkick setSpectatorChat upload movePlayer shuffleTeams".split(" "),
  ),
  name: someOf("Ana", "__proto__"),
  class: someOf("rogue", "wizard"),
  dir: someOf("N", "E", null),
  exit: someOf("N", "S", "E", "W"),
  text: fc.string({ unit: "binary" }),
  hostToken: someOf("wrong"),
  paused: someOf(false, false, true),
  locked: someOf(true, false),
  muted: someOf(true, false),
  ready: someOf(true, false),
  allowed: someOf(true, false),
  person: someOf("nobody"),
  file: someOf("map"),
  at: number,
  row: number,
  col: number,
  seq: number,
  seat: number,
  team: number,
  target: number,
  character,
  characters: fc.array(character, { maxLength: 2 }),
});

test.each(["arena", "classic", "dungeon"])(
  "no run of messages, even from the host, disturbs others: %s",
  async (mode) => {
    const request = { mode, autoStart: true, bots: 3, tickRate: 10, durationTicks: 60 };
    const { id, join, watch, hostToken, clock } = await table(request, { limits: { messagesPerSecond: 10_000 } });
    const truth = recordViews(id);
    const witness = await watch({}, { protocol: "tilefray.v2" });
    const senders = [await join("Host", { hostToken }), await join("Guest"), await watch()];
    const message = fc.oneof({ weight: 8, arbitrary: nearMiss }, fc.json(), fc.string({ unit: "binary" }));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(2), message), { minLength: 5, maxLength: 20 }), async (turns) => {
        for (const [sender, sent] of turns) senders[sender].send(sent);
        await Promise.all(senders.map((sender) => sender.say()));
        await clock.pass(200);
        await witness.say();
        expect(witness.all("error")).toEqual([]);
        if (witness.view.tick > 0) expect(witness.view).toEqual(seenBy(truth.get(witness.view.tick)));
      }),
      { numRuns: 80, endOnFailure: true },
    );
    await until(() => witness.all("diff").length > 20);
  },
);
