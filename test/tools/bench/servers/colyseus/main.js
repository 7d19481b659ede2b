import { defineRoom, defineServer } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { ArenaRoom } from "./room.js";

/** As often as Tilefray pings. Colyseus's own default would cost it twice as much. */
const PING_EVERY_MS = 6000;

// A large room outgrows the default buffer, and Colyseus then asks for this. Small rooms are spared the memory.
if (Number(process.argv[2]) > 32) Encoder.BUFFER_SIZE = 128 * 1024;

const transport = new WebSocketTransport({ pingInterval: PING_EVERY_MS });
const server = defineServer({ transport, rooms: { arena: defineRoom(ArenaRoom) }, greet: false });
await server.listen(0, "127.0.0.1");
console.log(`Colyseus is at http://127.0.0.1:${transport.server.address().port}`);
