import { deepStrictEqual, ok } from "node:assert/strict";
import { restoreWorld } from "../../shared/formats/stored/world.ts";
import {
  applyFrame,
  botCommands,
  diffViews,
  encodeDiff,
  encodeSnapshot,
  FrameDecoder,
  step,
  viewOf,
} from "../../shared/index.ts";
import { isWalkable } from "../../shared/rules/grid.ts";
import { tilesOf } from "../../shared/rules/world.ts";
import { expectTrueViews } from "../support/views.ts";

/**
 * Lets the bots play for some ticks or to the end, with more commands by tick, and returns every event. It checks that
 * binary frames decode to the view, that no hero stands in rock, and that a copy stored half way plays on alike.
 */
export function playChecked(world, ticks, visits = {}) {
  const decoder = new FrameDecoder();
  const truth = [viewOf(world)];
  const received = [applyFrame(null, decoder.decode(encodeSnapshot(truth[0]), null))];
  const storedAt = Math.min(ticks, world.endsAt ?? ticks) >> 1;
  const events = [];
  let copy;
  while (world.tick < ticks && !world.over) {
    if (world.tick === storedAt) copy = restoreWorld(JSON.parse(JSON.stringify(world)));
    const commands = [...botCommands(truth.at(-1)), ...(visits[world.tick] ?? [])];
    const happened = step(world, commands);
    if (copy) step(copy, commands);
    const [before, after] = [truth.at(-1), viewOf(world)];
    const diff = decoder.decode(encodeDiff(before, diffViews(before, after, happened)), received.at(-1));
    deepStrictEqual(diff.events, happened);
    received.push(applyFrame(received.at(-1), diff));
    truth.push(after);
    events.push(...happened);
    for (const hero of after.units)
      ok(!hero.class || hero.hp === 0 || hero.room < 0 || isWalkable(tilesOf(after, hero), hero), "a hero is in rock");
  }
  expectTrueViews(received, (_tick, index) => truth[index]);
  if (copy) deepStrictEqual(JSON.parse(JSON.stringify(copy)), JSON.parse(JSON.stringify(world)));
  return events;
}
