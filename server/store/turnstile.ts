/** Lets one piece of work run at a time, in the order of asking. */
export class Turnstile {
  private last: Promise<void> = Promise.resolve();

  /** Resolves, when it is the caller's turn, to the function that ends the turn. */
  enter(): Promise<() => void> {
    const before = this.last;
    return new Promise((granted) => {
      this.last = new Promise((leave) => void before.then(() => granted(leave)));
    });
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    const leave = await this.enter();
    try {
      return await work();
    } finally {
      leave();
    }
  }
}
