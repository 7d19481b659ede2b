import { writeFile } from "node:fs/promises";
import { By, Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { distance } from "../../shared/rules/grid.ts";
import { longerWay } from "./canvas.ts";
import { eventually, heroNamed, seat, serve, ticksPass, tileBeside } from "./support.ts";
import { OTHER_BROWSERS } from "./webdriver.ts";

const ARROWS = { ArrowLeft: Key.ARROW_LEFT, ArrowRight: Key.ARROW_RIGHT };

/** This runs in the page. The middle of a map that has been drawn is opaque. */
function isMapDrawn() {
  const map = document.querySelector("canvas");
  return map?.getContext("2d").getImageData(map.width / 2, map.height / 2, 1, 1).data[3] === 255;
}

test.for(Object.keys(OTHER_BROWSERS))("in %s a player joins, moves, casts, chats and resumes", async (name) => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", bots: 0, seed: 1, autoStart: true });
  const ben = await seat(url, id, "Ben");
  const driver = await OTHER_BROWSERS[name]();
  await driver.manage().window().setRect({ width: 1280, height: 800 });
  await driver.manage().setTimeouts({ implicit: 45_000 });
  const find = (selector) => driver.findElement(By.css(selector));
  const walk = async () => {
    const from = heroNamed(ben, "Ana");
    const { arrow, sign } = longerWay(ben.view, from);
    await driver.actions().keyDown(ARROWS[arrow]).perform();
    await eventually(() => (heroNamed(ben, "Ana").col - from.col) * sign).toBeGreaterThan(0);
    await driver.actions().keyUp(ARROWS[arrow]).perform();
  };

  await driver.get(`${url}/#/${id}`);
  await driver.findElement(By.xpath("//label[contains(., 'Pyromancer')]/input")).click();
  await find(".field input").clear();
  await find(".field input").sendKeys("Ana", Key.ENTER);
  await eventually(() => driver.executeScript(isMapDrawn)).toBe(true);
  await eventually(() => heroNamed(ben, "Ana")?.class).toBe("pyromancer");
  await driver.executeScript(() => {
    window.errors = [];
    addEventListener("error", ({ message }) => window.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  });
  await walk();

  const ana = heroNamed(ben, "Ana");
  const landed = [];
  ben.on("view", (_, events) => landed.push(...events.filter(({ type }) => type === "skillLand")));
  await ticksPass(ben, Math.max(0, ana.skillAt - ben.view.tick, ana.shieldedUntil - ben.view.tick));
  const beside = tileBeside(heroNamed(ben, "Ana"), heroNamed(ben, "Ben"));
  ben.goto(beside.row, beside.col);
  await eventually(() => distance(heroNamed(ben, "Ben"), heroNamed(ben, "Ana"))).toBeLessThan(3);
  // The page may not yet have seen Ben come into range, and then the key casts nothing.
  await eventually(async () => {
    if (heroNamed(ben, "Ana").skillAt === ana.skillAt) await driver.actions().keyDown("e").keyUp("e").perform();
    return landed;
  }).toMatchObject([{ unit: ana.id, skill: "meteor" }]);

  await driver.actions().sendKeys(Key.ENTER).pause(200).sendKeys("Hello", Key.ENTER).perform();
  await eventually(() => ben.chat).toMatchObject([{ name: "Ana", text: "Hello" }]);
  await eventually(() => find(".talk .log").getText()).toContain("Ana: Hello");
  expect(await driver.executeScript(() => window.errors)).toEqual([]);
  if (process.env.SCREENSHOTS) {
    await writeFile(`${process.env.SCREENSHOTS}/${name}.png`, await driver.takeScreenshot(), "base64");
  }

  await driver.navigate().refresh();
  await eventually(() => find(".plate").getText()).toContain("Ana");
  await walk();
  expect(ben.view.units.map((unit) => unit.id)).toEqual([ben.you, ana.id]);
});
