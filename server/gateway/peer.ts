import { isDeepStrictEqual } from "node:util";
import {
  type Announcement,
  type ClientMessage,
  type Credentials,
  type ErrorMessage,
  isFinal,
  type Welcome,
} from "../../shared/protocol/messages.ts";
import type { Cancel } from "../clock.ts";
import { limitNote } from "../limits.ts";
import {
  type Admission,
  type Answer,
  type FirstGreeting,
  isGreeting,
  type ViewerGreeting,
  type ViewerId,
  type ViewerMessage,
} from "../session/ports.ts";
import { errorMessage } from "../session/refusal.ts";
import { newSecret } from "../session/tokens.ts";
import type { Audience, Viewer } from "./audience.ts";
import { Intake, type IntakeNeeds } from "./intake.ts";
import { CLOSE, type Link, type LinkListener } from "./link.ts";

/** Counts the spectators of a whole node. */
export interface Headcount {
  spectators: number;
}

type Needs = IntakeNeeds & { headcount: Headcount; isInCluster: boolean; announcement(): Announcement | null };

/** One socket as a viewer of a session. It keeps its token, to greet again for a snapshot after missing frames. */
export class Peer implements LinkListener, Viewer {
  readonly id: ViewerId;
  readonly link: Link;
  unanswered: ViewerGreeting | null = null;
  private readonly audience: Audience;
  private readonly needs: Needs;
  private readonly intake: Intake;
  private cancelGreetingWait: Cancel | null;
  private readonly seatToken = newSecret();
  /** A client greets as soon as its socket opens, though a frozen node may read that much later. */
  private askedAt: number | undefined;
  private welcome: Welcome | null = null;
  /** What a spectator was let in as. */
  private identity: Pick<Credentials, "hostToken" | "key" | "browser" | "invitation"> & { name?: string } = {};
  /** While its seat or its change is being stored, whatever else happens waits here, so that nothing overtakes the answer. */
  private afterStore: (() => void)[] | null = null;

  constructor(id: ViewerId, link: Link, audience: Audience, needs: Needs) {
    const { context } = needs;
    this.id = id;
    this.link = link;
    this.audience = audience;
    this.needs = needs;
    if (needs.isInCluster) this.askedAt = context.clock.date();
    this.intake = new Intake(link, needs, (message) => this.passOn(message));
    this.cancelGreetingWait = context.clock.after(context.limits.greetingSeconds * 1000, () => this.timeOut());
    link.listener = this;
    audience.add(this);
  }

  private get isSpectator(): boolean {
    return this.welcome?.you === null;
  }

  received(message: ClientMessage): void {
    if (this.afterStore) this.afterStore.push(() => this.link.listener?.received(message));
    else this.intake.take(message);
  }

  caughtUp(): void {
    this.resync();
  }

  closed(): void {
    this.intake.close();
    this.cancelGreetingWait?.();
    if (this.isSpectator) this.needs.headcount.spectators--;
    this.audience.remove(this);
  }

  resync(): void {
    this.audience.suspend(this);
    const greeting = this.unanswered ?? this.returningGreeting();
    if (greeting) this.ask(greeting);
  }

  /** A greeting that was held up between nodes is sent again, and each copy is answered. The client hears one answer. */
  answered(answer: Answer): void {
    if (answer.type === "error") {
      if (this.unanswered) this.refused(answer);
    } else if (this.unanswered || !isDeepStrictEqual(answer.welcome, this.welcome)) {
      this.admitted(answer);
    }
  }

  dismissed(error: ErrorMessage | null): void {
    if (this.afterStore) this.afterStore.push(() => this.dismissed(error));
    else if (error) this.link.refuse(error.code, error.message);
    else this.link.close(CLOSE.normal);
  }

  /** A socket that has yet to be let in, or that is behind, learns of it from its next welcome. */
  announce(): void {
    if (this.welcome) this.link.notify({ type: "announcement", announcement: this.needs.announcement() });
  }

  private passOn(message: FirstGreeting | ViewerMessage): void {
    if (isGreeting(message)) this.greet(message);
    else if (this.welcome || this.unanswered) this.forward(message);
    else this.link.notify(errorMessage("not-joined", "Send join, watch or resume first."));
  }

