import { expect, onTestFinished, test } from "vitest";
import { watch } from "../../../client/connection/index.ts";
import { admin } from "../../support/admin.ts";
import { call } from "../../support/http.ts";
import { table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

test("an announcement reaches sockets, latecomers and pages that ask, until it is withdrawn", async () => {
  const { url, id, clock, join } = await table({}, { limits: { requestsPerMinute: 1 } });
  const ana = await join("Ana");
  const { status, body } = await admin(url, "POST /announcements", { text: "Back\nsoon", restartInSeconds: 90 });
  expect(status).toBe(201);
  const told = { id: body.id, text: "Back soon", restartInMs: 90_000 };
  expect((await ana.next("announcement")).announcement).toEqual(told);

  clock.advance(1000);
  for (let page = 0; page < 3; page++) {
    expect((await call(url, "/api/announcement")).body).toEqual({ ...told, restartInMs: 89_000 });
  }
  const late = await watch(url, id);
  onTestFinished(() => late.close());
  expect(late.announcement).toMatchObject({ text: "Back soon" });

  expect((await admin(url, "DELETE /announcements/other")).status).toBe(404);
  expect((await admin(url, "GET /announcements")).body).toEqual([body]);
  expect((await admin(url, `DELETE /announcements/${body.id}`)).status).toBe(204);
  await until(() => late.announcement === null);
  expect((await call(url, "/api/announcement")).body).toBeNull();

  for (const bad of [{}, { text: " " }, { text: "a".repeat(301) }, { text: "a", minutes: 1, restartInSeconds: 1 }]) {
    expect((await admin(url, "POST /announcements", bad)).status).toBe(400);
  }
  await admin(url, "POST /announcements", { text: "Brief", minutes: 1 });
  clock.advance(60_000);
  expect((await call(url, "/api/announcement")).body).toBeNull();
});
