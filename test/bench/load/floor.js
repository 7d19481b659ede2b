import { Client } from "./client.js";

export { send } from "./tilefray.js";

export function createSession(_url, { seed }) {
  return { id: String(seed) };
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

/** The floor does not look into its players' messages, so this takes a connection of its own. */
export async function control({ url, id }, type) {
  const client = new Client({ opened }, { url: `${url}/${type}/${id}` }, false);
  await client.admitted;
  client.line.socket.destroy();
}

/** Its frames hold no view. */
export const replay = null;
