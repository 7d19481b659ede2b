import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The machine's own program: the one that the variable names, or the first of these on the PATH. */
export function programNamed(variable, names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] || onPath.find(existsSync);
  if (!path) throw new Error(`${names[0]} was not found. Install it, or set ${variable} to its path.`);
  return path;
}
