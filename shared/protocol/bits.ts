/**
 * Bit streams, the most significant bit first.
 *
 * Whole numbers are Exp-Golomb codes of some `order`: a number below 2 ** order takes order + 1 bits,
 * and each doubling beyond takes two more.
 */

/** The widest run of bits that JavaScript's 32-bit shifts handle here in one go. */
const CHUNK_BITS = 24;
const MAX_NUMBER_BITS = 53;

export class BitWriter {
  private readonly bytes: number[] = [];
  private readonly head: Uint8Array | undefined;
  private pending = 0;
  private pendingBits = 0;

  /** What is written follows the bytes of `head`. */
  constructor(head?: Uint8Array) {
    this.head = head;
  }

  bits(value: number, count: number): void {
    if (count > CHUNK_BITS) {
      this.bits(Math.floor(value / 2 ** CHUNK_BITS), count - CHUNK_BITS);
      this.bits(value % 2 ** CHUNK_BITS, CHUNK_BITS);
      return;
    }
    this.pending = (this.pending << count) | value;
    this.pendingBits += count;
    while (this.pendingBits >= 8) {
      this.pendingBits -= 8;
      this.bytes.push((this.pending >>> this.pendingBits) & 0xff);
    }
  }

  flag(value: boolean): void {
    this.bits(value ? 1 : 0, 1);
  }

  whole(value: number, order = 0): void {
    const shifted = value + (1 << order);
    if (value < 0 || !Number.isSafeInteger(shifted)) throw new RangeError(`Cannot encode ${value} as a whole number.`);
    const width = shifted < 2 ** 31 ? 32 - Math.clz32(shifted) : shifted.toString(2).length;
    // The leading zeros, which tell the width, are written as part of the number.
    this.bits(shifted, 2 * width - 1 - order);
  }

  /** 0, 1, −1, 2, −2… are written as the whole numbers 0, 1, 2, 3, 4… */
  signed(value: number, order = 0): void {
    this.whole(value > 0 ? 2 * value - 1 : 2 * Math.abs(value), order);
  }

  /** One of `count` values, in the fewest bits. If `count` is no power of two, the first values take one bit less. */
  below(value: number, count: number): void {
    const width = 31 - Math.clz32(count);
    const short = (2 << width) - count;
    if (value < short) this.bits(value, width);
    else this.bits(value + short, width + 1);
  }

  text(value: string): void {
    const bytes = new TextEncoder().encode(value);
    this.whole(bytes.length, 3);
    for (const byte of bytes) this.bits(byte, 8);
  }

  /** Pads the last byte with zeros. */
  finish(): Uint8Array {
    if (this.pendingBits > 0) this.bits(0, 8 - this.pendingBits);
    if (!this.head) return new Uint8Array(this.bytes);
    const whole = new Uint8Array(this.head.length + this.bytes.length);
    whole.set(this.head);
    whole.set(this.bytes, this.head.length);
    return whole;
  }
}

export class BitReader {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  bits(count: number): number {
    this.expect(count);
    let value = 0;
    for (const end = this.position + count; this.position < end; this.position++) {
      value = value * 2 + (((this.bytes[this.position >> 3] as number) >> (7 - (this.position & 7))) & 1);
    }
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  whole(order = 0): number {
    let width = order;
    while (!this.flag()) width++;
    if (width >= MAX_NUMBER_BITS) throw new RangeError("The frame holds a number that is too large.");
    return 2 ** width - 2 ** order + this.bits(width);
  }

  signed(order = 0): number {
    const code = this.whole(order);
    return code % 2 === 1 ? (code + 1) / 2 : 0 - code / 2;
  }

  below(count: number): number {
    const width = 31 - Math.clz32(count);
    const short = (2 << width) - count;
    const value = this.bits(width);
    return value < short ? value : 2 * value + this.bits(1) - short;
  }

  /** A length, and that many entries. Each takes at least a bit, so a damaged frame cannot ask for a long loop. */
  list<T>(read: () => T, order = 0): T[] {
    const count = this.whole(order);
    this.expect(count);
    const entries: T[] = [];
    while (entries.length < count) entries.push(read());
    return entries;
  }

  /** Skips the padding of this byte. Returns whether another follows. */
  nextByte(): boolean {
    this.position += -this.position & 7;
    return this.position < this.bytes.length * 8;
  }

  text(): string {
    const length = this.whole(3);
    this.expect(8 * length);
    // A byte at a time, because a snapshot has several kilobytes of text.
    const [start, shift] = [this.position >> 3, this.position & 7];
    const bytes = new Uint8Array(length);
    for (let index = 0; index < length; index++) {
      bytes[index] =
        ((this.bytes[start + index] as number) << shift) | ((this.bytes[start + index + 1] ?? 0) >> (8 - shift));
    }
    this.position += 8 * length;
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  }

  private expect(bits: number): void {
    if (this.position + bits > this.bytes.length * 8) throw new RangeError("The frame ends too soon.");
  }
}
