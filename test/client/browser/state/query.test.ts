import { effect } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";
import { query } from "../../../../client/browser/state/query.ts";

/** A query whose requests the test answers by hand. */
function unanswered(everyMs?: number) {
  const requests = [];
  const asked = query(() => new Promise((resolve, reject) => requests.push({ resolve, reject })), everyMs);
  return { asked, requests, subscribe: () => effect(() => void asked.value) };
}

test("the server is asked once for all who subscribe, and not before the first", async () => {
  const { asked, requests, subscribe } = unanswered();
  expect(requests).toHaveLength(0);
  subscribe();
  subscribe();
  expect(requests).toHaveLength(1);
  await requests[0].resolve("Ana");
  expect(asked.value.answer).toBe("Ana");
});

test("a failure keeps the last answer, and the next answer ends the failure", async () => {
  const { asked, requests, subscribe } = unanswered();
  subscribe();
  await requests[0].resolve("Ana");
  asked.value.askAgain();
  await requests[1].reject(new Error("No network."));
  expect(asked.value).toMatchObject({ answer: "Ana", problem: "No network." });
  asked.value.askAgain();
  await requests[2].resolve("Ben");
  expect(asked.value).toMatchObject({ answer: "Ben", problem: undefined });
});

test("a new screen sees neither the last screen's answer nor a late reply to it", async () => {
  const { asked, requests, subscribe } = unanswered();
  const unsubscribe = subscribe();
  await requests[0].resolve("Ana");
  asked.value.askAgain();
  unsubscribe();
  subscribe();
  await requests[1].resolve("Ana again");
  expect(asked.value.answer).toBeUndefined();
  await requests[2].resolve("Ben");
  expect(asked.value.answer).toBe("Ben");
});

test("a poll runs only while somebody subscribes and the tab is in sight", () => {
  const document = { hidden: false };
  vi.stubGlobal("document", document);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const { requests, subscribe } = unanswered(1000);
  const unsubscribe = subscribe();
  vi.advanceTimersByTime(2000);
  expect(requests).toHaveLength(3);
  document.hidden = true;
  vi.advanceTimersByTime(2000);
  document.hidden = false;
  unsubscribe();
  vi.advanceTimersByTime(2000);
  expect(requests).toHaveLength(3);
});
