import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../../client/connection/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { startTestServer } from "../support/server.ts";
import { longerWay } from "./canvas.ts";
import { slowLine } from "./slow-line.ts";
import {
  button,
  eventually,
  expectAccessible,
  heroNamed,
  joinAs,
  mapOf,
  observe,
  region,
  serve,
  useChromium,
} from "./support.ts";

const open = useChromium();
/** Chromium itself logs every dial that fails. */
const FAILED_DIAL = /WebSocket connection to .* failed|net::ERR_/;

test("an unknown code is explained, with a way back", async () => {
  const { url } = await serve();
  const page = await open(`${url}/#/ZZZZZZ`, { expects: /status of 404/ });
  await page.getByText("No match has the code ZZZZZZ").waitFor();
  await expectAccessible(page);
  await page.goto(`${url}/#/YYYYYY/watch`);
  await page.getByText("No match has the code YYYYYY").waitFor();
  await page.getByRole("link", { name: "Front page" }).click();
  await button(page, "Play").waitFor();
});

test("a lost connection is announced, and mends by itself", async () => {
  const { url } = await serve();
  const line = await slowLine(url);
  onTestFinished(line.close);
  const { id } = await createSession(url, { map: "open", bots: 0, autoStart: true });
  const observer = await observe(url, id);
  const page = await open(`${line.url}/#/${id}`, { expects: FAILED_DIAL });
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();

  line.cut();
  const notice = page.getByRole("alert").getByText("The connection was lost");
  await notice.waitFor();
  line.mend();
  await notice.waitFor({ state: "detached" });
  const { arrow, end } = longerWay(observer.view, heroNamed(observer, "Ana"));
  await page.keyboard.down(arrow);
  await eventually(() => heroNamed(observer, "Ana").col).toBe(end);
});

test("a restart of the server is announced, and the match then goes on with the same hero", async () => {
  const data = scratchFolder();
  let server = await startTestServer({ data });
  onTestFinished(() => server.close());
  const { id } = await createSession(server.url, { map: "open", autoStart: true });
  const page = await open(`${server.url}/#/${id}`, { expects: FAILED_DIAL });
  await joinAs(page, "Ana");
  await mapOf(page).waitFor();

  await server.close();
  const notice = page.getByRole("alert").getByText("The server is restarting");
  await notice.waitFor();
  await expectAccessible(page);
  const stoppedAt = await page.getByRole("timer").textContent();
  server = await startTestServer({ data, port: Number(new URL(server.url).port) });
  await notice.waitFor({ state: "detached" });
  await eventually(() => page.getByRole("timer").textContent()).not.toBe(stoppedAt);
  await region(page, "Hero").getByText("Ana").waitFor();
});

test("a result is called provisional, and has no replay, until the server says that it is stored", async () => {
  const { url } = await serve();
  const { id } = await createSession(url, { map: "open", autoStart: true, durationTicks: 300, tickRate: 100 });
  let confirm;
  const holdBackFinality = async (page) => {
    // A browser that cannot inflate asks for whole notices as text, which can be rewritten here.
    await page.addInitScript(() => delete window.DecompressionStream);
    await page.routeWebSocket(/\/ws\//, (socket) => {
      socket.connectToServer().onMessage((message) => {
        if (!message.includes('"final":true')) return socket.send(message);
        socket.send(message.replace('"final":true', '"final":false'));
        confirm = () => socket.send(message);
      });
    });
  };
  const page = await open(`${url}/#/${id}/watch`, { before: holdBackFinality });
  const replayLink = page.getByRole("link", { name: "Watch the replay" });
  await eventually(() => confirm).toBeDefined();
  await page.getByText("Provisional result").waitFor();
  expect(await replayLink.count()).toBe(0);
  confirm();
  await page.getByText("Final result").waitFor();
  await replayLink.waitFor();
});
