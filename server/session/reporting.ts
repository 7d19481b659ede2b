import type { ClientMessage, ErrorMessage, Whom } from "../../shared/protocol/messages.ts";
import type { Chat } from "./chat.ts";
import { replayPassOf } from "./guard.ts";
import type { Outlet, Report, ReportDesk, ReportOutcome, ViewerId } from "./ports.ts";
import { errorMessage, idOf, Refusal } from "./refusal.ts";
import type { People } from "./seats/people.ts";
import type { Visitors } from "./seats/visitors.ts";
import type { Series } from "./series/series.ts";
import { isBot, type SessionState } from "./state.ts";

/** What is reported happened before the player had found the name and pressed twice. */
const LEAD_SECONDS = 15;

const REFUSALS: Record<Exclude<ReportOutcome, "stored">, ErrorMessage> = {
  tooFast: errorMessage("rate-limit", "Too many reports. Try again in a few minutes."),
  tooMany: errorMessage("rate-limit", "Too many reports are waiting for the operator."),
  repeated: errorMessage("rate-limit", "You have just reported this player."),
  failed: errorMessage("unavailable", "The server cannot take that message just now. Try again."),
};

interface Deps {
  outlet: Outlet;
  reports: ReportDesk;
  people: People;
  visitors: Visitors;
  chat: Chat;
  series: Series;
}

/** Gathers a report from what the session knows. Its sender says only whom it is about, and so can forge nothing. */
export class Reporting {
  private readonly state: SessionState;
  private readonly deps: Deps;

  constructor(state: SessionState, deps: Deps) {
    this.state = state;
    this.deps = deps;
  }

  report(viewer: ViewerId, message: Extract<ClientMessage, { type: "report" }>): void {
    const { outlet, reports, visitors, chat } = this.deps;
    const reporter = visitors.of(viewer);
    if (!reporter) throw new Refusal("not-joined", "Send join, watch or resume first.");
    const reported = this.find(message);
    if (reported.person === reporter.person) throw new Refusal("not-allowed", "You cannot report yourself.");
    const report: Report = {
      sessionId: this.state.id,
      reporter,
      reported,
      chat: chat.linesFor(viewer),
      ...this.links(reported.seat ?? message.seat),
    };
    void reports.file(report).then((outcome) => {
      if (outcome !== "stored") outlet.tell(viewer, { ...REFUSALS[outcome], ...idOf(message) });
      else if (message.id) outlet.tell(viewer, { type: "receipt", id: message.id });
    });
  }

  /** Somebody who left long ago can be reported for as long as their name shows, though their address is forgotten. */
  private find({ seat, person }: Whom): Report["reported"] {
    const { state } = this;
    const { people, visitors } = this.deps;
    if ((seat === undefined) === (person === undefined)) throw new Refusal("bad-message", "Give a seat or a person.");
    const seated = state.seats.find(({ id }) => id === seat);
    if (seated && isBot(seated)) throw new Refusal("not-allowed", "A bot cannot be reported.");
    if (seated) return visitors.inSeat(seated);

    const personOf = ({ hero, keyHash }: { hero: number; keyHash: string | null }): string =>
      people.personOf({ id: hero, keyHash });
    const played = state.participants.find((one) => (person ? personOf(one) === person : one.hero === seat));
    const line = state.chat.findLast((one) => (person ? one.person === person : seat !== 0 && one.seat === seat));
    const id = person ?? line?.person ?? personOf(played ?? { hero: seat ?? 0, keyHash: null });
    const visitor = visitors.all().find((one) => one.person === id);
    if (visitor) return visitor;
    const name = line?.name ?? played?.name;
    if (!name) throw new Refusal("unknown-seat", "That player is no longer in this session.");
    const keyHash = played?.keyHash ?? null;
    return { person: id, name, seat: played?.hero ?? null, keyHash, browserHash: null, address: null };
  }

  private links(hero: number | undefined): Pick<Report, "moment" | "watchLink"> {
    const { id, phase, matchId, guard, options } = this.state;
    const watchLink = `#/${id}/watch${guard ? `?invitation=${guard.invitation}` : ""}`;
    if (phase === "lobby") return { watchLink, moment: null };
    const tick = Math.max(0, Math.round(this.deps.series.match.view.tick - LEAD_SECONDS * options.tickRate));
    const pass = guard ? `?pass=${replayPassOf(guard, matchId)}` : "";
    return { watchLink, moment: { matchId, link: `#/replay/${matchId}/${tick}${hero ? `/${hero}` : ""}${pass}` } };
  }
}