  private forward(message: ViewerMessage): void {
    const storing = this.audience.inlet?.receive(this.id, message);
    if (!storing) return;
    this.awaitStore();
    void storing.then(() => this.stored(null));
  }

  /** A spectator may greet again, for a seat or for a name. */
  private greet(greeting: FirstGreeting): void {
    if (this.welcome && (!this.isSpectator || (greeting.type === "watch" && !greeting.name))) {
      this.link.notify(errorMessage("already-joined", "This socket is already in the session."));
      return;
    }
    if (this.welcome) this.askedAt &&= this.needs.context.clock.date();
    this.ask({ ...greeting, seatToken: this.seatToken, askedAt: this.askedAt, address: this.needs.address });
  }

  private returningGreeting(): ViewerGreeting | null {
    if (!this.welcome) return null;
    const { token } = this.welcome;
    const { seatToken, askedAt, identity } = this;
    const { address } = this.needs;
    if (token) return { type: "rejoin", token, askedAt, address };
    return { type: "watch", again: true, seatToken, askedAt, address, ...identity };
  }

  private ask(greeting: ViewerGreeting): void {
    this.unanswered = greeting;
    const answer = this.audience.inlet?.greet(this.id, greeting, (late) => this.stored(late));
    if (answer === "storing") this.awaitStore();
    else if (answer) this.answered(answer);
  }

  private awaitStore(): void {
    this.afterStore ??= [this.link.keepWaiting()];
  }

  private stored(answer: Answer | null): void {
    const acts = this.afterStore ?? [];
    this.afterStore = null;
    if (answer && this.link.listener === this) this.answered(answer);
    for (const act of acts) act();
  }

  private admitted(admission: Admission): void {
    const { headcount, context } = this.needs;
    const { unanswered: greeting, identity } = this;
    const change = Number(admission.welcome.you === null) - Number(this.isSpectator);
    if (change > 0 && headcount.spectators >= context.limits.maxSpectators) {
      const note = limitNote(context.limits, "maxSpectators");
      this.link.refuse("too-many-spectators", `This server has no room for more spectators. ${note}`);
      return;
    }
    headcount.spectators += change;
    if (greeting?.type === "join" || greeting?.type === "watch") {
      const { hostToken = identity.hostToken, key = identity.key } = greeting;
      const { browser = identity.browser, name = identity.name } = greeting;
      this.identity = { hostToken, key, browser, name, invitation: admission.info.invitation ?? undefined };
    }
    this.welcome = admission.welcome;
    this.unanswered = null;
    this.cancelGreetingWait?.();
    this.cancelGreetingWait = null;
    const announcement = this.needs.announcement();
    this.audience.admit(
      this,
      announcement ? { ...admission, welcome: { ...admission.welcome, announcement } } : admission,
    );
  }

  private refused(error: ErrorMessage): void {
    const { passwords, address } = this.needs;
    const { unanswered } = this;
    if (error.code === "bad-password" && unanswered && "proof" in unanswered) passwords.guesses.missed(address);
    this.unanswered = null;
    // A spectator who greets again is refused only if the password has changed since they were let in.
    if (isFinal(error) || (unanswered?.type === "watch" && unanswered.again && error.code === "bad-password")) {
      this.dismissed(error);
      return;
    }
    this.link.notify(error);
    // A spectator who was refused a seat or a name goes on watching.
    const wasAsking = unanswered?.type === "join" || (unanswered?.type === "watch" && !unanswered.again);
    if (wasAsking && !this.audience.isAdmitted(this)) this.resync();
  }

  private timeOut(): void {
    if (this.unanswered) {
      this.link.refuse("unavailable", "The session is not answering. Try again.");
      return;
    }
    const { metrics, limits } = this.needs.context;
    metrics.droppedClients.inc({ reason: "no-greeting" });
    const note = limitNote(limits, "greetingSeconds");
    this.link.refuse("greeting-timeout", `Too many seconds passed without join, watch or resume. ${note}`);
  }
}
