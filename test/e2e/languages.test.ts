import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { builtCatalog, CATALOG, wordsOf } from "./catalogs.ts";
import { button, eventually, heroNamed, observe, PHONE, serve, useChromium } from "./support.ts";

const open = useChromium();
const wordsIn = (language) => wordsOf(builtCatalog(language));
const languageOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const choose = (page, language) => page.locator(".language-switch select").selectOption(language);

/** Opens a page, and keeps a list of the languages that it fetches. */
async function openIn(locale, url, options = {}) {
  const fetched = [];
  const note = (request) => fetched.push(...(CATALOG.exec(request.url())?.slice(1) ?? []));
  return { fetched, page: await open(url, { locale, before: (opened) => opened.on("request", note), ...options }) };
}

test("players of different languages share a match, each fetches only their own, and a switch keeps the seat", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 0, seed: 1, autoStart: true });
  const observer = await observe(url, id);
  const ana = await openIn("ja-JP", `${url}/#/${id}`);
  const omar = await openIn("ar-EG", `${url}/#/${id}`, { device: PHONE });
  for (const [{ page }, say, name] of [
    [ana, wordsIn("ja"), "Ana"],
    [omar, wordsIn("ar"), "عمر"],
  ]) {
    await page.getByLabel(say("Your name")).fill(name);
    await button(page, say("Join")).click();
    await page.getByRole("img", { name: say("The map") }).waitFor();
  }
  await ana.page.locator(".scoreboard").getByText("عمر").first().waitFor();
  expect([await languageOf(ana.page), await languageOf(omar.page)]).toEqual(["ja ltr", "ar rtl"]);
  expect([ana.fetched, omar.fetched]).toEqual([["ja"], ["ar"]]);

  // The pad stays under the left thumb, and east stays on its right.
  const [pad, east] = [
    await omar.page.locator(".pad").boundingBox(),
    await omar.page.locator(".pad > .E").boundingBox(),
  ];
  expect(pad.x + pad.width).toBeLessThan(PHONE.viewport.width / 2);
  expect(east.x).toBeGreaterThan(pad.x + pad.width / 2);

  const hero = heroNamed(observer, "Ana").id;
  const sockets = [];
  ana.page.on("websocket", (socket) => sockets.push(socket));
  await ana.page.locator(".chip:has(.burger)").click();
  await choose(ana.page, "de");
  const map = ana.page.locator(`[aria-label^="${wordsIn("de")("The map")}"]`);
  await map.waitFor();
  // These are not drawn again for a tick, and must follow the language by themselves.
  await eventually(() => ana.page.locator(".keys, .duel-signs").allTextContents()).toEqual([
    expect.stringContaining(wordsIn("de")("Space")),
    expect.stringContaining(wordsIn("de")("In a duel:")),
  ]);
  expect(sockets).toEqual([]);
  await ana.page.reload();
  await map.waitFor();
  expect(heroNamed(observer, "Ana").id).toBe(hero);
  expect(ana.fetched).toEqual(["ja", "de", "de"]);
});

test("a language that does not load leaves a working page, and can be tried again", async () => {
  const { url } = await serve();
  const before = (opened) => opened.route(/texts-(fr|es)-/, (route) => route.abort());
  const page = await open(url, { locale: "fr", before, expects: /Failed to load resource/ });
  await button(page, "Play").waitFor();
  await choose(page, "es");
  await page.getByText("That language did not load.").waitFor();
  expect(await languageOf(page)).toBe("en ltr");
  await page.unrouteAll();
  await choose(page, "es");
  await eventually(() => languageOf(page)).toBe("es ltr");

  await page.route(CATALOG, (route) => route.abort());
  await page.reload();
  await page.getByText("Tilefray did not load.").waitFor();
});
