import { StringDecoder } from "node:string_decoder";
import { type BotNotes, NOTE_LIMITS, type TurnNotes } from "../../shared/formats/bot-notes.ts";
import { notesIn, startOf } from "./notes.ts";

/** Notes and questions each have this much room, so that they take at most half of what a replay may hold. */
const BYTES_PER_BOT = 4 * 1024 * 1024;
const BYTES_PER_MATCH = 16 * 1024 * 1024;
const GAP = "\n…\n";

/** Gathers what one program says beside its orders, turn by turn, for the replay. */
export class Notebook {
  private readonly kept: BotNotes;
  private readonly decoder = new StringDecoder("utf8");
  private noteBytesLeft: number;
  private questionBytesLeft: number;
  /** It stays open until the next turn is sent. */
  private turn: TurnNotes;
  private questions: string[] = [];

  /** All the programs of a match have the same share, so that none can crowd another out. */
  constructor(hero: number, firstTick: number, programs: number) {
    this.kept = { hero, turns: [] };
    this.turn = { tick: firstTick };
    this.noteBytesLeft = Math.min(BYTES_PER_BOT, BYTES_PER_MATCH / programs);
    this.questionBytesLeft = this.noteBytesLeft;
  }

  beginTurn(tick: number): void {
    if (tick === this.turn.tick) return;
    this.endTurn();
    this.turn = { tick };
  }

  /** Of too much it keeps the start and the end, where a crash is explained. */
  addStderr(chunk: Buffer): void {
    if (this.kept.fullAt !== undefined) return;
    const text = (this.turn.stderr ?? "") + this.decoder.write(chunk);
    if (text === "") return;
    this.turn.stderr = text;
    if (text.length <= NOTE_LIMITS.stderrLength) return;
    const half = NOTE_LIMITS.stderrLength / 2;
    this.turn.stderr = startOf(text, half) + GAP + text.slice(GAP.length - half).replace(/^\p{Cs}/u, "");
    this.turn.cut = true;
  }

  addAnswer(list: readonly unknown[]): void {
    if (this.kept.fullAt === undefined) Object.assign(this.turn, notesIn(list));
  }

  addQuestion(line: string): void {
    if (this.kept.questionsFullAt !== undefined) return;
    this.questionBytesLeft -= bytesOf({ tick: this.turn.tick, lines: [line] });
    if (this.questionBytesLeft >= 0) this.questions.push(line);
    else [this.kept.questionsFullAt, this.questions] = [this.turn.tick, []];
  }

  addFault(cause: string, isStopped: boolean): void {
    this.turn.fault = cause;
    if (isStopped) this.kept.stoppedAt = this.turn.tick;
  }

  /** Call it once the program has ended. */
  close(): BotNotes {
    this.endTurn();
    return this.kept;
  }

  private endTurn(): void {
    const { kept, turn } = this;
    const { tick, fault } = turn;
    if (this.questions.length > 0) {
      kept.questions ??= [];
      kept.questions.push({ tick, lines: this.questions.splice(0) });
    }
    if (Object.keys(turn).length === 1) return;
    this.noteBytesLeft -= bytesOf(turn);
    if (this.noteBytesLeft < 0) kept.fullAt ??= tick;
    if (kept.fullAt === undefined) kept.turns.push(turn);
    else if (fault) kept.turns.push({ tick, fault });
  }
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
