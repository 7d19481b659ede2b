import { Client } from "./client.js";

export { send } from "./tilefray.js";

export function createSession(_url, _setup, index) {
  return { id: String(index) };
}

export function entrance(url, { id }, hero) {
  return { url: `${url}/${hero ? "play" : "watch"}/${id}` };
}

export function opened(client) {
  client.admit();
}

export function heard() {
  return "diff";
}

export function play({ url, id }, { payloadBytes = 0 }) {
  return call(`${url}/start/${id}/${payloadBytes}`);
}

export function pause({ url, id }) {
  return call(`${url}/pause/${id}`);
}

/** The floor does not look into its players' messages, so this takes a connection of its own. */
async function call(url) {
  const client = new Client({ opened }, { url });
  await client.admitted;
  client.line.socket.destroy();
}

/** Its frames hold no view. */
export const decoder = null;
