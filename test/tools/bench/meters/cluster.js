import pg from "pg";
import { createClient } from "redis";
import { cpuSecondsOf } from "./proc.js";

/** A backend reports about once a second, so the first two can be a second behind at either end of a window. */
const POSTGRES_COUNTS = `
  SELECT
    (SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()) AS transactions,
    (SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_user_tables) AS rows,
    pg_current_wal_lsn() - '0/0' AS wal`;

/** Reads the services' own counters. There may be no `proxy`. */
export async function clusterMeter(postgres, redis, proxy) {
  const database = new pg.Client(postgres.url);
  const bus = createClient({ url: redis.url });
  await Promise.all([database.connect(), bus.connect()]);
  return {
    async read() {
      const [{ rows }, info] = await Promise.all([database.query(POSTGRES_COUNTS), bus.info("everything")]);
      const counter = (label) => Number(new RegExp(`^${label}([\\d.]+)`, "m").exec(info)?.[1] ?? 0);
      return {
        transactions: Number(rows[0].transactions),
        rows: Number(rows[0].rows),
        walBytes: Number(rows[0].wal),
        packets: counter("cmdstat_publish:calls="),
        redisCommands: counter("total_commands_processed:"),
        redisBytesIn: counter("total_net_input_bytes:"),
        redisBytesOut: counter("total_net_output_bytes:"),
        postgresCpu: cpuSecondsOf(postgres.pid),
        redisCpu: counter("used_cpu_sys:") + counter("used_cpu_user:"),
        ...(proxy && { proxyCpu: cpuSecondsOf(proxy.pid) }),
      };
    },
    close: () => Promise.all([database.end(), bus.close()]),
  };
}
