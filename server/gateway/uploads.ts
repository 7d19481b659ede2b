import type { FileKind } from "../../shared/protocol/messages.ts";
import type { Cancel } from "../clock.ts";
import type { ByteBudget } from "../fairness/byte-budget.ts";
import { type Limits, limitNote } from "../limits.ts";
import type { FileTexts } from "../session/options/files.ts";
import { Refusal } from "../session/refusal.ts";

/** What a part costs beside its characters. */
const PART_BYTES = 64;

/** The files that one socket is sending in parts, ahead of a `configure`. */
export class Uploads {
  private readonly limits: Limits;
  private readonly budget: ByteBudget;
  private readonly address: string;
  private texts: FileTexts = {};
  private bytes = 0;
  private release: Cancel | undefined;

  constructor(limits: Limits, budget: ByteBudget, address: string) {
    this.limits = limits;
    this.budget = budget;
    this.address = address;
  }

  add(file: FileKind, at: number, text: string): void {
    const { limits } = this;
    const before = at === 0 ? "" : this.texts[file];
    delete this.texts[file];
    // After a lost part the rest are passed over, and `take` says so once.
    if (before?.length !== at) return;
    if (at + text.length > limits.maxUploadBytes) {
      throw new Refusal(`bad-${file}`, `The ${file} file has too many bytes. ${limitNote(limits, "maxUploadBytes")}`);
    }
    this.texts[file] = before + text;
    this.bytes += 2 * text.length + PART_BYTES;
    this.release?.();
    this.release = this.budget.hold(this.address, this.bytes, () => this.clear());
  }

  /** Hands these files over, and forgets all. */
  take(files: readonly FileKind[]): FileTexts {
    const { texts } = this;
    this.clear();
    const lost = files.find((file) => texts[file] === undefined);
    if (lost) throw new Refusal(`bad-${lost}`, `The ${lost} file did not arrive whole.`);
    return Object.fromEntries(files.map((file) => [file, texts[file]]));
  }

  clear(): void {
    this.texts = {};
    this.bytes = 0;
    this.release?.();
  }
}
