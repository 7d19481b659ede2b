import { expect, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { launchShared } from "../support/cloudflared.ts";
import { button, eventually, joinAs, PHONE, region, useChromium } from "./support.ts";

const open = useChromium();
const OUTAGE = /WebSocket connection|Failed to load resource/;

test("when the address changes, the host is given the new link, and a friend gets back in by a return code", async () => {
  const { server, tunnel } = await launchShared();
  const first = await tunnel();
  const { id } = await createSession(server.url, { public: false, password: "open sesame" });
  const host = await open(`${server.url}/#/${id}`, { expects: OUTAGE });
  await host.getByLabel("Password").fill("open sesame");
  await joinAs(host, "Ana");
  const linkToPlay = host.getByRole("textbox", { name: "Link to play", exact: true });
  await eventually(() => linkToPlay.inputValue()).toContain(`${first.address}#/${id}?invitation=`);
  const { hash } = new URL(await linkToPlay.inputValue());

  // Each run of the stand-in has a port of its own, and so a browser has nothing stored for it.
  const friend = await open(`${first.url}/${hash}`, { device: PHONE, expects: OUTAGE });
  await joinAs(friend, "Bo");
  await region(friend, "Coming back").getByRole("textbox").waitFor();
  await friend.reload();
  const code = await region(friend, "Coming back").getByRole("textbox").inputValue();
  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(await region(host, "Coming back").count()).toBe(0);

  process.kill(first.pid, "SIGKILL");
  const second = await tunnel(first);
  await eventually(() => host.getByRole("textbox", { name: "New link to play" }).inputValue()).toBe(
    second.address + hash,
  );
  expect(await linkToPlay.inputValue()).toBe(second.address + hash);
  await button(host, "Got it").click();
  const notice = friend.getByRole("alert").filter({ hasText: "Ask your host for the new link" });
  expect(await notice.getByRole("textbox").inputValue()).toBe(code);

  await friend.goto(`${second.url}/${hash}`);
  await friend.getByRole("link", { name: "Played here before?" }).click();
  await friend.getByLabel("Your return code").fill("AAAA-AAAA-AAAA");
  await button(friend, "That is me").click();
  await friend.getByText("Nobody here has that return code").waitFor();
  await friend.getByLabel("Your return code").fill(code.toLowerCase());
  await button(friend, "That is me").click();
  await eventually(() => friend.getByLabel("Your name").inputValue()).toBe("Bo");
  // The invitation has outlasted the change of player, and only Bo's own key can have that name.
  await button(friend, "Join").click();
  expect(await region(friend, "Coming back").getByRole("textbox").inputValue()).toBe(code);
  expect(await region(host, "Players").getByText("Bo", { exact: true }).count()).toBe(1);
});
