/** By nearest rank, so it is always a value that was measured. */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** The median of each figure over some runs. */
export function medians(runs) {
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));
}

/** The median, and the least and the most. */
export function spread(values) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((one) => one.toFixed(1));
  return values.length > 1 ? `${middle} (${least}–${most})` : middle;
}

export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

export function atMost(value, target) {
  return verdict(value, target, "≤", value <= target);
}

export function atLeast(value, target) {
  return verdict(value, target, "≥", value >= target);
}

function verdict(value, target, sign, holds) {
  if (value === undefined) return "-";
  if (target === undefined) return value.toFixed(2);
  return `${value.toFixed(2)} (${sign} ${target} ${holds ? "holds" : "FAILS"})`;
}

/** As Markdown, to be read in a terminal or pasted into the docs. The first row is the heading. */
export function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const line = (row) => `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(" | ")} |`;
  return [rows[0], widths.map((width) => "-".repeat(width)), ...rows.slice(1)].map(line).join("\n");
}
