import { isOrder } from "../../shared/modes/orders.ts";
import { type ClientMessage, type ErrorMessage, FILE_KINDS } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import type { ByteBudget } from "../fairness/byte-budget.ts";
import { QueueFull } from "../fairness/fair-queue.ts";
import type { Pool } from "../pool/pool.ts";
import type { Files, FileTexts } from "../session/options/files.ts";
import type { FirstGreeting, ViewerMessage } from "../session/ports.ts";
import { errorMessage, idOf, refusalOf } from "../session/refusal.ts";
import type { Link } from "./link.ts";
import type { Passwords } from "./passwords.ts";
import { Uploads } from "./uploads.ts";

export interface IntakeNeeds {
  context: Context;
  passwords: Passwords;
  pool: Pool;
  /** Shared by all sockets' uploads. */
  uploadBudget: ByteBudget;
  address: string;
  sessionId: string;
}

type Prepared = FirstGreeting | ViewerMessage;
type Configure = Extract<ClientMessage, { type: "configure" }>;

/**
 * Gets one socket's messages ready for a session, which awaits nothing: a password becomes its proof, and files are
 * read. Messages keep their order. While one waits, the socket reads no more, so few can pile up behind it.
 */
export class Intake {
  private readonly link: Link;
  private readonly needs: IntakeNeeds;
  private readonly passOn: (message: Prepared) => void;
  private readonly uploads: Uploads;
  private held: ClientMessage[] | null = null;

  constructor(link: Link, needs: IntakeNeeds, passOn: (message: Prepared) => void) {
    this.link = link;
    this.needs = needs;
    this.passOn = passOn;
    this.uploads = new Uploads(needs.context.limits, needs.uploadBudget, needs.address);
  }

  take(message: ClientMessage): void {
    if (this.held) this.held.push(message);
    else if (isOrder(message) && message.type !== "signal" && message.type !== "emote") this.passOn(message);
    else this.pace(message);
  }

  close(): void {
    this.uploads.clear();
  }

  /** Anything but an order that is only queued may deal a match or write to a whole audience, so each is paced by itself. */
  private pace(message: ClientMessage): void {
    const { context, address } = this.needs;
    if (context.pacer.tryNow(() => this.handle(message))) return;
    this.hold([message]);
    context.pacer.defer(address, () => this.release());
  }

  private handle(message: ClientMessage): void {
    if (message.type === "ping") this.link.notify({ type: "pong" });
    else if (message.type === "upload") this.upload(message);
    else if (message.type === "configure") void this.waitFor(message, this.withFilesRead(message));
    else if ("password" in message && message.password) void this.waitFor(message, this.withProof(message));
    else this.passOn(message);
  }

  /** The session is not sent the text. It only checks that the sender is its host. */
  private upload(message: Extract<ClientMessage, { type: "upload" }>): void {
    try {
      this.uploads.add(message.file, message.at, message.text);
      this.passOn({ ...message, text: "" });
    } catch (error) {
      this.link.notify({ ...refusalOf(error), ...idOf(message) });
    }
  }

  /** A fault in a file goes to the session too, which may have an earlier reason to refuse. */
  private async withFilesRead({ uploaded = [], ...message }: Configure): Promise<Prepared | ErrorMessage> {
    const { pool, address } = this.needs;
    const texts: FileTexts = {};
    for (const kind of FILE_KINDS) {
      const text = message[kind];
      if (typeof text !== "string") continue;
      texts[kind] = text;
      delete message[kind];
    }
    let files: Files | ErrorMessage;
    try {
      const { warnings, ...read } = await pool.readFiles(address, { ...texts, ...this.uploads.take(uploaded) });
      if (warnings.length > 0) this.link.notify({ type: "warnings", warnings });
      files = read;
    } catch (error) {
      files = refusalOf(error);
    }
    return this.withProof({ ...message, files });
  }

  private async withProof(message: Prepared): Promise<Prepared | ErrorMessage> {
    const { passwords, address, sessionId } = this.needs;
    if (!("password" in message && message.password)) return message;
    const proof = await passwords.prove(address, sessionId, message.password);
    if (!proof) return errorMessage("too-many-guesses", passwords.guesses.refusal);
    return Object.assign(message, { password: undefined, proof });
  }

  private async waitFor(message: ClientMessage, preparing: Promise<Prepared | ErrorMessage>): Promise<void> {
    const { link } = this;
    const { context, address } = this.needs;
    const endWait = link.keepWaiting();
    this.hold([]);
    try {
      const outcome = await preparing.catch((error: unknown) => {
        if (error instanceof QueueFull) return errorMessage("rate-limit", error.message);
        throw error;
      });
      context.pacer.run(address, () => {
        endWait();
        if (outcome.type === "error") link.notify({ ...outcome, ...idOf(message) });
        else if (link.listener) this.passOn(outcome);
        this.release();
      });
    } catch (error) {
      context.log.error({ err: error }, "a message could not be prepared");
      link.refuse("unavailable", "The server cannot take that message just now. Try again.");
    }
  }

  private hold(messages: ClientMessage[]): void {
    this.held = messages;
    this.link.reader.pause();
  }

  private release(): void {
    const held = this.held ?? [];
    this.held = null;
    for (const message of held) this.link.listener?.received(message);
    if (!this.held) this.link.reader.resume();
  }
}
