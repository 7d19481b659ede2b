/** What is still wrong with a cluster whose faults are over, or undefined if it has healed. */
export function ailmentOf({ cluster, players, views }) {
  for (const node of cluster.nodes) {
    if (!node.isListening) return `${node.name} is not up`;
    const [part] = Object.keys(node.context.health.problems());
    if (part) return `the ${part} of ${node.name} is failing`;
  }
  for (const player of players) {
    const ailment = ailmentOfPlayer(player, views);
    if (ailment) return `${player.name} ${ailment}`;
  }
  for (const id of new Set(players.map(({ card }) => card.session))) {
    const summaries = cluster.nodes.flatMap((node) => node.sessions.summary(id) ?? []);
    if (summaries.length !== 1) return `${summaries.length} nodes run ${id}`;
    const [{ present, spectators }] = summaries;
    const people = players.filter(({ card }) => card.session === id).length;
    if (present + spectators !== people) return `${id} counts ${present + spectators} viewers, of ${people}`;
  }
}

function ailmentOfPlayer({ connection, card }, views) {
  if (connection?.status !== "open") return "is not connected";
  const { view, session, you, me, isHost } = connection;
  if (!views.isViewOf(view, views.latest.get(card.session), you)) return "does not have the owner's view";
  if (isHost !== (card.role === "host")) return isHost ? "has become the host" : "is no longer the host";
  if (you === null) return;
  if (!session.seats.find(({ id }) => id === you)?.connected) return "is listed as away";
  if (session.phase === "playing" && !session.paused && me?.bot !== false) return "is not in charge of a hero";
}
