export type Cancel = () => void;

/** All of the server's time comes from here, so that tests can pass minutes in an instant. */
export interface Clock {
  /** Milliseconds that never run backwards, and that go on while the process is frozen. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  after(ms: number, act: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, act) {
    let immediate: NodeJS.Immediate | undefined;
    // Whatever has reached the sockets by now is read first: an order in time for its tick, or a pong after a stall.
    const readFirst = (): void => {
      immediate = setImmediate(act);
    };
    // A timer takes a millisecond at least.
    const timer = ms > 0 ? setTimeout(readFirst, ms) : void readFirst();
    return () => {
      clearTimeout(timer);
      clearImmediate(immediate);
    };
  },
};

export function every(clock: Clock, ms: number, act: () => void): Cancel {
  const turn = (): void => {
    cancel = clock.after(ms, turn);
    act();
  };
  let cancel = clock.after(ms, turn);
  return () => cancel();
}

/** Waits for some work, but no longer than `ms`. The work itself goes on. It gives undefined if that is late or fails. */
export function waitAtMost<T>(clock: Clock, ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const cancel = clock.after(ms, () => resolve(undefined));
    const done = (result?: T): void => {
      cancel();
      resolve(result);
    };
    work.then(done, () => done());
  });
}
