import { createHash } from "node:crypto";
import { lstat, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { z } from "zod";
import { causeOf, UserError } from "../../../shared/errors.ts";
import { decodeText } from "../../../shared/formats/encodings.ts";
import { checkShape } from "../../../shared/formats/shape.ts";
import { restoreWorld } from "../../../shared/formats/stored/world.ts";
import { RULES_VERSION } from "../../../shared/rules/world.ts";
import { readLimited, writeAtomically } from "../files.ts";
import { Adventure, type Game } from "./adventure.ts";

export const DEFAULT_FILE = "tilefray.save";

const FORMAT = "tilefray-adventure";
/** Of the file around the world. The world has a version of its own, and its own upgrades. */
const VERSION = 1;
const MAX_BYTES = 16 * 2 ** 20;
/** How a saved game begins. It tells one that is cut short from a file of another kind. */
const OPENING = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`);

const VERSIONED = z.object({ version: z.int().min(1), game: z.unknown().optional() });
const WORLD_VERSION = z.object({ world: z.object({ version: z.int() }) });
const SAVED = z.object({
  sha256: z.string(),
  game: z.object({ world: z.object({}), trail: z.array(z.int()), quarry: z.int() }),
});

/** It replaces a file only if that is a saved game, and not one that a later release made. */
export async function saveGame(file: string, game: Game): Promise<void> {
  const path = pathOf(file);
  const refuse = (cause: string): UserError => new UserError(`cannot save to ${file}: ${cause}`);
  if (await lstat(path).catch(() => null)) {
    const old = await textOf(path).catch(() => "");
    if (!OPENING.test(old)) throw refuse("something other than a saved game is there; choose another name");
    if (isNewer(jsonIn(old))) throw refuse("it holds a game from a newer Tilefray; choose another name");
  }
  const text = `${JSON.stringify({ format: FORMAT, version: VERSION, sha256: hashOf(game), game })}\n`;
  if (Buffer.byteLength(text) > MAX_BYTES) throw refuse(`the game is larger than ${MAX_BYTES / 2 ** 20} MiB`);
  await writeAtomically(path, text);
}

export async function loadGame(file: string): Promise<Game> {
  try {
    return gameIn(await textOf(pathOf(file)));
  } catch (error) {
    throw new UserError(`cannot restore ${file}: ${causeOf(error)}`);
  }
}

/** No shell has seen the name. Resolving it also keeps `-` from meaning standard input, where the commands are. */
function pathOf(file: string): string {
  return resolve(file.replace(/^~(?=[/\\])/, homedir));
}

async function textOf(path: string): Promise<string> {
  const found = await stat(path);
  // Reading a pipe or a device could wait for ever.
  if (!found.isFile() || found.size > MAX_BYTES) throw new Error("it is not a saved game");
  return decodeText(await readLimited(path, MAX_BYTES));
}

function gameIn(text: string): Game {
  const saved = jsonIn(text);
  if (!OPENING.test(text)) throw new Error("it is not a saved game");
  if (saved === undefined) throw new Error("it is damaged, or cut short");
  if (isNewer(saved)) throw new Error("it was saved by a newer Tilefray");
  try {
    checkShape("save", VERSIONED.and(SAVED), saved);
    const { sha256, game } = saved as { sha256: string; game: Game };
    if (sha256 !== hashOf(game)) throw new Error("its checksum does not match");
    restoreWorld(game.world);
    checkPlayable(game);
    return game;
  } catch (error) {
    throw new Error(`it is damaged (${causeOf(error)})`);
  }
}

/** A world can have the right shape and still not hold together, so a copy of it plays one tick. */
function checkPlayable(game: Game): void {
  const trial = new Adventure(structuredClone(game));
  const isPlayable = game.world.mode === "dungeon" && !trial.isOver && trial.hero?.class && trial.room;
  if (!isPlayable) throw new Error("it has no hero in a dungeon");
  trial.order({ type: "look" });
}

function isNewer(saved: unknown): boolean {
  const { version = VERSION, game } = VERSIONED.safeParse(saved).data ?? {};
  return version > VERSION || (WORLD_VERSION.safeParse(game).data?.world.version ?? 0) > RULES_VERSION;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function hashOf(game: Game): string {
  return createHash("sha256").update(JSON.stringify(game)).digest("hex");
}
