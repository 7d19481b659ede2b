import { expect, onTestFinished, test } from "vitest";
import { Thread } from "../../../server/pool/thread.ts";

test("a job is stopped at the limit of time or of memory, and the next one gets a new thread", async () => {
  const thread = new Thread(new URL("greedy-jobs.js", import.meta.url), 16);
  onTestFinished(() => thread.close());
  await expect(thread.run("hoard", {}, 50_000)).rejects.toMatchObject({ name: "TooCostly", limit: "memory" });
  expect(await thread.run("echo", { word: 1 }, 50_000)).toEqual({ word: 1 });
  await expect(thread.run("spin", {}, 20)).rejects.toMatchObject({ name: "TooCostly", limit: "time" });
  expect(await thread.run("echo", { word: 2 }, 50_000)).toEqual({ word: 2 });
});
