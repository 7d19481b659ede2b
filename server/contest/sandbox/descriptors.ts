import { readdirSync, readFileSync } from "node:fs";

const CLOSE_ON_EXEC = 0o2000000;

/**
 * The descriptors above 3 that a child of this process would get. Node's own are never passed on, but one that the
 * user's shell left open is, and it could lead to any file or socket.
 */
export function inheritedDescriptors(): number[] {
  const isInherited = (descriptor: number): boolean => {
    try {
      const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${descriptor}`, "latin1"))?.[1] ?? "0";
      return (Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0;
    } catch {
      // It has been closed since, as that of the listing itself has.
      return false;
    }
  };
  return readdirSync("/proc/self/fd")
    .map(Number)
    .filter((descriptor) => descriptor > 3 && isInherited(descriptor));
}
