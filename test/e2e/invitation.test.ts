import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { expectFits, SCREENS } from "./fit.ts";
import { codeOf, eventually, expectAccessible, region, serve, useChromium } from "./support.ts";

const open = useChromium();
const linkOn = (page) => page.getByRole("textbox", { name: "Link to play" }).inputValue();

/** No test can give its machine more adapters, so they are added to the server's answer. */
function withThreeNetworks(page) {
  const networks = [
    { adapter: "Wi-Fi", url: "http://192.168.1.5:8080" },
    { adapter: "Tailscale", url: "http://100.101.102.103:8080" },
    { adapter: "vEthernet (WSL (Hyper-V firewall))", url: "http://172.28.16.1:8080" },
  ];
  return page.route("**/api/server", async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, lanUrl: networks[0].url, networks } });
  });
}

test("an invitation uses the likeliest network until the host chooses another, which the TV then shows too", async () => {
  const { url } = await serve();
  const page = await open(url, { before: withThreeNetworks });
  await page.getByRole("button", { name: /^Arena/ }).click();
  await region(page, "Invite").waitFor();
  const id = codeOf(page);
  await eventually(() => linkOn(page)).toBe(`http://192.168.1.5:8080/#/${id}`);
  await expectAccessible(page);

  await page.getByLabel("another network").selectOption("100.101.102.103 (Tailscale)");
  const link = `http://100.101.102.103:8080/#/${id}`;
  await eventually(() => linkOn(page)).toBe(link);
  await expectFits(page, "invitation", { screens: [SCREENS[0], SCREENS.at(-1)] });
  await page.goto(`${url}/#/${id}/tv`);
  await page.getByRole("heading", { name: "Scan to play" }).waitFor();
  await page.getByRole("img", { name: `QR code for ${link}` }).waitFor();
});

test("a public address is the only one that an invitation offers", async () => {
  const { url } = await serve({ publicUrl: "https://example.org/game" });
  const { id } = await createSession(url);
  const page = await open(`${url}/#/${id}/watch`, { before: withThreeNetworks });
  await page.getByRole("button", { name: "QR code" }).click();
  await page.getByRole("img", { name: `QR code for https://example.org/game/#/${id}` }).waitFor();
  expect(await page.getByLabel("another network").count()).toBe(0);
});
