import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { causeOf, codeOf, UserError } from "../../../shared/errors.ts";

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

/** Turns an error of the file system into one for the teacher. */
export async function explained<T>(out: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (codeOf(error) === "") throw error;
    throw new UserError(`cannot keep the contest in ${(error as { path?: string }).path ?? out}: ${causeOf(error)}`);
  }
}
