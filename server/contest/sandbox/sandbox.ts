import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { UserError } from "../../../shared/errors.ts";
import { failureOf, type Invocation } from "../launch.ts";
import { MAX_OPEN_FILES, MAX_PROCESSES, MB, SCRATCH_BYTES, SCRATCH_FOLDERS } from "./limits.ts";
import { filterFor, hasFilter } from "./system-calls.ts";

// A sandbox starts with no files at all, and is given the system's programs and the bot's own folder.

/** A file or a folder of this machine, and where a sandbox has it. It is read-only unless it says otherwise. */
export interface Mount {
  from: string;
  to: string;
  isWritable?: boolean;
}

/** A program to run, with its paths as the sandbox has them. */
export interface Task {
  command: string[];
  cwd: string;
  env: Record<string, string>;
  mounts: Mount[];
  /** Symbolic links to make. */
  links: { at: string; target: string }[];
}

export const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** What programs need of /etc. The rest of it may hold passwords. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|java(-.*)?|crypto-policies)$/;
/** People keep their own work in these, though they are among the system's folders. */
const SOURCE_FOLDERS = ["/usr/src", "/usr/local/src"];
const NOBODY = "65534";
/** A process reserves memory that it never touches, such as its threads' stacks and room for compiled code. */
const RESERVED_MB = 768;
const TRIAL_MS = 60_000;

export class Sandbox {
  private readonly memoryMb: number;
  private readonly privateFolders: string[];
  private readonly filter: Uint8Array;
  private readonly bwrap: string;
  private readonly system = systemMounts();

  /** Resolves to one that has been seen to work. No bot sees the `privateFolders`, wherever they are. */
  static async open(memoryMb: number, privateFolders: readonly string[]): Promise<Sandbox> {
    const sandbox = new Sandbox(memoryMb, privateFolders);
    const trial = sandbox.around({ command: ["true"], cwd: "/", env: {}, mounts: [], links: [] });
    const failure = await failureOf(trial, TRIAL_MS);
    if (failure) throw noSandbox(`bubblewrap does not work here (${failure.stderr[0] ?? `it ${failure.cause}`})`);
    return sandbox;
  }

  private constructor(memoryMb: number, privateFolders: readonly string[]) {
    const { platform, arch } = process;
    if (platform !== "linux" || !hasFilter(arch)) throw noSandbox("that needs Linux on x64 or arm64");
    const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
    const bwrap = folders.map((folder) => join(folder, "bwrap")).find(existsSync);
    if (!bwrap) throw noSandbox('bubblewrap is not installed. On Debian or Ubuntu: "sudo apt install bubblewrap"');
    if (!existsSync(`/proc/self/task/${process.pid}/children`)) {
      throw noSandbox("this kernel does not list a process's children, so their memory cannot be counted");
    }
    this.bwrap = realpathSync(bwrap);
    this.filter = filterFor(arch);
    this.memoryMb = memoryMb;
    const all = [...privateFolders, ...SOURCE_FOLDERS, process.cwd(), homedir()];
    this.privateFolders = [...new Set(all.filter(existsSync).map((folder) => realpathSync(folder)))];
  }

  /** The invocation that carries out a task in a new sandbox. */
  around(task: Task): Invocation {
    const { bwrap, memoryMb, filter } = this;
    const walls = ["--die-with-parent", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-cgroup-try"];
    const outer = [...walls, "--unshare-uts", "--hostname", "sandbox", ...this.files(task), "--cap-drop", "ALL"];
    // Processes are counted for each user namespace, so every bot has a count of its own.
    const ownUser = ["--unshare-user", "--seccomp", "3", "--chdir", task.cwd];
    // The kernel holds root to no limit on processes, even in a user namespace. So root, who can reach every file, only
    // lays the files out. It then becomes nobody, who makes the user namespace.
    const asNobody = [
      ...["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--ro-bind", bwrap, "/dev/bwrap"],
      ...READ_ONLY,
      ...["--", "setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "--inh-caps", "-all"],
      ...["--", "/dev/bwrap", "--dev-bind", "/", "/"],
    ];
    const limits = [
      `--nproc=${MAX_PROCESSES}`,
      `--data=${(memoryMb + RESERVED_MB) * MB}`,
      `--nofile=${MAX_OPEN_FILES}`,
      `--fsize=${SCRATCH_BYTES}`,
      "--core=0",
    ];
    const user = [...(process.getuid?.() === 0 ? asNobody : READ_ONLY), ...ownUser];
    return {
      file: bwrap,
      args: [...outer, ...user, "--", "prlimit", ...limits, "--", ...task.command],
      cwd: "/",
      // A bot can read bubblewrap's own environment in /proc, so that too has nothing of ours.
      env: { PATH: SYSTEM_PATH.join(":"), HOME: "/tmp", LANG: "C.UTF-8", ...task.env },
      sandbox: { memoryMb, filter },
    };
  }

  private files(task: Task): string[] {
    const mounts = [...this.system.mounts, ...task.mounts];
    const covers = mounts.flatMap(({ from, to }) => {
      const inside = this.privateFolders.filter((folder) => from === to && isBelow(folder, from));
      return inside.filter((folder) => !inside.some((other) => isBelow(folder, other)));
    });
    // Where a mount already holds a link, it cannot be made again.
    const isThere = (path: string): boolean =>
      mounts.some(({ to }) => isBelow(path, to)) && !covers.some((cover) => isBelow(path, cover));
    const links = [...this.system.links, ...task.links].filter(({ at }) => !isThere(at));
    // What lies in a covered folder, as an interpreter may, has to be mounted after the cover.
    const layers = [
      ...mounts.map(({ from, to, isWritable }) => ({ at: to, args: [isWritable ? "--bind" : "--ro-bind", from, to] })),
      ...covers.map((at) => ({ at, args: ["--size", "4096", "--tmpfs", at] })),
      ...links.map(({ at, target }) => ({ at, args: ["--symlink", target, at] })),
    ].sort((a, b) => a.at.length - b.at.length);
    return [
      ...["--proc", "/proc", "--dev", "/dev"],
      ...SCRATCH_FOLDERS.flatMap((folder) => ["--perms", "1777", "--size", String(SCRATCH_BYTES), "--tmpfs", folder]),
      // Bubblewrap would make the folders above a mount itself, but for their owner only.
      ...layers.flatMap(({ at, args }) => ["--perms", "0755", "--dir", dirname(at), ...args]),
      ...covers.flatMap((folder) => ["--remount-ro", folder]),
    ];
  }
}

/** Both are a tmpfs with no limit on its size. */
const READ_ONLY = ["--remount-ro", "/dev", "--remount-ro", "/"];

function systemMounts(): Pick<Task, "mounts" | "links"> {
  const settings = readdirSync("/etc").flatMap((name) => (SYSTEM_SETTINGS.test(name) ? `/etc/${name}` : []));
  const paths = [...SYSTEM_FOLDERS, ...settings].filter(existsSync);
  const isLink = (path: string): boolean => lstatSync(path).isSymbolicLink();
  return {
    mounts: paths.filter((path) => !isLink(path)).map((path) => ({ from: path, to: path })),
    links: paths.filter(isLink).map((at) => ({ at, target: readlinkSync(at) })),
  };
}

function isBelow(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

function noSandbox(cause: string): UserError {
  const cure = "To run them as you, with your files and your network, add --no-sandbox";
  return new UserError(`bots in folders are run in a sandbox, but ${cause}. ${cure}`);
}
