import { until } from "./wait.ts";

export async function call(url, path, { body, ...init } = {}) {
  const sending =
    body === undefined ? {} : { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const response = await fetch(`${url}${path}`, { ...sending, ...init });
  return { status: response.status, headers: response.headers, body: await response.json().catch(() => null) };
}

/** One figure from /metrics, by its full name and labels. */
export async function metric(url, name) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`tilefray_${name} `))?.split(" ")[1] ?? 0);
}

/** Resolves once a server on the real clock has stored all that happened before the call. */
export function allStored(url) {
  const calledAtMs = performance.now();
  return until(async () => {
    const sinceSeconds = (performance.now() - calledAtMs) / 1000;
    return (await metric(url, "store_lag_seconds")) < sinceSeconds;
  });
}
