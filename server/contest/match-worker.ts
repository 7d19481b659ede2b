import { type Job, playMatch } from "./match.ts";

// A process, and not a thread, so that it is still there to end its bots when the contest itself has been killed.
// Leaving by `exit` is what ends them.
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, () => process.exit());
// The contest may have stopped while this was still loading, and left a job behind.
if (!process.connected) process.exit();

process.on("message", async (job: Job) => {
  // The contest may have gone meanwhile, and then `disconnect` follows.
  process.send?.(await playMatch(job), () => {});
});
