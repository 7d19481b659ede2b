import { expect, test } from "vitest";
import { button, codeOf, eventually, observe, serve, useChromium } from "./support.ts";

const open = useChromium();

async function typeInto(field, text) {
  await field.fill("");
  await field.pressSequentially(text);
}

const faultOf = (field) => field.evaluate((input) => input.validationMessage);

test("a number field refuses what it could misread, and takes full-width digits and the arrow keys", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/editor`);
  const width = page.getByLabel("Width");
  await typeInto(width, "1,5");
  await width.blur();
  expect(await faultOf(width)).toContain("whole number");
  await typeInto(width, "１２");
  await width.press("ArrowUp");
  await page.reload();
  await eventually(() => width.inputValue()).toBe("13");

  await page.goto(`${url}/#/create`);
  await page.getByText("More options").click();
  const minutes = page.getByLabel("Minutes");
  await typeInto(minutes, "1.000");
  await button(page, "Create").click();
  expect(await faultOf(minutes)).toContain("could mean 1000 or 1");
  await typeInto(minutes, "2");
  await button(page, "Create").click();
  await button(page, "Start").waitFor();
  expect((await observe(url, codeOf(page))).session.durationTicks).toBe(1200);
});
