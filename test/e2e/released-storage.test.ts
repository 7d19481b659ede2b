import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { readKilled, unpackDatabase } from "../released/killed-server.ts";
import { clockAt, readFixture } from "../released/second-release.ts";
import { scratchFolder } from "../support/cli.ts";
import { stoppedClockServer } from "../support/table.ts";
import { button, eventually, mapOf, region, useChromium } from "./support.ts";

const open = useChromium();

/** Fills a tab's storage from an address of the same origin that runs none of the page's code. */
async function fill(page, url, stores) {
  await page.goto(`${url}/favicon.svg`);
  await page.evaluate((all) => {
    for (const [store, entries] of Object.entries(all)) Object.assign(window[store], entries);
  }, stores);
}

test("what the second release kept in a browser gives back its players, seats, draft, invitation, rating and map", async () => {
  const { code, localStorage, sessionStorage } = JSON.parse(readFixture("browser.json"));
  const { killedAt, pages } = JSON.parse(readKilled("contents.json", "v2").toString());
  const data = scratchFolder();
  unpackDatabase(data, "v2");
  const { url } = await stoppedClockServer({ data, clock: clockAt(killedAt) });
  const plays = (page, name) => region(page, "Hero").getByText(name, { exact: true }).waitFor();

  const before = (page) => fill(page, url, { localStorage, sessionStorage: sessionStorage.Ana });
  const ana = await open(`${url}/#/${code}`, { before });
  await plays(ana, "Ana");
  expect(await ana.getByLabel("Chat message").inputValue()).toBe("half a thought");

  const kim = await ana.context().newPage();
  await fill(kim, url, { sessionStorage: sessionStorage.Kim });
  await kim.goto(`${url}/#/${code}`);
  await plays(kim, "Kim");
  await kim.close();

  const tab = await ana.context().newPage();
  await tab.goto(`${url}/#/${code}/watch`);
  await mapOf(tab).waitFor();
  await tab.goto(`${url}/#/me`);
  await eventually(() => region(tab, "My rating").innerText()).toContain(String(pages.Ana.entry.rating));
  await tab.goto(`${url}/#/editor`);
  const [file] = await Promise.all([tab.waitForEvent("download"), button(tab, "Download").click()]);
  expect(await readFile(await file.path(), "utf8")).toBe(readFixture("map.txt"));
});
