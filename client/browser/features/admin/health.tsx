import type { ComponentChildren } from "preact";
import type { HealthSample, NodeHealth } from "../../../../shared/protocol/admin.ts";
import { Problem } from "../../components/status.tsx";
import { useAdminAnswer } from "./api.ts";
import { When } from "./controls.tsx";

const HOUR_MS = 3_600_000;
const [WIDTH, HEIGHT] = [240, 48];

interface Measure {
  title: string;
  of(sample: HealthSample): number | null;
  text(value: number): string;
  /** The top of the chart, unless a value is higher. */
  top: number;
}

const percent = (value: number): string => `${Math.round(value)}%`;
const bytes = (value: number): string =>
  value >= 2 ** 30 ? `${(value / 2 ** 30).toFixed(1)} GB` : `${(value / 2 ** 20).toFixed(value < 2 ** 23 ? 1 : 0)} MB`;

const MEASURES: Measure[] = [
  { title: "Health", of: ({ isWell }) => Number(isWell), text: (value) => (value ? "Well" : "Failing"), top: 1 },
  { title: "CPU", of: (sample) => sample.cpuPercent, text: percent, top: 100 },
  { title: "Ticks' load", of: (sample) => sample.tickPercent, text: percent, top: 100 },
  { title: "Memory", of: (sample) => sample.memoryBytes, text: bytes, top: 2 ** 28 },
  { title: "Sessions", of: (sample) => sample.sessions, text: String, top: 10 },
  { title: "Sockets", of: (sample) => sample.connections, text: String, top: 10 },
  { title: "Database", of: (sample) => sample.databaseBytes, text: bytes, top: 2 ** 23 },
  { title: "Free disk", of: (sample) => sample.freeBytes, text: bytes, top: 1 },
];

export function Health(): ComponentChildren {
  const { answer: nodes = [], problem } = useAdminAnswer<NodeHealth[]>("/health");
  return (
    <>
      <Problem text={problem ?? null} />
      {nodes
        .toSorted((a, b) => a.node.localeCompare(b.node))
        .map(({ node, startedAt, problems, samples }) => (
          <section key={node} class="card">
            <h2>The last hour</h2>
            <p class="faint">
              {node}, running since <When at={startedAt} />
            </p>
            {Object.entries(problems).map(([part, cause]) => (
              <Problem key={part} text={`${part}: ${cause}`} />
            ))}
            <div class="admin-charts">
              {MEASURES.map((measure) => (
                <Chart key={measure.title} measure={measure} samples={samples} />
              ))}
            </div>
          </section>
        ))}
    </>
  );
}

function Chart({ measure, samples }: { measure: Measure; samples: readonly HealthSample[] }): ComponentChildren {
  const { title, text } = measure;
  const points = samples.flatMap((sample) => {
    const value = measure.of(sample);
    return value === null ? [] : { at: sample.at, value };
  });
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const values = points.map(({ value }) => value);
  const [lowest, highest] = [text(Math.min(...values)), text(Math.max(...values))];
  const top = Math.max(measure.top, ...values);
  const xOf = (at: number): string => (WIDTH * (1 - (last.at - at) / HOUR_MS)).toFixed(1);
  const line = points.map(({ at, value }) => `${xOf(at)},${(HEIGHT * (1 - value / top)).toFixed(1)}`).join(" ");
  const range = lowest === highest ? "No change" : `${lowest} to ${highest}`;
  return (
    <figure>
      <figcaption>
        {title} <b>{text(last.value)}</b>
      </figcaption>
      <svg viewBox={`0 -3 ${WIDTH + 3} ${HEIGHT + 6}`} role="img" aria-label={`${title} over the last hour: ${range}`}>
        <polygon points={`${xOf(first.at)},${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
        <polyline points={`${line} ${line.split(" ").at(-1)}`} />
      </svg>
      <small>{range}</small>
    </figure>
  );
}
