import { expect, test } from "vitest";
import { createSession } from "../../../client/connection/index.ts";
import { admin } from "../../support/admin.ts";
import { mapOf, ownMaps, submit } from "../../support/content.ts";
import { call } from "../../support/http.ts";
import { stoppedClockServer } from "../../support/table.ts";

test("a submitted map is offered only once it is accepted, and every decision is recorded", async () => {
  const { url } = await stoppedClockServer();
  const [good, bad] = [await submit(url, " Big  Dunes ", mapOf("D")), await submit(url, "Lava", mapOf("V"))];
  expect((await admin(url, "GET /submissions")).body).toHaveLength(2);
  expect(await ownMaps(url)).toEqual({});
  expect((await admin(url, `POST /submissions/${good.body.id}/accept`)).status).toBe(201);
  expect((await admin(url, `DELETE /submissions/${good.body.id}`)).status).toBe(404);
  expect((await admin(url, `DELETE /submissions/${bad.body.id}`)).status).toBe(204);
  expect(await ownMaps(url)).toEqual({ "big-dunes": good.body.tiles });
  await createSession(url, { map: "big-dunes" });
  await admin(url, `DELETE /accepted-maps/${good.body.id}`);
  expect(await ownMaps(url)).toEqual({});
  expect((await admin(url, "GET /actions")).body.map(({ detail }) => detail)).toEqual([
    'Withdrew the map "Big Dunes".',
    'Declined the map "Lava".',
    'Accepted the map "Big Dunes".',
  ]);
});

test("a submission needs a free title and a new, playable map, and is limited in number and rate", async () => {
  const { url } = await stoppedClockServer({ limits: { submissionsPerMinute: 12 } });
  const codeOf = async (title, map) => (await submit(url, title, map)).body.code;
  for (let rows = 5; rows < 10; rows++) await submit(url, `Map ${rows}`, mapOf("L", rows));
  expect(await codeOf("map-5", mapOf("D"))).toBe("title-taken");
  expect(await codeOf("Colosseum", mapOf("D"))).toBe("title-taken");
  expect(await codeOf("Again", mapOf("L", 5))).toBe("already-submitted");
  expect(await codeOf("?!", mapOf("D"))).toBe("bad-title");
  expect(await codeOf("a\0", mapOf("D"))).toBe("bad-title");
  expect(await codeOf("Tiny", "L\nL")).toBe("bad-map");
  expect(await codeOf("Sixth", mapOf("D"))).toBe("too-many-submissions");
  expect(await codeOf("Sixth", mapOf("D"))).toBe("rate-limit");
});

test("a server with neither a content folder nor a token of its own takes no maps", async () => {
  const { url } = await stoppedClockServer({ adminToken: undefined });
  expect((await call(url, "/api/submissions")).body).toEqual({ open: false });
  expect((await submit(url, "Dunes", mapOf("D"))).status).toBe(403);
});

test("a blocked title is refused, and is taken from an accepted map and from a session that has it", async () => {
  const { url } = await stoppedClockServer();
  await admin(url, `POST /submissions/${(await submit(url, "Rudeword", mapOf("D"))).body.id}/accept`);
  const { id } = await createSession(url, { map: "rudeword" });
  await admin(url, "POST /blocked-names", { name: "Rudeword" });
  expect((await submit(url, "RUDEWORD", mapOf("V"))).body.code).toBe("bad-title");
  const answers = [call(url, "/api/content"), call(url, `/api/sessions/${id}`), admin(url, "GET /accepted-maps")];
  for (const { body } of await Promise.all(answers)) expect(JSON.stringify(body)).toMatch(/^(?!.*rudeword).*Unnamed-/i);
});
