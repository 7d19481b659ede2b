import { createReadStream } from "node:fs";
import { open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { nanoid } from "nanoid";
import type { Parsed } from "../../shared/formats/text.ts";
import { causeOf, UserError } from "../errors.ts";

function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Stops reading as soon as the limit is passed. `-` is standard input. */
export async function readLimited(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is larger than the limit of ${maxBytes.toLocaleString("en")} bytes`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UserError(`cannot read ${nameOf(path)}: ${causeOf(error)}`);
  }
  return Buffer.concat(chunks);
}

export async function readParsed<T>(
  path: string,
  maxBytes: number,
  parse: (file: Uint8Array) => Parsed<T>,
): Promise<T> {
  const result = parse(await readLimited(path, maxBytes));
  if (!result.ok) throw new UserError(`${nameOf(path)}, line ${result.error.line}: ${result.error.message}`);
  return result.value;
}

/** The file holds either all of its old text or all of the new, whenever the writing fails. */
export async function writeAtomically(path: string, text: string): Promise<void> {
  try {
    // Following a link keeps it a link.
    const target = await realpath(path).catch(() => path);
    const old = await stat(target).catch(() => null);
    // Renaming onto a device or a pipe would replace it with a file.
    if (old && !old.isFile()) await writeFile(target, text);
    else await replaceFile(target, text, old?.mode);
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

async function replaceFile(path: string, text: string, mode: number | undefined): Promise<void> {
  const draftPath = `${path}.${nanoid(8)}.tmp`;
  const draft = await open(draftPath, "wx", mode);
  try {
    await draft.writeFile(text);
    await draft.sync();
    await draft.close();
    await rename(draftPath, path);
  } catch (error) {
    await draft.close();
    await rm(draftPath, { force: true });
    throw error;
  }
}
