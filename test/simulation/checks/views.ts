import { viewOf } from "../../../shared/match/view.ts";
import { SPECTATORS, sideView } from "../../../shared/rules/sightings.ts";

/** Only a session's owner plays its ticks, and every view that anybody gets is their side's part of one that an owner made. */
export class Views {
  /** Views share whatever has not changed, so most parts have been compared before. */
  equals = new WeakMap();

  /** `made` lists the views by session and tick. A tick that is lost in a failover is played again, and has two. */
  constructor(timeline, owners, made) {
    Object.assign(this, { timeline, owners, made: new Map(made), latest: new Map() });
  }

  /** A session has this view on the node that is running now. */
  note(id, view) {
    if (this.latest.get(id) === view || !this.owners.isOwner(this.timeline.actor, id)) return;
    const key = `${id} ${view.tick}`;
    this.made.set(key, [view, ...(this.made.get(key) ?? [])]);
    this.latest.set(id, view);
  }

  checkTicking(id) {
    const { timeline } = this;
    timeline.count("ticks");
    if (!this.owners.isOwner(timeline.actor, id))
      timeline.fail(`${timeline.actor.name} ticked ${id}, and is not its owner`);
  }

  checkRecovered({ id, world }) {
    if (world?.tick > 0) this.checkShown(id, viewOf(world), `the recovery on ${this.timeline.actor.name}`);
  }

  /** `hero` is a player's, or null for a spectator. Without it, the view must be whole. */
  checkShown(id, view, who, hero) {
    this.timeline.count("views checked");
    if (view.units.some(({ hidden }) => hidden)) this.timeline.count("views with a hidden hero");
    if (this.made.get(`${id} ${view.tick}`)?.some((made) => this.isViewOf(view, made, hero))) return;
    this.timeline.fail(`${who} has a view of ${id} at tick ${view.tick} that no owner made`);
  }

  isViewOf(view, whole, hero) {
    if (!whole || hero === undefined) return this.isSame(view, whole);
    return this.isSame(view, sideView(whole, whole.units.find(({ id }) => id === hero)?.team ?? SPECTATORS));
  }

  isSame(a, b) {
    if (a === b) return true;
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
    if (this.equals.get(a) === b) return true;
    const keys = Object.keys(a);
    if (keys.length !== Object.keys(b).length || !keys.every((key) => this.isSame(a[key], b[key]))) return false;
    this.equals.set(a, b);
    return true;
  }
}
