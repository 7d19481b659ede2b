import { expect, test } from "vitest";
import { ADMIN_TOKEN } from "../support/admin.ts";
import { CRYPT, contentFolder, mapOf } from "../support/content.ts";
import { button, codeOf, eventually, expectAccessible, observe, PHONE, serve, useChromium } from "./support.ts";

const open = useChromium();

test("a player submits a map, the operator accepts it, and a host plays it and then the folder's dungeon", async () => {
  const { path } = contentFolder({
    "maps/Sand and more sand.txt": mapOf("D"),
    "maps/broken.txt": "LLL\nLXL\nLLL\n",
    "dungeons/crypt.yaml": CRYPT,
    "rules/calm.yaml": "name: Calm\n",
  });
  const { url } = await serve({ content: path });
  const ana = await open(`${url}/#/editor`, { device: PHONE });
  await button(ana, "Submit a map").click();
  await ana.getByLabel("Title").fill("<b>Moor</b> 2");
  await button(ana, "Submit").click();
  await ana.getByText("Your map is submitted.").waitFor();

  const operator = await open(`${url}/#/admin/${ADMIN_TOKEN}`);
  await button(operator, "Content").getByText("1").click();
  await operator.getByText("maps/broken.txt, line 2").waitFor();
  await operator.locator(".admin-map svg").waitFor();
  await expectAccessible(operator);
  await button(operator, "Accept").click();
  await button(operator, "Withdraw").waitFor();

  await ana.goto(`${url}/#/create`);
  const pick = (title) => ana.locator("label.class-card", { has: ana.getByText(title, { exact: true }) }).click();
  await pick("<b>Moor</b> 2");
  await pick("Calm");
  await button(ana, "Create").click();
  await button(ana, "Change the game").waitFor();
  await ana.getByText("<b>Moor</b> 2").waitFor();
  const observer = await observe(url, codeOf(ana));
  expect(observer.session).toMatchObject({ mapTitle: "<b>Moor</b> 2", rulesName: "Calm" });

  await button(ana, "Change the game").click();
  expect(await ana.getByRole("radio", { name: "<b>Moor</b> 2" }).isChecked()).toBe(true);
  await pick("Dungeon");
  await pick("The Crypt");
  await button(ana, "Change").click();
  await eventually(() => observer.session.dungeonName).toBe("The Crypt");
});
