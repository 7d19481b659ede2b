import { expect, test } from "vitest";
import { botCommands, createWorld, diffViews, encodeDiff, HERO_CLASSES, step, viewOf } from "../../../shared/index.ts";

test("eight normal bots on an open map take at most 21 bytes a diff", () => {
  const heroes = Array.from({ length: 8 }, (_, index) => ({
    id: index + 1,
    name: `Bot ${index}`,
    class: HERO_CLASSES[index % 4],
    bot: true,
  }));
  const world = createWorld({ mode: "arena", map: "open", seed: 1, heroes });
  let view = viewOf(world);
  let bytes = 0;
  while (!world.over) {
    const events = step(world, botCommands(view));
    const after = viewOf(world);
    const diff = diffViews(view, after, events);
    const frame = encodeDiff(view, diff);
    bytes += frame.length;
    view = after;
  }
  expect(bytes / world.tick).toBeLessThanOrEqual(21);
});
