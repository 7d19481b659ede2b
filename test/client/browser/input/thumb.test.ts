import { expect, test } from "vitest";
import { thumbDirection } from "../../../../client/browser/input/thumb.ts";

test.each([
  [0, -1, "N"],
  [0.2, 0.9, "S"],
  [3, 1, "E"],
  [-0.5, 0, "W"],
  [0.1, 0.1, null],
])("a thumb at %d, %d means %s", (x, y, dir) => expect(thumbDirection(x, y, null)).toBe(dir));

test("a thumb near a diagonal keeps the direction that it had", () => {
  expect(thumbDirection(0.6, 0.65, "E")).toBe("E");
  expect(thumbDirection(0.65, 0.6, "S")).toBe("S");
});
