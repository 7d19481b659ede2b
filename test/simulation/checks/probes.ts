import { Series } from "../../../server/session/series/series.ts";

/** Lets the checks of the present run see what sessions do. It changes only the simulation's own copy of the class. */
export function probeSessions(presentRun) {
  const { prototype } = Series;
  const { tick, recovered } = prototype;
  const matchOf = Object.getOwnPropertyDescriptor(prototype, "match").get;

  Object.defineProperty(prototype, "match", {
    get() {
      const match = matchOf.call(this);
      presentRun().views.note(this.state.id, match.view);
      return match;
    },
  });

  prototype.tick = function () {
    const { views, results } = presentRun();
    const { state } = this;
    views.checkTicking(state.id);
    const frame = tick.call(this);
    views.note(state.id, this.match.view);
    if (state.phase === "finished") results.noteFinished(state);
    return frame;
  };

  prototype.recovered = function () {
    const { views, owners, timeline } = presentRun();
    if (owners.isOwner(timeline.actor, this.state.id)) views.checkRecovered(this.state);
    recovered.call(this);
  };
}
