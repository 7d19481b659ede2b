import type { MetricValueWithName } from "prom-client";

/**
 * A Prometheus histogram, in the shape that prom-client's registry reads. The library's own turns a bucket's bound into
 * a string at every observation, which costs a tick of eight players as much as encoding it.
 */
export class Histogram {
  readonly name: string;
  private readonly help: string;
  private readonly bounds: readonly number[];
  private readonly counts: number[];
  private sum = 0;

  constructor(name: string, help: string, bounds: readonly number[]) {
    this.name = name;
    this.help = help;
    this.bounds = [...bounds, Number.POSITIVE_INFINITY];
    this.counts = this.bounds.map(() => 0);
  }

  observe(value: number): void {
    (this.counts[this.bounds.findIndex((bound) => value <= bound)] as number)++;
    this.sum += value;
  }

  async get(): Promise<{ name: string; help: string; type: "histogram"; values: MetricValueWithName<"le">[] }> {
    const { name, help } = this;
    let count = 0;
    const values: MetricValueWithName<"le">[] = this.bounds.map((bound, index) => {
      count += this.counts[index] as number;
      return { metricName: `${name}_bucket`, labels: { le: Number.isFinite(bound) ? bound : "+Inf" }, value: count };
    });
    values.push({ metricName: `${name}_sum`, labels: {}, value: this.sum });
    values.push({ metricName: `${name}_count`, labels: {}, value: count });
    return { name, help, type: "histogram", values };
  }
}
