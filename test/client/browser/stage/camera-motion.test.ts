import { expect, test } from "vitest";
import { TILE } from "../../../../client/browser/stage/brush.ts";
import { CameraMotion } from "../../../../client/browser/stage/camera.ts";

const east = (tiles) => ({ x: tiles * TILE, y: 0 });

test("the camera glides across 30 tiles by less than one a frame, starts softly, and comes to rest", () => {
  const motion = new CameraMotion(east(0));
  const strides = Array.from({ length: 180 }, () => {
    const from = motion.point.x;
    motion.glide(east(30), 16);
    return (motion.point.x - from) / TILE;
  });
  expect(strides[0]).toBeLessThan(0.2);
  expect(Math.max(...strides)).toBeLessThan(1);
  expect(motion.point.x / TILE).toBeCloseTo(30, 1);
  expect(motion.busy).toBe(false);
});

test("a single step of the action does not move it", () => {
  const motion = new CameraMotion(east(0));
  motion.glide(east(1), 16);
  expect(motion).toMatchObject({ point: east(0), busy: false });
});

test("with reduced motion it cuts, only when the action has gone far, and not in quick succession", () => {
  const motion = new CameraMotion(east(0));
  const shownAfter = (tiles, now) => {
    motion.cut(east(tiles), now);
    return motion.point.x / TILE;
  };
  expect([shownAfter(3, 0), shownAfter(9, 100), shownAfter(20, 2000), shownAfter(20, 2600)]).toEqual([0, 9, 9, 20]);
});
