import { createReadStream } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { causeOf, UserError } from "../../shared/errors.ts";
import type { LocatedError, Parsed } from "../../shared/formats/text.ts";

function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Stops reading as soon as the limit is passed. `-` is standard input. */
export async function readLimited(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Read in chunks, a file would take its room twice.
    if (path !== "-" && (await isFileWithin(path, maxBytes))) return await readFile(path);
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

/** A size of 0 proves nothing: pipes, devices and the files of /proc all state it. */
async function isFileWithin(path: string, maxBytes: number): Promise<boolean> {
  const found = await stat(path);
  return found.isFile() && found.size > 0 && found.size <= maxBytes;
}

/** Warnings go to standard error. */
export async function readParsed<T>(
  path: string,
  maxBytes: number,
  parse: (file: Uint8Array) => Parsed<T>,
): Promise<T> {
  const result = parse(await readLimited(path, maxBytes));
  const located = ({ line, message }: LocatedError): string => `${nameOf(path)}, line ${line}: ${message}`;
  for (const warning of result.warnings ?? []) process.stderr.write(`Warning: ${located(warning)}\n`);
  if (!result.ok) throw new UserError(located(result.error));
  return result.value;
}

/** The file holds either all of its old text or all of the new, whenever the writing fails. */
export async function writeAtomically(path: string, text: string | Iterable<string>): Promise<void> {
  try {
    const old = await stat(path).catch(() => null);
    // Renaming onto a device or a pipe, such as /dev/stdout, would replace it with a file.
    if (old && !old.isFile()) await writeFile(path, text);
    // The library's own write ignores a short count, so on a full disk it would save part of the text and succeed.
    else await writeFileAtomic(path, "", { tmpfileCreated: (draft) => writeFile(draft, text) });
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}`);
  }
}
