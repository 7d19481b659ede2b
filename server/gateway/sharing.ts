import { once } from "node:events";
import type { Server as HttpServer, IncomingMessage } from "node:http";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { UserError } from "../../shared/errors.ts";

// A tunnel brings every visitor from loopback, as if they sat at this machine. So it gets a port of its own, and
// whatever comes in there is a visitor, whichever headers it has or lacks.

/** What the program that runs a tunnel is given. */
export interface TunnelPort {
  /** Where the tunnel must forward to. */
  url: string;
  /** The address for links. Null while the tunnel has none. */
  setPublicUrl(url: string | null): void;
  /** Stops sharing. Connections that are open stay until the tunnel ends them. */
  close(): void;
}

/** What the server held when sharing began. Those who made it did not expect visitors, so no list shows it to them. */
export interface Earlier {
  /** Milliseconds since 1970. */
  until: number;
  publicSessions: ReadonlySet<string>;
}

const NOTHING: Earlier = { until: 0, publicSessions: new Set() };

/** The server's side of a tunnel: who has come through it, and what is kept from them. */
export class Sharing {
  publicUrl: string | null = null;
  private readonly sockets = new WeakSet<Socket>();
  private listener: Server | null = null;
  private earlier = NOTHING;

  get isOn(): boolean {
    return this.listener !== null;
  }

  async open(http: HttpServer, earlier: Earlier): Promise<TunnelPort> {
    if (this.listener) throw new UserError("this server is shared already");
    this.earlier = earlier;
    // These are the options that Node gives an HTTP server's own sockets.
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.sockets.add(socket);
      http.emit("connection", socket);
    });
    this.listener = listener;
    await once(listener.listen(0, "127.0.0.1"), "listening");
    return {
      url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
      setPublicUrl: (url) => {
        this.publicUrl = url && new URL(url).href;
      },
      close: () => this.close(),
    };
  }

  close(): void {
    this.listener?.close();
    this.listener = null;
    this.publicUrl = null;
  }

  carries(socket: Socket): boolean {
    return this.sockets.has(socket);
  }

  /** What the lists that answer this request must leave out. */
  unlistedFor({ socket }: IncomingMessage): Earlier {
    return this.carries(socket) ? this.earlier : NOTHING;
  }
}
