type AskOthers = (question: string) => Promise<unknown[]>;

/** Lets the console on one node see what only the others hold in memory. Nothing that must last goes this way. */
export class Nodes {
  /** What the operator knows this node by. */
  name = "";
  private readonly answers = new Map<string, () => unknown>();
  private askOthers: AskOthers = async () => [];

  /** Declares how a node answers. The function returned gives this node's answer, and then those of the others. */
  question<T>(name: string, answer: () => T | Promise<T>): () => Promise<T[]> {
    this.answers.set(name, answer);
    return async () => {
      const [own, others] = await Promise.all([answer(), this.askOthers(name)]);
      return [own, ...(others as T[])];
    };
  }

  /** A node that is alone never calls this. */
  joinCluster(connect: (answer: (question: string) => unknown) => AskOthers): void {
    this.askOthers = connect((question) => this.answers.get(question)?.());
  }
}
