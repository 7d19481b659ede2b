import { execFileSync, spawnSync } from "node:child_process";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createSession, listSessions } from "../../client/connection/index.ts";
import { serverAt, storeMatches } from "../server/store/pruning-suite.ts";
import { scratchFolder } from "../support/cli.ts";
import { runSql } from "../support/sqlite.ts";

const DISK_BYTES = 16 * 1024 * 1024;
/** A container may not be allowed to mount anything, even as root. */
const canMount = spawnSync("unshare", ["--mount", "true"]).status === 0;

/** A small disk with one session and ten old replays, which something else has then filled to the last byte. */
async function fullDisk(change = () => {}) {
  const disk = scratchFolder();
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${DISK_BYTES}`, "tmpfs", disk]);
  onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
  const place = { data: join(disk, "data") };
  const old = Array.from({ length: 10 }, (_, index) => ({ id: `old${index}`, daysAgo: 5, kilobytes: 400 }));
  await storeMatches(place, [...old, { id: "new", kilobytes: 400 }]);
  const first = await serverAt(place, 0);
  const { id } = await createSession(first.url);
  await first.close();
  change(place.data);
  expect(() => writeFileSync(join(disk, "other"), Buffer.alloc(DISK_BYTES))).toThrow(/ENOSPC/);
  return { place, id, freeBytes: () => statfsSync(disk).bavail * statfsSync(disk).bsize };
}

function asOfEarlierRelease(data) {
  rmSync(join(data, "tilefray.reserve"));
  runSql(join(data, "tilefray.db"), "pragma auto_vacuum = none; vacuum");
}

test.runIf(canMount).each([
  ["this release", undefined],
  ["an earlier release", asOfEarlierRelease],
])("on a full disk, a server starts on the data of %s, prunes, and stores again", async (_release, change) => {
  const { place, id, freeBytes } = await fullDisk(change);
  const { url, kept } = await serverAt(place, 0, { keepDays: 1 });
  expect(await kept()).toEqual(["new"]);
  expect(await listSessions(url)).toMatchObject([{ id }]);
  expect(await createSession(url)).not.toHaveProperty("provisional");
  expect(freeBytes()).toBeGreaterThan(3_000_000);
});

test.runIf(canMount)("a full disk with nothing to prune costs no replay, and the server still starts", async () => {
  const { place } = await fullDisk();
  expect(await (await serverAt(place, 0)).kept()).toHaveLength(11);
});
