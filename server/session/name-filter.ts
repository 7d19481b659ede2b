import { createHash } from "node:crypto";
import { identityOf } from "./cup/state.ts";
import { Refusal } from "./refusal.ts";
import { blockedBy } from "./seats/names.ts";
import type { SessionOptions } from "./state.ts";

/** The fields that hold a name, or a list of names, in what is stored and in what is sent. */
const NAME_FIELDS = new Set(["name", "names", "reporter", "rulesName", "dungeonName"]);
const KEYLESS = identityOf(null, "");
/** Comparing looks is slow, and the same few names come again and again. */
const MAX_REMEMBERED = 10_000;

/** The names that the operator has blocked: it refuses them and their look-alikes, and puts stand-ins in their place. */
export class NameFilter {
  private names: readonly string[] = [];
  private looksBlocked = blockedBy([]);
  private readonly remembered = new Map<string, string>();

  constructor(names: readonly string[] = []) {
    this.set(names);
  }

  get blocked(): readonly string[] {
    return this.names;
  }

  set(names: readonly string[]): void {
    this.names = names;
    this.looksBlocked = blockedBy(names);
    this.remembered.clear();
  }

  blocks(name: string): boolean {
    return this.shown(name) !== name;
  }

  /** The name itself, unless it is blocked. */
  shown(name: string): string {
    if (this.names.length === 0) return name;
    let shown = this.remembered.get(name);
    if (shown !== undefined) return shown;
    for (shown = name; this.looksBlocked(shown); ) shown = standInFor(shown);
    if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear();
    this.remembered.set(name, shown);
    return shown;
  }

  /** Plain data with stand-ins for its blocked names. Whatever holds none is returned as the same object. */
  clean<T>(data: T): T {
    return this.names.length === 0 ? data : (this.cleanField("", data) as T);
  }

  /** Its code is the one that clients already answer by asking for another name. */
  requireAllowed(name: string): void {
    if (this.blocks(name)) throw new Refusal("name-taken", "That name is not allowed on this server. Choose another.");
  }

  requireAllowedGame({ setup: { ruleset, dungeon } }: SessionOptions): void {
    if (ruleset?.name && this.blocks(ruleset.name)) {
      throw new Refusal("bad-ruleset", "The name of these house rules is not allowed on this server.");
    }
    if (dungeon && this.blocks(dungeon.name)) {
      throw new Refusal("bad-dungeon", "The name of this dungeon is not allowed on this server.");
    }
  }

  private cleanField(field: string, value: unknown): unknown {
    if (typeof value === "string") {
      if (NAME_FIELDS.has(field)) return this.shown(value);
      const isByName = field === "identity" && value.startsWith(KEYLESS);
      return isByName ? identityOf(null, this.shown(value.slice(KEYLESS.length))) : value;
    }
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) {
      const entries = value.map((entry) => this.cleanField(field, entry));
      return entries.some((entry, index) => entry !== value[index]) ? entries : value;
    }
    let cleaned = value;
    for (const [key, before] of Object.entries(value)) {
      const after = this.cleanField(key, before);
      if (after !== before) cleaned = { ...cleaned, [key]: after };
    }
    return cleaned;
  }
}

/**
 * It follows from the name alone, so that every node, result and replay agrees on it. Two look-alikes get different
 * ones, since the rules know a player without a key by name. It is one word, as a roster needs.
 */
function standInFor(name: string): string {
  return `Unnamed-${10_000 + (createHash("sha256").update(name).digest().readUInt32BE() % 90_000)}`;
}
