import { expect, test } from "vitest";
import { Socket } from "../../../support/socket.ts";
import { table } from "../../../support/table.ts";

const DEFLATING = { perMessageDeflate: true };

test("sockets that inflate get just what others do, whenever they came, in a lobby and in a match", async () => {
  const { join, watch, clock, hostToken } = await table({ bots: 6 });
  const host = await join("Ana", { hostToken }, DEFLATING);
  const pairs = [];
  for (const [index, protocol] of ["tilefray.v1.json", "tilefray.v2", "tilefray.v1.json"].entries()) {
    pairs.push([await watch({}, { protocol }), await watch({}, { protocol, ...DEFLATING })]);
    await join(`Gość ${index}`);
    await clock.pass(200);
  }
  // The client deflates this one.
  await host.say(`{"type":"start"${" ".repeat(2000)}}`);
  await clock.pass(300);
  await join("Late");
  await clock.pass(300);
  for (const [plain, inflating] of pairs) {
    await Promise.all([plain.say(), inflating.say()]);
    expect([plain.ws.extensions, inflating.ws.extensions]).toEqual(["", "permessage-deflate"]);
    expect([inflating.session, inflating.views]).toEqual([plain.session, plain.views]);
    expect(inflating.view.tick).toBeGreaterThan(0);
  }
});

test("a socket that is compact, or sets terms, is let in without the extension", async () => {
  const { url, id, watch } = await table();
  const sockets = [
    await Socket.enter(url, `${id}?compact`, { type: "watch" }, { protocol: "tilefray.v1.json", ...DEFLATING }),
    await Socket.open(url, `${id}?compact`, { protocol: "tilefray.v2", ...DEFLATING }),
    await watch({}, { perMessageDeflate: { serverNoContextTakeover: true } }),
    await watch({}, { perMessageDeflate: { serverMaxWindowBits: 9 } }),
  ];
  expect(sockets.map(({ ws }) => ws.extensions)).toEqual(["permessage-deflate", "", "", ""]);
});

test("a message that inflates past the limit is refused", async () => {
  const { watch } = await table();
  const socket = await watch({}, DEFLATING);
  expect(await socket.refusalOf(" ".repeat(20_000))).toBe("too-large");
  expect(await socket.closed()).toBe(1009);
});
