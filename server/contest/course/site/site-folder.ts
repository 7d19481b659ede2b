// The site shares its folder with the teacher's own files. A list of what Tilefray has written tells the two apart.

import { existsSync } from "node:fs";
import { readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { UserError } from "../../../../shared/errors.ts";
import { readJson, unlessMissing, writeJson, writeWhole } from "../files.ts";
import { hashOf } from "../identity.ts";
import { WEEKS } from "../week.ts";

export const INDEX = "index.html";
export const GRADEBOOK = "results.csv";
export const VIEWER = "viewer";

const LIST_FILE = "tilefray-site.json";
/** For each path, the hashes that it may have if nobody else has changed it. */
const LIST = z.record(z.string(), z.array(z.string())).catch({});

/** A folder that is new to Tilefray must not already have anything under the site's names. */
export async function claimFolder(out: string): Promise<void> {
  if (existsSync(join(out, LIST_FILE)) || existsSync(join(out, WEEKS, "1", "week.json"))) return;
  const taken = [INDEX, GRADEBOOK, VIEWER, WEEKS].find((name) => existsSync(join(out, name)));
  if (taken) throw new UserError(`${join(out, taken)} is not a contest's. Move it, or give --out another folder`);
  await writeJson(join(out, LIST_FILE), {});
}

/** Brings files up to date. One that somebody has edited is first renamed. Resolves to a sentence about each of those. */
export async function updateFiles(out: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<string[]> {
  const list = LIST.parse(await readJson(join(out, LIST_FILE)));
  const outdated = new Map<string, Buffer>();
  const notes: string[] = [];
  for (const [name, content] of files) {
    const [path, bytes] = [join(out, name), Buffer.from(content)];
    const old = await unlessMissing(readFile(path));
    if (!old?.equals(bytes)) outdated.set(path, bytes);
    // A file that was only cut short holds nothing of anybody else's.
    const isOwn = !old || old.equals(bytes.subarray(0, old.length)) || list[name]?.includes(hashOf(old));
    if (!isOwn) notes.push(`${path} had been edited, so it is kept as ${await setAside(path)}.`);
    list[name] = [...new Set([bytes, isOwn && old ? old : bytes].map(hashOf))];
  }
  // The list is first, and knows both the old file and the new, so that it is right wherever this is cut off.
  await writeJson(join(out, LIST_FILE), list);
  for (const [path, bytes] of outdated) await writeWhole(path, bytes, { fsync: false });
  return notes;
}

async function setAside(path: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const aside = path.replace(/(\.\w+)?$/, `-edited-${copy}$1`);
    if (existsSync(aside)) continue;
    await rename(path, aside);
    return aside;
  }
}
