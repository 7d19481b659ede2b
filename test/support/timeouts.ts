import { onTestFinished, vi } from "vitest";

/** The client library has no clock to inject. For the rest of the test, its timeouts fire only when vitest says so. */
export function useFakeTimeouts() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => vi.useRealTimers());
}
