import { Owners } from "./checks/owners.ts";
import { Results } from "./checks/results.ts";
import { Views } from "./checks/views.ts";
import { Cluster } from "./cluster.ts";
import { Player } from "./player.ts";
import { current, Timeline } from "./timeline.ts";

const LOOK_EVERY_MS = 250;

/** A cluster, its players and the checks on them. `start` is what an earlier run has left behind. */
export class Run {
  players = [];
  /** While it is calm, people only play: nobody drops out, and no host interferes. */
  isCalm = false;

  constructor(seed, start, { print, size } = {}) {
    const timeline = new Timeline(seed, start.date, print);
    current.timeline = timeline;
    current.run = this;
    this.timeline = timeline;
    this.cluster = new Cluster(timeline, start.image, size ?? timeline.pick([2, 2, 3]));
    this.owners = new Owners(this.cluster);
    this.views = new Views(timeline, this.owners, start.made);
    this.results = new Results(this.cluster, this.views);
    for (const card of start.cards) this.bringIn(card);
  }

  bringIn(card) {
    const player = new Player(this, { role: "player", ...card });
    this.players.push(player);
    return player;
  }

  /** Asks a node for a session until one gives it, and then brings in the people: a host, and these guests. */
  host(request, hostCard, guestCards) {
    const { cluster } = this;
    let created = null;
    const ask = () => {
      if (created) return;
      cluster.supervisor.after(3000, ask);
      const node = cluster.pickNode();
      node?.after(0, async () => {
        const answer = await node.createSession(request);
        // A provisional session may die with its node.
        if (created || !answer || answer.provisional) return;
        created = answer;
        const cards = [{ ...hostCard, role: "host", hostToken: answer.hostToken }, ...guestCards];
        for (const card of cards) this.bringIn({ ...card, session: answer.id });
      });
    };
    ask();
  }

  /** Lets time pass until `complaint` has none. */
  async expectWithin(ms, complaint) {
    const { timeline } = this;
    for (const endMs = timeline.nowMs + ms; !timeline.failure && complaint(); await timeline.pass(LOOK_EVERY_MS + 1)) {
      if (timeline.nowMs >= endMs) timeline.fail(`${ms / 1000} s after the last fault, ${complaint()}`);
    }
  }

  /** Stops every node in good order, and resolves to a `start` for other runs. */
  async leaveBehind() {
    const { cluster, timeline } = this;
    for (const node of cluster.nodes) node.stop(Number.POSITIVE_INFINITY);
    await timeline.pass(2000);
    if (timeline.failure) throw new Error(`Without any fault, ${timeline.failure}`);
    const { database } = cluster;
    const cards = this.players.map(({ card }) => card);
    return { date: database.date(), image: database.image(), made: this.views.made, cards };
  }
}
