import { constants } from "node:os";

// A seccomp filter, for what namespaces and the limits of a process leave open. It is a program in classic BPF:
// see seccomp(2). The numbers of the calls are in the kernel's asm/unistd.h.

const PROCESSORS = { x64: 0xc000003e, arm64: 0xc00000b7 };
type Processor = keyof typeof PROCESSORS;
type Call = Record<Processor, number>;

/** These answer as on a kernel that lacks them, so that libraries fall back on the older way. */
const MISSING: Readonly<Record<string, Call>> = {
  // They hold memory that belongs to no process, which nothing would count.
  memfd_create: { x64: 319, arm64: 279 },
  memfd_secret: { x64: 447, arm64: 447 },
  shmget: { x64: 29, arm64: 194 },
  semget: { x64: 64, arm64: 190 },
  msgget: { x64: 68, arm64: 186 },
  // The keyring of the user's login is inherited, whatever the namespace.
  add_key: { x64: 248, arm64: 217 },
  request_key: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  // In a namespace of its own, a bot could mount a tmpfs of any size.
  unshare: { x64: 272, arm64: 97 },
  // A filter cannot read what these are asked to do.
  clone3: { x64: 435, arm64: 435 },
  io_uring_setup: { x64: 425, arm64: 425 },
  // They reach into other processes, or into the kernel.
  ptrace: { x64: 101, arm64: 117 },
  process_vm_writev: { x64: 311, arm64: 271 },
  syslog: { x64: 103, arm64: 116 },
  bpf: { x64: 321, arm64: 280 },
  perf_event_open: { x64: 298, arm64: 241 },
};

const CLONE_NEWUSER = 0x10000000;
const MAP_SHARED_ANONYMOUS = 0x21;
const AF_VSOCK = 40;

/** These are refused when the bits of an argument under `mask` come to `value`. */
const REFUSED: Readonly<Record<string, Call & { argument: number; mask: number; value: number }>> = {
  clone: { x64: 56, arm64: 220, argument: 0, mask: CLONE_NEWUSER, value: CLONE_NEWUSER },
  // Such memory does not count against the limit of a process.
  mmap: { x64: 9, arm64: 222, argument: 3, mask: MAP_SHARED_ANONYMOUS, value: MAP_SHARED_ANONYMOUS },
  // It leads from a virtual machine to its host, past any network namespace.
  socket: { x64: 41, arm64: 198, argument: 0, mask: 0xffffffff, value: AF_VSOCK },
};

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];

const OFFSETS = { call: 0, processor: 4, arguments: 16 };
/** From here on, x64 has the same calls again under other numbers. */
const X32_CALLS = 0x40000000;
const ALLOW: Instruction = [0x06, 0, 0, 0x7fff0000];
const fail = (errno: number): Instruction => [0x06, 0, 0, 0x00050000 + errno];
const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const and = (mask: number): Instruction => [0x54, 0, 0, mask];
const ifEqual = (value: number, ...then: Instruction[]): Instruction[] => [[0x15, 0, then.length, value], ...then];
const ifOther = (value: number, then: Instruction): Instruction[] => [[0x15, 1, 0, value], then];
const ifAtLeast = (value: number, then: Instruction): Instruction[] => [[0x35, 0, 1, value], then];

export function hasFilter(processor: string): processor is Processor {
  return processor in PROCESSORS;
}

export function filterFor(processor: Processor): Uint8Array {
  const { ENOSYS, EPERM } = constants.errno;
  const program = [
    load(OFFSETS.processor),
    ...ifOther(PROCESSORS[processor], fail(ENOSYS)),
    load(OFFSETS.call),
    ...ifAtLeast(X32_CALLS, fail(ENOSYS)),
    ...Object.values(MISSING).flatMap((call) => ifEqual(call[processor], fail(ENOSYS))),
    ...Object.values(REFUSED).flatMap(({ argument, mask, value, ...call }) =>
      ifEqual(
        call[processor],
        load(OFFSETS.arguments + 8 * argument),
        and(mask),
        ...ifEqual(value, fail(EPERM)),
        ALLOW,
      ),
    ),
    ALLOW,
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([code, skipIfTrue, skipIfFalse, operand], index) => {
    bytes.writeUInt16LE(code, 8 * index);
    bytes.set([skipIfTrue, skipIfFalse], 8 * index + 2);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  });
  return bytes;
}
