import { expect, test } from "vitest";
import { LANGUAGES } from "../../client/browser/lib/languages.ts";
import { builtCatalog, longestCatalog, serveCatalog } from "./catalogs.ts";
import { expectFits, faultsOn, intrudersOf, SCREENS } from "./fit.ts";
import { serve, useChromium } from "./support.ts";
import { tour } from "./tour.ts";

const open = useChromium();
const [, PHONE, SIDEWAYS] = SCREENS;
const DESKTOP = SCREENS.at(-1);

/** Nobody shares a phone's screen with gamepads. */
const screensFor = (name, phones) => (name === "sofa" ? [DESKTOP] : [...phones, DESKTOP]);

test("the main screens fit with each message's longest translation", async () => {
  await tour(open, { locale: "ru", catalog: longestCatalog() }, (page, name) =>
    expectFits(page, `longest-${name}`, {
      screens: screensFor(name, [PHONE, SIDEWAYS]),
      also: async () => (["arena", "dungeon"].includes(name) ? intrudersOf(page) : []),
    }),
  );
});

/** This runs in the page. It gives all that is shown, read out or drawn. */
function textsOfPage() {
  const texts = [
    document.title,
    ...window.drawings.splice(0, window.drawings.length - 1).flatMap(({ texts }) => Object.keys(texts)),
  ];
  for (const element of document.querySelectorAll("#app *")) {
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
      texts.push(element.getAttribute(name) ?? "");
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts;
}

/** A bot's name is the same for everybody, as a player's is. */
const latinWordsOf = (text) => text.replace(/http\S+|Bot \w+/g, "").match(/[A-Za-z][a-z]+/g) ?? [];

test("in Arabic the main screens fit, and have no English left", async () => {
  const catalog = builtCatalog("ar");
  // What the translation itself keeps, such as the names of keys, and the names of works and of languages.
  const kept = catalog.messages.flat().filter((token) => typeof token === "string");
  const names = ["Tilefray", "game-icons.net", "Open Font License", "Start", ...Object.values(LANGUAGES)];
  const allowed = new Set([...kept, ...names].flatMap(latinWordsOf));
  const english = new Set();
  await tour(open, { locale: "ar", catalog }, async (page, name) => {
    await expectFits(page, `arabic-${name}`, { screens: screensFor(name, [PHONE]) });
    // Those who sit down with a gamepad are given names.
    for (const given of await page.locator(".sofa-plate .name").allTextContents()) {
      for (const word of latinWordsOf(given)) allowed.add(word);
    }
    for (const text of await page.evaluate(textsOfPage)) {
      if (latinWordsOf(text).some((word) => !allowed.has(word))) english.add(`${name}: ${text}`);
    }
  });
  expect([...english]).toEqual([]);
});

test("a translation that is too long is found", async () => {
  const { url } = await serve();
  const catalog = builtCatalog("en");
  catalog.messages = catalog.messages.map((tokens) => (tokens[0] === "Play" ? ["Losspielen".repeat(5)] : tokens));
  const page = await open(url, { before: (opened) => serveCatalog(opened, catalog) });
  await page.locator(".masthead").waitFor();
  expect(await faultsOn(page, PHONE)).toContainEqual(expect.stringContaining("Losspielen"));
});
