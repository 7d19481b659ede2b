export const DEFAULTS = { port: 8080, host: "127.0.0.1", data: "tilefray-data" } as const;
