import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { TILEFRAY } from "../support/cli.ts";
import { launch, printed } from "../support/process.ts";

export const CHECKOUT = fileURLToPath(new URL("../../", import.meta.url));
export const readProjectFile = (path) => readFileSync(join(CHECKOUT, path), "utf8");
export const HOSTING_FILES = ["docs/running-a-server.md", "docs/reference/server.md"];
export const HOSTING_PAGE = HOSTING_FILES.map(readProjectFile).join("\n");

/** Each line of a page's shell blocks, and each of its other blocks whole. */
export function examplesOf(page) {
  return [...page.matchAll(/^ *(```|~~~)(\w*).*?\n(.*?)^ *\1/gms)].flatMap(([, , language, text]) =>
    language === "sh" ? text.split("\n").filter((line) => line.trim()) : [text],
  );
}

/**
 * The one example of those pages that begins so, with some of its text changed to fit this machine.
 * Give `beginning` as a plain string: docs.test.ts looks for these calls, to know what is run.
 */
export function example(beginning, changes = {}, page = HOSTING_PAGE) {
  const found = examplesOf(page).filter((text) => text.startsWith(beginning));
  if (found.length !== 1) throw new Error(`${found.length} hosting examples begin with: ${beginning}`);
  return changed(found[0], changes);
}

export function changed(text, changes) {
  return Object.entries(changes).reduce((result, [from, to]) => result.replaceAll(from, to), text);
}

/** A shell in which `tilefray` is today's source. npm's variables are left out, as in an operator's shell. */
function shellOf(line, { env = {}, ...options }) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|TILEFRAY_|PORT$)/.test(name),
  );
  const program = [process.execPath, ...TILEFRAY].map((word) => `"${word}"`).join(" ");
  const script = `tilefray() { exec ${program} "$@"; }\n${line}`;
  return ["bash", ["-c", script], { ...options, env: { ...Object.fromEntries(inherited), ...env } }];
}

/** Resolves to what a command prints, and rejects if it fails. */
export async function shell(line, options = {}) {
  return (await promisify(execFile)(...shellOf(line, options))).stdout;
}

/** Runs a command that starts a server, until the test ends. */
export async function shellServer(line, options = {}) {
  const server = launch(...shellOf(line, options));
  onTestFinished(() => server.stop());
  server.url = (await printed(server, /Tilefray is at (\S+)\n/))[1];
  return server;
}
