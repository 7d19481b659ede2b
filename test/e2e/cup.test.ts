import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { OBJECTIVES } from "../../shared/modes/arena/objectives/all.ts";
import {
  button,
  codeOf,
  eventually,
  expectAccessible,
  joinAs,
  observe,
  PHONE,
  region,
  seat,
  serve,
  useChromium,
} from "./support.ts";

const open = useChromium();
const TV = { viewport: { width: 1280, height: 720 } };

/** Whatever of a TV's board is cut off, or smaller than a 40th of the screen's height. */
function illegible(page) {
  return page.evaluate(() => {
    const parts = document.querySelectorAll(
      ".cup-board :is(.cup-table > li, .cup-offer, .award, .champion, figcaption)",
    );
    const isBad = (part) => {
      const floor = (part.closest(".ranking") ?? part.closest(".cup-board")).getBoundingClientRect().bottom;
      const size = Number.parseFloat(getComputedStyle(part).fontSize);
      return part.getBoundingClientRect().bottom > floor || size < innerHeight / 40;
    };
    return [...parts].filter(isBad).map((part) => part.textContent);
  });
}

test("the front page opens a cup with one press, and its host can change it and set a handicap", async () => {
  const { url } = await serve();
  const page = await open(url, { device: PHONE });
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Cup").click();
  await page.getByRole("heading", { name: "Cup: 1 of 5" }).waitFor();
  const observer = await observe(url, codeOf(page));
  await button(page, "Cup and handicaps").click();
  await page.getByRole("radio", { name: "3" }).click();
  await page.getByLabel("Handicap of Ana").selectOption("150");
  await eventually(() => observer.session.seats.find(({ bot }) => !bot).handicap).toBe(150);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await region(page, "Players").getByText("×1.5", { exact: true }).waitFor();
  await button(page, "Ready").click();
  await eventually(() => observer.session).toMatchObject({ phase: "playing", cup: { match: 1, matches: 3 } });
});

test("a latecomer's phone votes, also after a reload, and a TV shows the votes, the best moment and the champion", async () => {
  const { url } = await serve({ limits: { cupVoteMs: 170_000 } });
  const request = { bots: 12, tickRate: 200, durationTicks: 600, password: "sofa", seed: 2 };
  const { id, hostToken } = await createSession(url, request);
  const host = await seat(url, id, "Ana", "knight", hostToken);
  host.send({ type: "startCup", matches: 3, handicaps: true });
  await eventually(() => host.session.cup?.vote).toBeTruthy();
  const invited = `?invitation=${host.session.invitation}`;
  const phone = await open(`${url}/#/${id}${invited}`, { device: PHONE });
  await joinAs(phone, "Bo");
  const tv = await open(`${url}/#/${id}/tv${invited}`, { device: TV });
  const offer = region(phone, "Vote").getByRole("button").nth(1);
  await offer.click();
  await region(tv, "Vote").getByText("Bo", { exact: true }).waitFor();
  await tv.getByRole("figure", { name: "Best moment" }).waitFor();
  expect(await illegible(tv)).toEqual([]);
  await tv.getByText("Only this computer can open this address.").waitFor();
  await phone.reload();
  await eventually(() => offer.getAttribute("aria-pressed")).toBe("true");
  await expectAccessible(phone);

  const { objective } = host.session.cup.vote.offers[1];
  // The other two matches need not be played out.
  const stop = host.on("session", ({ phase }) => phase === "playing" && host.send({ type: "endMatch" }));
  for (const match of [2, 3]) {
    host.send({ type: "rematch" });
    await eventually(() => [host.session.cup.match, host.session.phase]).toEqual([match, "finished"]);
    if (match !== 2) continue;
    expect(host.session.objective).toBe(objective);
    await eventually(() => phone.locator(".news .log > p").first().textContent()).toContain(
      OBJECTIVES[objective].title,
    );
  }
  stop();
  const [champion] = host.session.cup.table;
  for (const page of [tv, phone]) await region(page, "Champion").getByText(champion.name).waitFor();
  await phone.locator(".cup-table > .marked .award").waitFor();
  expect(await illegible(tv)).toEqual([]);
});
