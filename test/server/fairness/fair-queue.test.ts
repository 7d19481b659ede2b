import { expect, test } from "vitest";
import { FairQueue } from "../../../server/fairness/fair-queue.ts";

test("addresses take turns, however many jobs one has sent", async () => {
  const queue = new FairQueue({ atOnce: 1, perAddress: 10, inAll: 100 });
  const done = [];
  await Promise.all([..."eeeeeab"].map((address) => queue.run(address, async () => done.push(address))));
  expect(done.join("")).toBe("eeabeee");
});

test("past its bounds a queue refuses at once, and a job that fails frees its place", async () => {
  const queue = new FairQueue({ atOnce: 1, perAddress: 5, inAll: 10 });
  const send = (address, weight) => queue.run(address, () => Promise.reject("failed"), weight).catch((error) => error);
  expect(await Promise.all([send("eve", 3), send("eve", 3), send("ana", 7), send("bo", 1)])).toMatchObject([
    "failed",
    { name: "QueueFull", isOwn: true },
    "failed",
    { name: "QueueFull", isOwn: false },
  ]);
  expect(await Promise.all([send("eve", 3), send("eve", 2)])).toEqual(["failed", "failed"]);
});
