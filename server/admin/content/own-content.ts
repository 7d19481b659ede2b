import type { Kysely } from "kysely";
import type { FolderReport, Submission } from "../../../shared/protocol/submissions.ts";
import type { Context } from "../../context.ts";
import type { Pool } from "../../pool/pool.ts";
import { nameFrom } from "../../session/options/offered.ts";
import type { Tables } from "../../store/schema.ts";
import { listSubmissions, renameSubmission } from "../../store/submissions.ts";
import type { Nodes } from "../nodes.ts";
import type { Catalog } from "./catalog.ts";
import { ContentFolder } from "./folder.ts";

interface Deps {
  catalog: Catalog;
  pool: Pool;
  nodes: Nodes;
  database: Kysely<Tables>;
  /** Stands for an address, alike on every node. */
  labelOf(address: string): string;
}

/** Keeps the catalog filled, from the content folder and from the database. */
export class OwnContent {
  readonly catalog: Catalog;
  /** Whether players may submit maps. */
  readonly takesMaps: boolean;
  readonly labelOf: Deps["labelOf"];
  readonly foldersOfEveryNode: () => Promise<FolderReport[]>;
  private readonly folder: ContentFolder | null;
  private readonly database: Kysely<Tables>;
  private readonly context: Context;

  constructor(options: { content?: string; adminToken?: string }, context: Context, deps: Deps) {
    const { catalog, pool, nodes } = deps;
    this.catalog = catalog;
    this.labelOf = deps.labelOf;
    this.database = deps.database;
    this.context = context;
    this.folder = options.content ? new ContentFolder(options.content, context, pool, catalog) : null;
    // A server that was only started for an evening has nobody at its console, and a map would wait for nothing.
    this.takesMaps = Boolean(options.content || options.adminToken?.trim());
    this.foldersOfEveryNode = nodes.question("content", () => ({
      node: nodes.name,
      ...(this.folder?.report ?? { folder: null, files: [], problems: [] }),
    }));
  }

  async start(): Promise<void> {
    await this.folder?.watch();
  }

  stop(): void {
    this.folder?.stop();
  }

  /** Call it after the blocked names have been loaded. */
  async loadAccepted(): Promise<void> {
    const maps: Submission[] = [];
    for (const map of await listSubmissions(this.database)) maps.push(await this.withAllowedTitle(map));
    const accepted = maps.filter((map) => map.accepted);
    this.catalog.setAccepted(accepted.map(({ name, title, tiles }) => ({ name, title, value: tiles })));
  }

  /** A map whose title has been blocked since keeps its place. Its id gives the stand-in, so all nodes agree on it. */
  private async withAllowedTitle(map: Submission): Promise<Submission> {
    if (!this.catalog.isBlocked({ ...map, value: map.tiles })) return map;
    const title = `Unnamed-${map.id.slice(0, 8)}`;
    const renamed = { ...map, title, name: nameFrom(title) };
    // A full disk must not keep the server from starting.
    await renameSubmission(this.database, renamed).catch((error: unknown) =>
      this.context.log.warn({ err: error }, "cannot remove a blocked title from the store just now"),
    );
    return renamed;
  }
}
