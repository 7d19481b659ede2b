// What a side knows of hidden heroes, by Colyseus's own means. The state's units are what everybody knows. Its `sightings`
// are filtered, and each side's clients share one `StateView` of them.

import { StateView } from "@colyseus/schema";
import { SPECTATORS, sightingId } from "../../../../../dist/shared/rules/sighting-ids.js";
import { findById } from "../../../../../dist/shared/rules/world.js";
import { copySteps } from "./copy.js";
import { Sighting } from "./state.js";

export class SideViews {
  sides = new Map();
  /** The rows of the state's `sightings` by their ids, each with the last tick in which it held. */
  shown = new Map();
  /** The sides whose clients have their view now. */
  viewing = new Set();

  constructor(world, state) {
    this.world = world;
    this.state = state;
  }

  admit(client, team) {
    if (!this.sides.has(team)) this.sides.set(team, { view: new StateView(), clients: [], neededAt: 0 });
    this.sides.get(team).clients.push(client);
  }

  update() {
    const { world, state, shown } = this;
    for (const sighting of world.sightings) {
      const hero = findById(world.units, sighting.unit);
      if (sighting.team === SPECTATORS) this.show(hero, hero.team, hero, true);
      else this.show(hero, sighting.team, sighting, sighting.inSight);
    }
    for (const [id, { side, heldAt }] of shown) {
      this.attach(side);
      if (heldAt === world.tick) continue;
      state.sightings.delete(String(id));
      shown.delete(id);
    }
    for (const side of this.viewing) if (side.neededAt < world.tick) this.detach(side);
  }

  show(hero, team, { row, col }, isSeen) {
    const id = sightingId(hero.id, team);
    const entry = this.shown.get(id) ?? this.add(id, hero.id, this.sides.get(team));
    const { sighting } = entry;
    entry.heldAt = this.world.tick;
    sighting.row = row;
    sighting.col = col;
    sighting.hidden = team === hero.team || !isSeen;
    copySteps(hero, sighting, isSeen);
  }

  add(id, unit, side) {
    const entry = { sighting: new Sighting({ unit }), side, heldAt: 0 };
    this.state.sightings.set(String(id), entry.sighting);
    side.view.add(entry.sighting);
    this.shown.set(id, entry);
    return entry;
  }

  /** Colyseus encodes once more for each view. So a client has one only while its side knows more than the rest. */
  attach(side) {
    side.neededAt = this.world.tick;
    this.viewing.add(side);
    for (const client of side.clients) client.view = side.view;
  }

  detach(side) {
    this.viewing.delete(side);
    for (const client of side.clients) client.view = undefined;
  }
}
