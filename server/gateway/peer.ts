import {
  type ClientMessage,
  type ErrorMessage,
  type Greeting,
  isFinal,
  type Welcome,
} from "../../shared/protocol/messages.ts";
import type { Cancel } from "../clock.ts";
import type { Context } from "../context.ts";
import { limitNote } from "../limits.ts";
import { type Admission, type Answer, isGreeting, type ViewerGreeting, type ViewerId } from "../session/ports.ts";
import { errorMessage } from "../session/refusal.ts";
import type { Audience } from "./audience.ts";
import { CLOSE, type Link, type LinkListener } from "./link.ts";

/** Counts the spectators of a whole node. */
export interface Headcount {
  spectators: number;
}

/** One socket as a viewer of a session. It keeps its token, to greet again for a snapshot after missing frames. */
export class Peer implements LinkListener {
  readonly id: ViewerId;
  readonly link: Link;
  /** The greeting that the session has not yet answered. */
  unanswered: ViewerGreeting | null = null;
  private readonly audience: Audience;
  private readonly context: Context;
  private readonly headcount: Headcount;
  private readonly cancelGreetingWait: Cancel;
  private welcome: Welcome | null = null;
  private hostToken: string | undefined;

  constructor(id: ViewerId, link: Link, audience: Audience, context: Context, headcount: Headcount) {
    this.id = id;
    this.link = link;
    this.audience = audience;
    this.context = context;
    this.headcount = headcount;
    this.cancelGreetingWait = context.clock.after(context.limits.greetingSeconds * 1000, () => this.timeOut());
    link.listener = this;
    audience.add(this);
  }

  private get isSpectator(): boolean {
    return this.welcome?.you === null;
  }

  received(message: ClientMessage): void {
    if (message.type === "ping") {
      this.link.notify({ type: "pong" });
    } else if (isGreeting(message)) {
      this.greet(message);
    } else if (this.welcome || this.unanswered) {
      this.audience.inlet?.receive(this.id, message);
    } else {
      this.link.notify(errorMessage("not-joined", "Send join, watch or resume first."));
    }
  }

  caughtUp(): void {
    this.resync();
  }

  closed(): void {
    this.cancelGreetingWait();
    if (this.isSpectator) this.headcount.spectators--;
    this.audience.remove(this);
  }

  /** Greets the session again. The answer has a fresh snapshot, which mends whatever was missed. */
  resync(): void {
    this.audience.suspend(this);
    const greeting = this.unanswered ?? this.returningGreeting();
    if (greeting) this.ask(greeting);
  }

  answered(answer: Answer): void {
    if (answer.type === "admission") this.admitted(answer);
    else this.refused(answer);
  }

  dismissed(error: ErrorMessage | null): void {
    if (error) this.link.refuse(error.code, error.message);
    else this.link.close(CLOSE.normal);
  }

  private greet(greeting: Greeting): void {
    if (this.welcome && (!this.isSpectator || greeting.type === "watch")) {
      this.link.notify(errorMessage("already-joined", "This socket is already in the session."));
      return;
    }
    if (greeting.type !== "resume") this.hostToken = greeting.hostToken ?? this.hostToken;
    this.ask(greeting);
  }

  private returningGreeting(): ViewerGreeting | null {
    if (!this.welcome) return null;
    const { token } = this.welcome;
    return token ? { type: "rejoin", token } : { type: "watch", hostToken: this.hostToken };
  }

  private ask(greeting: ViewerGreeting): void {
    this.unanswered = greeting;
    const answer = this.audience.inlet?.greet(this.id, greeting);
    if (answer) this.answered(answer);
  }

  private admitted(admission: Admission): void {
    const { headcount, context } = this;
    const change = Number(admission.welcome.you === null) - Number(this.isSpectator);
    if (change > 0 && headcount.spectators >= context.limits.maxSpectators) {
      const note = limitNote(context.limits, "maxSpectators");
      this.link.refuse("too-many-spectators", `This server has no room for more spectators. ${note}`);
      return;
    }
    headcount.spectators += change;
    this.welcome = admission.welcome;
    this.unanswered = null;
    this.cancelGreetingWait();
    this.audience.admit(this, admission);
  }

  private refused(error: ErrorMessage): void {
    const wantedSeat = this.unanswered?.type === "join";
    this.unanswered = null;
    if (isFinal(error)) {
      this.dismissed(error);
      return;
    }
    this.link.notify(error);
    // A spectator who was refused a seat goes on watching.
    if (wantedSeat && !this.audience.isAdmitted(this)) this.resync();
  }

  private timeOut(): void {
    if (this.unanswered) {
      this.link.refuse("unavailable", "The session is not answering. Try again.");
      return;
    }
    this.context.metrics.droppedClients.inc({ reason: "no-greeting" });
    const note = limitNote(this.context.limits, "greetingSeconds");
    this.link.refuse("greeting-timeout", `Too many seconds passed without join, watch or resume. ${note}`);
  }
}
