import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { codeOf } from "../../../shared/errors.ts";

export function unlessMissing<T>(reading: Promise<T>): Promise<T | null> {
  return reading.catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT") throw error;
    return null;
  });
}

/** Null if it is missing, or is not JSON. */
export async function readJson(path: string): Promise<unknown> {
  const text = await unlessMissing(readFile(path, "utf8"));
  try {
    return JSON.parse(text?.trim() ?? "null");
  } catch {
    return null;
  }
}

/** However the process ends, the file is either as it was or whole. */
export async function writeWhole(path: string, content: string | Uint8Array, { fsync = true } = {}): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.from(content), { fsync });
}

export function writeJson(path: string, value: unknown): Promise<void> {
  return writeWhole(path, `${JSON.stringify(value, null, 1)}\n`);
}
