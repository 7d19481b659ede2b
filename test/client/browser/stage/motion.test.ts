import fc from "fast-check";
import { expect, test } from "vitest";
import { centreOf, TILE } from "../../../../client/browser/stage/brush.ts";
import { fanOut, fling, glide, liftOf, newMotion, sendTo } from "../../../../client/browser/stage/motion.ts";

const STEP_MS = 300;
const FRAME_MS = 10;
const place = (col, room = 0) => ({ room, row: 0, col });

test("a walker whose steps arrive up to 60 ms late never stops on the way, and never jumps", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6), { minLength: 10, maxLength: 10 }), (lateness) => {
      const arrivals = lateness.map((frames, index) => index * STEP_MS + (index > 0 ? frames * FRAME_MS : 30));
      const motion = newMotion(place(0));
      const strides = [];
      for (let now = arrivals[0]; now < arrivals.at(-1); now += FRAME_MS) {
        sendTo(motion, place(arrivals.filter((at) => at <= now).length));
        const { x } = motion.position;
        glide(motion, FRAME_MS, STEP_MS);
        strides.push(motion.position.x - x);
      }
      expect(Math.min(...strides)).toBeGreaterThan(0);
      expect(Math.max(...strides)).toBeLessThan(TILE / 10);
    }),
  );
});

test("an motion comes to rest exactly on its tile", () => {
  const motion = newMotion(place(0));
  sendTo(motion, place(1));
  let elapsed = 0;
  while (glide(motion, FRAME_MS, STEP_MS)) elapsed += FRAME_MS;
  expect(motion.position).toEqual(centreOf(place(1)));
  expect(elapsed).toBeLessThan(1.5 * STEP_MS);
});

test.each([
  ["a respawn", place(9)],
  ["a door", place(1, 1)],
])("%s is not glided", (_, to) => {
  const motion = newMotion(place(0));
  sendTo(motion, to);
  expect(motion.position).toEqual(centreOf(to));
});

test("the living on one tile get a spot each, and a lone hero or a grave gets none", () => {
  const unit = (id, col, hp = 1) => ({ id, hp, ...place(col) });
  const spots = fanOut([unit(1, 0), unit(2, 0), unit(3, 0), unit(4, 0, 0), unit(5, 1)]);
  expect([...spots.keys()]).toEqual([1, 2, 3]);
  expect(new Set([...spots.values()].map(({ x }) => Math.round(x / 10))).size).toBe(3);
});

test("a unit that a skill moves flies the whole way in an arc, and then takes the step that came meanwhile", () => {
  const motion = newMotion(place(0));
  fling(motion, place(6), 40);
  sendTo(motion, place(7));
  const frames = [{ x: motion.position.x, lift: 0 }];
  while (glide(motion, FRAME_MS, STEP_MS)) frames.push({ x: motion.position.x, lift: liftOf(motion) });
  const strides = frames.slice(1).map(({ x }, index) => x - frames[index].x);
  expect(Math.min(...strides)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...strides)).toBeLessThan(TILE / 2);
  expect(Math.max(...frames.map(({ lift }) => lift))).toBeCloseTo(40, 0);
  expect(motion.position).toEqual(centreOf(place(7)));
});
