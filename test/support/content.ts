import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "./cli.ts";
import { call } from "./http.ts";

export const mapOf = (letter, rows = 9) => `${letter.repeat(12)}\n`.repeat(rows);

export const CRYPT = `name: The Crypt
rooms:
  - { id: a, name: Porch, description: Cold., exits: { E: b } }
  - { id: b, name: Vault, description: Colder., exits: { W: a, N: exit } }
`;

/** A folder for `--content`, with these files in it. */
export function contentFolder(files = {}) {
  const path = scratchFolder();
  const write = (file, data) => {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    writeFileSync(join(path, file), data);
  };
  for (const [file, data] of Object.entries(files)) write(file, data);
  return { path, write };
}

/** The server's own maps, by name. */
export async function ownMaps(url) {
  const { maps } = (await call(url, "/api/content?pictures")).body;
  return Object.fromEntries(maps.filter(({ picture }) => picture).map(({ name, picture }) => [name, picture]));
}

export const submit = (url, title, map, headers = {}) =>
  call(url, "/api/submissions", { body: { title, map }, headers });
