import type { z } from "zod";
import { printable } from "./formats/text.ts";

/** An error that the user can put right. The command line prints its message alone, with no stack trace. */
export class UserError extends Error {
  override name = "UserError";
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EEXIST: "a file is in the way",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EROFS: "the disk is read-only",
  EADDRINUSE: "the port is in use; choose another with --port",
  EADDRNOTAVAIL: "this machine has no such address",
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "no such host",
};

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Why something failed, in plain words where the system's own are cryptic. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** The first thing that a schema found wrong, and where. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const where = issue?.path.length ? `${issue.path.join(".")}: ` : "";
  return printable(`${where}${issue?.message}`).slice(0, 400);
}
