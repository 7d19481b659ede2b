import { expect, test } from "vitest";
import { limitsWith } from "../../../server/limits.ts";
import { Pool } from "../../../server/pool/pool.ts";
import { TooCostly } from "../../../server/pool/thread.ts";
import { NO_OFFERINGS } from "../../../server/session/options/offered.ts";

/** A pool whose thread stops every job at this limit. */
const poolFailingBy = (limit) =>
  new Pool({ limits: limitsWith() }, { run: () => Promise.reject(new TooCostly(limit)) }, { offerings: NO_OFFERINGS });
const bodyOf = (request) => Buffer.from(JSON.stringify(request));

test("a plain request, a map's name and a short replay need no thread", async () => {
  const pool = poolFailingBy("time");
  expect((await pool.readSessionRequest("ana", bodyOf({ map: " Random" }))).options.setup.map).toBe("random");
  expect(await pool.readFiles("ana", {})).toEqual({ warnings: [] });
  expect((await pool.packReplay("ana", {}, new Uint8Array(50_000))).length).toBeGreaterThan(50_000);
});

test.each(["ruleset", "map", "scenario", "dungeon"])("a %s is read on the thread, however short", async (kind) => {
  const refusal = { code: "bad-request", message: "Reading that file takes too many seconds. The limit is 10." };
  const pool = poolFailingBy("time");
  await expect(pool.readSessionRequest("eve", bodyOf({ [kind]: "]" }))).rejects.toMatchObject(refusal);
  await expect(pool.readFiles("eve", { [kind]: "]" })).rejects.toMatchObject(refusal);
});

test("a long body and a long replay go to the thread, and an address may have 16 MB waiting", async () => {
  const pool = poolFailingBy("memory");
  const body = Buffer.alloc(1024 * 1024, "[");
  const errors = await Promise.all(
    Array.from({ length: 17 }, () => pool.readSessionRequest("eve", body).catch(String)),
  );
  expect(errors.slice(15)).toEqual([expect.stringMatching(/too much memory/), expect.stringMatching(/QueueFull/)]);
  await expect(pool.packReplay("eve", {}, new Uint8Array(100_000))).rejects.toThrow(TooCostly);
});
