/** A session has at most one owner, and no other node changes what is stored of it. */
export class Owners {
  nodes = new Map();

  /** It goes by triggers, and so takes the server's word for nothing. */
  constructor({ database, timeline }) {
    this.timeline = timeline;
    database.watch("insert on sessions", "creates", "new.id");
    database.watch("update of epoch on sessions", "claims", "new.id");
    database.watch("update of owner on sessions", "releases", "new.id", "new.owner = ''");
    database.watch("update of summary on sessions", "stores", "new.id");
    database.watch("delete on sessions", "stores", "old.id");
    const tables = database.all(
      "select tables.name from sqlite_schema tables, pragma_table_info(tables.name) columns where columns.name = 'session_id'",
    );
    for (const { name } of tables) {
      for (const event of ["insert", "update"]) database.watch(`${event} on ${name}`, "stores", "new.session_id");
      database.watch(`delete on ${name}`, "stores", "old.session_id");
    }
    database.commitListeners.push((node, changes) => {
      for (const change of changes) this.follow(node, change);
    });
  }

  follow(node, { what, id }) {
    const { nodes, timeline } = this;
    const owner = nodes.get(id);
    if (what === "claims" && owner)
      timeline.count(owner.isDead ? "failovers from the dead" : "failovers from the living");
    if (what === "creates" || what === "claims") nodes.set(id, node);
    if ((what === "stores" || what === "releases") && owner !== node) {
      timeline.fail(`${node.name} stored ${id}, which belongs to ${owner?.name ?? "nobody"}`);
    }
    if (what === "releases") {
      timeline.count("handovers");
      nodes.set(id, null);
    }
  }

  /** Until its first write, a session belongs to the node that made it. */
  isOwner(node, id) {
    return !this.nodes.has(id) || this.nodes.get(id) === node;
  }
}
