import { expect, test } from "vitest";
import { actionOf, shortcutLetterOf } from "../../../../client/browser/input/actions.ts";
import { keyNamesOf, withPress } from "../../../../client/browser/input/layouts.ts";

const CODES = ["KeyW", "KeyA", "KeyS", "KeyD", "KeyE", "KeyR", "KeyQ", "KeyL", "Digit2", "Slash"];

/** What those keys type, and the names that the page must give to walking, the skills, the potion, looking and the console. */
const KEYBOARDS = [
  ["QWERTY", "wasderql2/", "WASD E R Q L /"],
  ["QWERTZ", "wasderql2-", "WASD E R Q L /"],
  ["AZERTY", "zqsderalé!", "ZQSD E R A L /"],
  ["Dvorak", ",aoe.p'n2z", ",AOE . P ' N /"],
  ["BÉPO", "éauipobr«f", "ÉAUI P O B R /"],
  ["Russian", "цфывукйд2.", "ЦФЫВ У К Й Д /"],
  ["Greek", "ςασδερ;λ2/", "ςΑΣΔ Ε Ρ ; Λ /"],
  ["Hebrew", "'שדגקר/ך2.", "'שדג ק ר / ך ."],
  ["Thai", "ไฟหกำพๆส/ฝ", "ไฟหก ำ พ ๆ ส ฝ"],
];

const after = (...presses) => presses.reduce((typed, [code, key]) => withPress(typed, code, key), {});
const press = (code, key, held) => ({ code, key, shiftKey: held === "Shift", getModifierState: (one) => one === held });

test.each(KEYBOARDS)("on %s each key is named for what it types, and does what its label says", (_, letters, names) => {
  const presses = CODES.map((code, index) => [code, letters[index]]);
  const keys = keyNamesOf(after(...presses), "en");
  expect([keys.walk, keys.skill, keys.secondSkill, keys.potion, keys.look, keys.console].join(" ")).toBe(names);
  expect(keys.assumed).toBeNull();
  const actions = presses.map(([code, key]) => actionOf(press(code, key)));
  expect(actions.slice(0, -1)).toEqual(["N", "W", "S", "E", "skill", "secondSkill", "potion", "look", 1]);
  expect(actions.at(-1)).toBe(/[a-z]/.test(letters.at(-1)) ? undefined : "console");
});

test("a slash opens the console wherever a layout has it", () => {
  const slashes = [["BracketLeft"], ["Digit7", "Shift"], ["Digit9"], ["KeyL", "Shift"], ["KeyQ", "AltGraph"]];
  for (const [code, held] of slashes) expect(actionOf(press(code, "/", held))).toBe("console");
  expect(actionOf(press("Slash", "?", "Shift"))).toBeUndefined();
});

test("the number pad's arrows walk, and take no relic", () => {
  expect([actionOf(press("Numpad2", "ArrowDown")), actionOf(press("Numpad2", "2"))]).toEqual(["S", 1]);
});

test("the names are called a guess until the presses leave no doubt", () => {
  expect(keyNamesOf({}, "en-GB")).toMatchObject({ walk: "WASD", assumed: "QWERTY" });
  expect(keyNamesOf({}, "fr")).toMatchObject({ walk: "ZQSD", potion: "A", assumed: "AZERTY" });
  expect(keyNamesOf({}, "fr-CA")).toMatchObject({ walk: "WASD", assumed: "QWERTY" });
  expect(keyNamesOf(after(["KeyD", "d"]), "en").assumed).toBe("QWERTY");
  expect(keyNamesOf(after(["KeyQ", "a"]), "en")).toMatchObject({ walk: "ZQSD", potion: "A", assumed: null });
  expect(keyNamesOf(after(["KeyY", "н"]), "en")).toMatchObject({ walk: "ЦФЫВ", potion: "Й", assumed: null });
});

test("the names follow a switch of layout", () => {
  expect(keyNamesOf(after(["KeyW", "ц"], ["KeyA", "ф"], ["KeyW", "z"]), "en").walk).toBe("ZQSD");
});

test("Ctrl+Z is the key that types Z, or the one in its place where none does", () => {
  const presses = [press("KeyW", "z"), press("KeyY", "Z"), press("KeyZ", "я"), press("KeyZ", ";"), press("KeyZ", "y")];
  expect(presses.map(shortcutLetterOf)).toEqual(["z", "z", "z", ";", "y"]);
});
