import { waitAtMost } from "../clock.ts";
import type { Context } from "../context.ts";
import type { Bus } from "./bus.ts";

const ANSWER_WAIT_MS = 1500;

interface Question {
  from: string;
  serial: number;
  question: string;
}

interface Answer {
  serial: number;
  answer: unknown;
}

/** Asks all the other nodes a question for the operator, and answers theirs. A node that is slow is left out. */
export class Questions {
  private readonly bus: Bus;
  private readonly context: Context;
  private readonly channel: string;
  private readonly waiting = new Map<number, (answer: unknown) => void>();
  private serial = 0;

  /** `cluster` keeps apart the nodes of two databases that share one Redis. */
  constructor(bus: Bus, context: Context, cluster: string, answer: (question: string) => unknown) {
    this.bus = bus;
    this.context = context;
    this.channel = `tilefray:ask:${cluster}`;
    const reply = async ({ from, serial, question }: Question): Promise<void> => {
      // The asker counts its own reply too, and so knows how many to wait for whether it is subscribed or not.
      const given = from === bus.name ? null : await answer(question);
      bus.publish(answersTo(from), JSON.stringify({ serial, answer: given ?? null } satisfies Answer));
    };
    bus.subscribe(answersTo(bus.name), (text) => {
      const { serial, answer: given } = JSON.parse(text) as Answer;
      this.waiting.get(serial)?.(given);
    });
    bus.subscribe(this.channel, (text) => {
      reply(JSON.parse(text) as Question).catch((error: unknown) => {
        context.log.warn({ err: error }, "another node's question could not be answered");
      });
    });
  }

  async ask(question: string): Promise<unknown[]> {
    const serial = ++this.serial;
    const answers: unknown[] = [];
    let listeners = Number.POSITIVE_INFINITY;
    const allHaveCome = new Promise<void>((resolve) => {
      const check = (): void => {
        if (answers.length >= listeners) resolve();
      };
      this.waiting.set(serial, (answer) => {
        answers.push(answer);
        check();
      });
      const text = JSON.stringify({ from: this.bus.name, serial, question } satisfies Question);
      void this.bus.publishCounted(this.channel, text).then((count) => {
        listeners = count;
        check();
      });
    });
    await waitAtMost(this.context.clock, ANSWER_WAIT_MS, allHaveCome);
    this.waiting.delete(serial);
    return answers.filter((answer) => answer !== null);
  }
}

function answersTo(node: string): string {
  return `tilefray:answers:${node}`;
}
