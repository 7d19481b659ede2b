import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { causeOf, codeOf } from "../../../shared/errors.ts";

// One run of an installed cloudflared, and what its log means. The log is never passed on, because it names the
// addresses of failed requests, and those hold join codes.

export type CloudflaredEvent =
  /** The address cannot be reached until `connected`. */
  | { type: "address"; url: string }
  | { type: "connected" | "disconnected" }
  /** Cloudflare does not know this tunnel: not yet, or no longer. */
  | { type: "unknown" }
  | { type: "problem"; text: string };

export interface Cloudflared {
  ended: Promise<{ isMissing: boolean; how: string }>;
  stop(): void;
}

/**
 * Nothing of a server runs after `kill -9`, but the system closes its pipes. So a shell waits beside cloudflared for
 * the end of its input, and then kills their process group. On Windows, Node's children die with it anyway.
 */
const UNTIL_INPUT_ENDS = `
exec 3<&0
(read -r line <&3; kill -9 -$$) >/dev/null 2>&1 &
exec cloudflared "$@" </dev/null 3<&-`;
const NOT_FOUND_STATUS = 127;
const MAX_PROBLEM_LENGTH = 300;

/** Starts a quick tunnel to `target`. */
export function runCloudflared(target: string, heard: (event: CloudflaredEvent) => void): Cloudflared {
  const child = start([
    "tunnel",
    // The rules of a user's own config.yml would win over --url, and put other services on the internet.
    ...["--config", devNull],
    "--no-autoupdate",
    // Some versions otherwise keep to UDP, which many networks block.
    ...["--protocol", "auto"],
    ...["--url", target],
  ]);
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      const event = readLogLine(line);
      if (event) heard(event);
    });
  }
  const ended: Cloudflared["ended"] = new Promise((resolve) => {
    child.on("error", (error) => resolve({ isMissing: codeOf(error) === "ENOENT", how: causeOf(error) }));
    child.on("close", (status, signal) =>
      resolve({
        isMissing: status === NOT_FOUND_STATUS,
        how: `cloudflared ended with ${signal ?? `status ${status}`}`,
      }),
    );
  });
  // At a gentler signal it would wait 30 s for open requests. It has nothing to save.
  return { ended, stop: () => void child.kill("SIGKILL") };
}

function start(args: readonly string[]): ChildProcessWithoutNullStreams {
  // These are a user's settings for other tunnels. They could start one of those, or silence the log.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)));
  if (process.platform === "win32") return spawn("cloudflared", args, { env, windowsHide: true });
  // In a group of its own it also outlasts Ctrl-C, until the players have been told that the server is stopping.
  return spawn("/bin/sh", ["-c", UNTIL_INPUT_ENDS, "tilefray", ...args], { env, detached: true });
}

/** A line is a time, a level, a message and fields. The error that ends the program comes bare. */
export function readLogLine(line: string): CloudflaredEvent | null {
  const [, level, text = line.trim()] = /^\d{4}-\S+ ([A-Z]{3}) (.*)/.exec(line) ?? [];
  // Other lines name Cloudflare's terms and its API. The tunnel's address is alone in a row of a box.
  const url = /^\|\s+(https:\/\/[a-z\d][a-z\d.-]*)\/?\s+\|/i.exec(text)?.[1];
  if (url) return { type: "address", url: `${url}/` };
  if (/^(Registered tunnel connection|Connection \S+ registered)/.test(text)) return { type: "connected" };
  if (text.startsWith("Retrying connection")) return { type: "disconnected" };
  if (/^Register tunnel error.*Unauthorized/.test(text)) return { type: "unknown" };
  const isError = text !== "" && (level === undefined || level === "ERR" || level === "FTL");
  const isAboutRequest = /\b(dest|originService|ingressRule|cfRay)=/.test(text);
  if (!isError || isAboutRequest || /^Configuration file .* was empty/.test(text)) return null;
  return { type: "problem", text: text.slice(0, MAX_PROBLEM_LENGTH) };
}
