import { expect, test } from "vitest";
import { builtCatalog, longestCatalog, serveCatalog } from "./catalogs.ts";
import { expectFits, faultsOn, SCREENS } from "./fit.ts";
import { serve, useChromium } from "./support.ts";
import { tour } from "./tour.ts";

const open = useChromium();
const [, PHONE, SIDEWAYS] = SCREENS;
const DESKTOP = SCREENS.at(-1);

test("the main screens fit with each message's longest translation", async () => {
  await tour(open, { locale: "ru", catalog: longestCatalog() }, (page, name) =>
    expectFits(page, `longest-${name}`, { screens: [PHONE, SIDEWAYS, DESKTOP] }),
  );
});

test("the main screens fit from right to left", async () => {
  await tour(open, { locale: "ar", catalog: builtCatalog("ar") }, (page, name) =>
    expectFits(page, `arabic-${name}`, { screens: [PHONE, DESKTOP] }),
  );
});

test("a translation that is too long is found", async () => {
  const { url } = await serve();
  const catalog = builtCatalog("en");
  catalog.messages = catalog.messages.map((tokens) => (tokens[0] === "Play" ? ["Losspielen".repeat(5)] : tokens));
  const page = await open(url, { before: (opened) => serveCatalog(opened, catalog) });
  await page.locator(".masthead").waitFor();
  expect(await faultsOn(page, PHONE)).toContainEqual(expect.stringContaining("Losspielen"));
});
