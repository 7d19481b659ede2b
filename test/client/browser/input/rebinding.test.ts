import { expect, test } from "vitest";
import { actionOf, codeFor, USUAL_KEYS } from "../../../../client/browser/input/actions.ts";
import { keyNamesOf } from "../../../../client/browser/input/layouts.ts";
import { canBeBound, keyOf, rebind } from "../../../../client/browser/input/rebinding.ts";

function after(language, ...moves) {
  let rebound = {};
  for (const [action, code, key] of moves)
    rebound = rebind(rebound, action, keyOf({ code, key }), keyNamesOf({}, language, rebound)).rebound;
  return rebound;
}

test("a key that is taken is swapped, so every action keeps a key of its own", () => {
  const rebound = after("en", ["N", "KeyE", "e"], ["skill", "Space", " "], ["look", "Semicolon", ";"]);
  const actions = Object.keys(USUAL_KEYS);
  expect(actions.map((action) => actionOf({ code: codeFor(action, rebound), key: "x" }, rebound))).toEqual(actions);
  expect(keyNamesOf({}, "en", rebound)).toMatchObject({ walk: "EASD", skill: "Space", strike: "W", look: ";" });
  expect(actionOf({ code: "KeyL", key: "l" }, rebound)).toBeUndefined();
});

test("a swapped key is named as the keyboard names it, and one that is put back is forgotten", () => {
  expect(keyNamesOf({}, "fr", after("fr", ["potion", "KeyE", "e"])).skill).toBe("A");
  expect(after("en", ["N", "KeyE", "e"], ["N", "KeyW", "w"])).toEqual({});
});

test("the keys of the chat, the relics and the browser cannot be taken", () => {
  const fixed = { NumpadEnter: "Enter", Digit1: "&", Numpad2: "ArrowDown", F5: "F5", ShiftLeft: "Shift", Slash: "-" };
  expect(Object.entries(fixed).filter(([code, key]) => canBeBound({ code, key }))).toEqual([]);
});
