import fc from "fast-check";
import { expect, test } from "vitest";
import { inboxOf } from "../../../client/connection/inbox.ts";
import { CompactWriter } from "../../../server/gateway/compact.ts";
import { Sides, snapshotFrame } from "../../../server/session/sides.ts";
import { applyFrame, createWorld, FrameDecoder, OBJECTIVE_NAMES, sideView, viewOf } from "../../../shared/index.ts";
import { LOBBY_DIFF } from "../../../shared/protocol/compact.ts";
import { SPECTATORS, sightingId } from "../../../shared/rules/sighting-ids.ts";

/** A socket of a writer, read as the library does. */
function reader() {
  const decoder = new FrameDecoder();
  const self = { view: null, firstBytes: [] };
  const { inTurn, take } = inboxOf((bytes) => {
    const frame = decoder.decode(bytes, self.view);
    expect(frame.type).toBe("snapshot");
    self.firstBytes.push(bytes[0]);
    self.view = applyFrame(self.view, frame);
  });
  return Object.assign(self, {
    sendWithPings(packets) {
      for (const message of packets.flatMap(({ messages }) => messages)) inTurn(() => take(message));
    },
    read: () => new Promise(inTurn),
  });
}

const games = fc.oneof(
  fc.record({ mode: fc.constant("arena"), objective: fc.constantFrom(...OBJECTIVE_NAMES) }),
  fc.record({ mode: fc.constantFrom("classic", "dungeon") }),
);
const lobbies = fc.record({
  seed: fc.nat(3),
  ids: fc.uniqueArray(fc.integer({ min: 1, max: 8 }), { maxLength: 6 }),
  class: fc.constantFrom("knight", "wizard"),
});

function lobbyView(game, { seed, ids, class: heroClass }) {
  const heroes = ids.toSorted().map((id) => ({ id, name: `Hero ${id}`, class: heroClass, bot: false }));
  return viewOf(createWorld({ ...game, seed, seats: 8, heroes }));
}

test("whatever changes in a lobby, its diffs lead to the view that a snapshot would give", async () => {
  await fc.assert(
    fc.asyncProperty(games, fc.array(lobbies, { minLength: 3, maxLength: 3 }), async (game, steps) => {
      const [writer, link] = [new CompactWriter(), reader()];
      for (const step of steps) {
        const snapshot = snapshotFrame(new Sides(lobbyView(game, step)));
        writer.sendSnapshot(link, snapshot, snapshot);
        await link.read();
        expect(link.view).toEqual(applyFrame(null, new FrameDecoder().decode(snapshot.bytes, null)));
      }
      expect(link.firstBytes.slice(1)).toEqual([LOBBY_DIFF, LOBBY_DIFF]);
    }),
    { numRuns: 6 },
  );
});

test("a hero who starts hidden is where it is only for its own side, from one lobby to the next", async () => {
  const [writer, own, spectator] = [new CompactWriter(), reader(), reader()];
  const game = { mode: "arena", map: "open" };
  for (const [seed, isHidden] of [true, true, false, true].entries()) {
    const plain = lobbyView(game, { seed, ids: [1, 2], class: "knight" });
    const view = isHidden ? hideFirst(plain) : plain;
    const snapshot = snapshotFrame(new Sides(view));
    writer.sendSnapshot(own, snapshot, snapshot.seenBy(1));
    writer.sendSnapshot(spectator, snapshot, snapshot);
    await Promise.all([own.read(), spectator.read()]);
    expect(own.view.units).toEqual(sideView(view, view.units[0].team).units);
    expect(spectator.view.units[0].row === view.units[0].row).toBe(!isHidden);
  }
});

function hideFirst(view) {
  const [hero, ...others] = view.units;
  const sighting = {
    id: sightingId(hero.id, SPECTATORS),
    unit: hero.id,
    team: SPECTATORS,
    row: hero.row ? 0 : 1,
    col: 0,
    inSight: false,
  };
  return { ...view, units: [{ ...hero, hidden: true }, ...others], sightings: [sighting] };
}

test("whoever awaits a snapshot gets to listen before the message that came while it was being inflated", async () => {
  const heard = [];
  let hear;
  const snapshotCame = new Promise((resolve) => {
    hear = resolve;
  });
  const { inTurn, take } = inboxOf((message) => hear(message));
  const arrive = (message) => inTurn(() => take(message));
  const link = { sendWithPings: (packets) => packets.flatMap(({ messages }) => messages).forEach(arrive) };
  const snapshot = snapshotFrame(new Sides(lobbyView({ mode: "arena" }, { seed: 1, ids: [1], class: "knight" })));
  new CompactWriter().sendSnapshot(link, snapshot, snapshot);
  arrive("kicked");
  await snapshotCame;
  hear = (message) => heard.push(message);
  await new Promise(inTurn);
  expect(heard).toEqual(["kicked"]);
});
