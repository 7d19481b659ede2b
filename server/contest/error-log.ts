const HEAD_BYTES = 1024 * 1024;
const TAIL_BYTES = 64 * 1024;
const LAST_LINES = 12;
const LAST_LINE_LENGTH = 200;

/** What a program wrote to its standard error. Of a flood it keeps the start and the end, where a crash is explained. */
export class ErrorLog {
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private headBytes = 0;
  private tailBytes = 0;
  private droppedBytes = 0;

  add(chunk: Buffer): void {
    if (this.headBytes < HEAD_BYTES) {
      this.head.push(chunk);
      this.headBytes += chunk.length;
      return;
    }
    this.tail.push(chunk);
    this.tailBytes += chunk.length;
    for (let [oldest] = this.tail; oldest && this.tailBytes - oldest.length >= TAIL_BYTES; [oldest] = this.tail) {
      this.tail.shift();
      this.tailBytes -= oldest.length;
      this.droppedBytes += oldest.length;
    }
  }

  bytes(): Buffer {
    const gap = this.droppedBytes > 0 ? `\n[${this.droppedBytes.toLocaleString("en")} bytes are left out]\n` : "";
    return Buffer.concat([...this.head, Buffer.from(gap), ...this.tail]);
  }

  /** Enough to hold a short stack trace. */
  lastLines(): string[] {
    const lines = String(this.bytes().subarray(-TAIL_BYTES)).split(/\r?\n/);
    return lines
      .filter((line) => line.trim())
      .slice(-LAST_LINES)
      .map((line) => line.slice(0, LAST_LINE_LENGTH));
  }
}
