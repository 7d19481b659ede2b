import { isUtf8 } from "node:buffer";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { decodeText, encodingOf } from "../../../shared/formats/encodings.ts";
import type { Listing } from "./listing.ts";

// A bot is built and run from a copy. What was handed in then stays as it is, and a change to it cannot reach a contest
// that is under way.

/** A folder that only this user can open. It is removed when this process ends, however that happens. */
export function temporaryFolder(): string {
  const folder = resolve(mkdtempSync(join(tmpdir(), "tilefray-bots-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  if (process.platform !== "win32") {
    // A process that is killed runs no listener, but its pipes are closed.
    const sweeper = spawn("/bin/sh", ["-c", 'read -r _; rm -rf -- "$0"', folder], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
    });
    sweeper.on("error", () => {}).unref();
    (sweeper.stdin as Socket).unref();
  }
  return folder;
}

/** Returns a fingerprint of the files' paths and contents. */
export function copyFiles(files: Listing["files"], folder: string): string {
  const hash = createHash("sha256");
  for (const { path, source } of files) {
    const bytes = readFileSync(source);
    hash.update(`${path.normalize()}\0${bytes.length}\0`).update(bytes);
    const copy = join(folder, path);
    makeFolder(dirname(copy));
    writeFileSync(copy, mended(path, bytes), { flag: "wx" });
    // A zip loses the execute bit, and a sandbox may run as another user.
    chmodSync(copy, 0o755);
  }
  return hash.digest("hex");
}

/** Anybody who reaches it can read it, whatever the umask. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder);
  chmodSync(folder, 0o755);
}

/** Source code as its tools need it, however an editor saved it: a shell trips over CRLF, and javac over a BOM. */
function mended(path: string, bytes: Buffer): Buffer | string {
  if (/\.(java|[cm]?js)$/i.test(path)) return decodeText(bytes);
  if (/\.py$/i.test(path)) {
    const namesItsEncoding = !isUtf8(bytes) && /coding[:=]/.test(bytes.toString("latin1", 0, 200));
    return namesItsEncoding ? bytes : decodeText(bytes);
  }
  const isScript = /(^|\/)run$|\.sh$/i.test(path) || bytes.toString("latin1", 0, 2) === "#!";
  const isBinary = bytes.includes(0) && !(encodingOf(bytes) === "utf-16le" && bytes[0] === 0xff);
  if (!isScript || isBinary) return bytes;
  const text = decodeText(bytes);
  return text.startsWith("#!") ? text : `#!/bin/sh\n${text}`;
}
