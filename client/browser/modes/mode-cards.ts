import type { FunctionComponent } from "preact";
import type { SessionInfo } from "../../../shared/protocol/messages.ts";
import type { Ruleset } from "../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../shared/rules/view.ts";
import type { Pilot } from "../input/pilot.ts";
import type { Feed } from "../state/feed.ts";

/** `pilot` is given while the hero is yours to steer. */
interface Steered {
  hero: UnitView;
  pilot: Pilot | null;
}

/** The parts of the match screen and the help that a mode may bring. */
export interface ModeCards {
  /** A replay has no session. */
  AboveMap?: FunctionComponent<Steered & { feed: Feed; session?: SessionInfo }>;
  BesideMap?: FunctionComponent<{ view: View; hero: UnitView | undefined }>;
  /** One more button, beside those of the weapon and the skills. */
  action?: { label: string; Button: FunctionComponent<Steered> };
  /** On the death card of a match without respawning. */
  Rescue?: FunctionComponent<{ view: View; hero: UnitView; tickRate: number }>;
  /** More rows for How to play. */
  Lessons?: FunctionComponent<{ rules: Ruleset }>;
}
