import { once } from "node:events";
import { createInterface } from "node:readline";
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { decodeText, encodingOf } from "../../shared/formats/encodings.ts";

const MAX_LINE_LENGTH = 2 ** 24;
/** Piped answers are gathered up to this size, since a write for each would cost more than the commands. */
export const BATCH_LENGTH = 2 ** 16;

export interface Reply {
  lines: string[];
  /** Nothing more is read after this. */
  last?: boolean;
}

/** A reply whose lines may be made one by one, as they are written. */
export type LongReply = Omit<Reply, "lines"> & { lines: Iterable<string> };

/** The program's side of a conversation on standard input and output. */
export interface Partner {
  answer(line: string): LongReply | Promise<LongReply>;
  /** What to say to a line that could not be read. */
  refuse(cause: string): string[];
}

export function say(lines: readonly string[]): void {
  process.stdout.write(textOf(lines));
}

/** Where prompts go. With the answers sent to a file, they belong on the screen and not among those. */
export function screen(): NodeJS.WriteStream {
  return process.stdout.isTTY ? process.stdout : process.stderr;
}

/** Answers standard input line by line, with a prompt if it is a terminal. Returns whether the input ran out first. */
export function converse(partner: Partner): Promise<boolean> {
  return process.stdin.isTTY ? converseOnTerminal(partner) : converseOnPipe(partner);
}

function textOf(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.join("\n")}\n` : "";
}

async function converseOnTerminal({ answer }: Partner): Promise<boolean> {
  const output = screen();
  const terminal = createInterface({ input: process.stdin, output, prompt: "> " });
  terminal.prompt();
  for await (const line of terminal) {
    const { lines, last } = await answer(line);
    for (const each of lines) say([each]);
    if (last) {
      terminal.close();
      return false;
    }
    terminal.prompt();
  }
  output.write("\n");
  return true;
}

async function converseOnPipe({ answer, refuse }: Partner): Promise<boolean> {
  let unsent = "";
  const send = async (): Promise<void> => {
    const hasRoom = process.stdout.write(unsent);
    unsent = "";
    if (!hasRoom) await once(process.stdout, "drain");
  };
  for await (const batch of linesOf(process.stdin)) {
    for (const line of batch) {
      const reply: LongReply =
        line === null ? { lines: refuse(`a line may be at most ${MAX_LINE_LENGTH} bytes long`) } : await answer(line);
      for (const each of reply.lines) {
        unsent += `${each}\n`;
        if (unsent.length > BATCH_LENGTH) await send();
      }
      if (!reply.last) continue;
      await send();
      return false;
    }
    await send();
  }
  return true;
}

/** The lines that each chunk completes, read as a file of them would be. A null stands for one that is too long. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<(string | null)[]> {
  let reader: Reader | undefined;
  let unfinished: string | null = "";
  for await (const chunk of input) {
    reader ??= readerFor(chunk);
    const lines: (string | null)[] = [];
    const pieces = reader.textOf(chunk).split(/\r\n?|\n/);
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (unfinished !== null) lines.push(reader.lineOf(unfinished));
        unfinished = "";
      }
      if (unfinished === null) continue;
      unfinished += piece;
      if (unfinished.length <= MAX_LINE_LENGTH) continue;
      unfinished = null;
      lines.push(null);
    }
    yield lines;
  }
  if (reader && unfinished) yield [reader.lineOf(unfinished)];
}

interface Reader {
  textOf(chunk: Buffer): string;
  lineOf(text: string): string;
}

/**
 * A pipe must be answered before it ends, so its encoding cannot be judged from the whole. Its first character shows
 * whether it is UTF-16. Anything else is cut into lines while still bytes, and each line is decoded like a file.
 */
function readerFor(firstChunk: Buffer): Reader {
  const encoding = encodingOf(firstChunk.subarray(0, 2));
  if (encoding.startsWith("utf-16")) {
    const decoder = new TextDecoder(encoding);
    return { textOf: (chunk) => decoder.decode(chunk, { stream: true }), lineOf: (text) => text };
  }
  return {
    textOf: (chunk) => chunk.toString("latin1"),
    lineOf: (bytes) => (/[\x80-\xff]/.test(bytes) ? decodeText(Buffer.from(bytes, "latin1")) : bytes),
  };
}
