// The comparison's live memory includes what a server needs once, such as compiled code. This finds what grows.

import { table } from "./figures.js";
import { MACHINE } from "./machine.js";
import { connectionsOf, SCENARIOS, WARM_UP_SECONDS } from "./scenarios.js";
import { Trial } from "./trial.js";

/** For the rounds' checks, in which play goes on. */
const SPARE_SECONDS = 20;

/** One server plays scenario A, and then as many sessions again. */
export async function measure({ warmUp = WARM_UP_SECONDS }) {
  const { shape } = SCENARIOS.A;
  const largest = { ...shape, sessions: 2 * shape.sessions };
  const trial = new Trial({ server: "tilefray", shape, largest, playSeconds: 2 * warmUp + SPARE_SECONDS });
  const weigh = async () => {
    await trial.warmUp(warmUp);
    const connections = connectionsOf(trial.shape);
    return { connections, liveKb: connections * (await trial.memory()).liveKbPerConnection };
  };
  try {
    await trial.open();
    const fewer = await weigh();
    await trial.grow(largest);
    const more = await weigh();
    const kbPerFurtherConnection = (more.liveKb - fewer.liveKb) / (more.connections - fewer.connections);
    return { sizes: [fewer, more], kbPerFurtherConnection, method: { warmUp, machine: MACHINE } };
  } finally {
    await trial.close();
  }
}

export function describe({ sizes, kbPerFurtherConnection, method: { warmUp, machine } }) {
  return [
    `Live memory above the idle server's, once every session has played for ${warmUp} s.
${machine.cpu}, ${machine.cores} cores, Node ${machine.node}.`,
    table([
      ["Connections", "Live MB", "KB a connection"],
      ...sizes.map(({ connections, liveKb }) => [
        connections,
        (liveKb / 1000).toFixed(1),
        (liveKb / connections).toFixed(1),
      ]),
    ]),
    `One more connection, with its share of a session, keeps ${kbPerFurtherConnection.toFixed(1)} KB.`,
  ].join("\n\n");
}
