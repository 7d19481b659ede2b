import { createClient } from "redis";
import { afterAll, beforeAll, beforeEach, onTestFinished } from "vitest";
import { startPostgres, startRedis } from "./services.ts";

/** A PostgreSQL and a Redis for one file of tests. Both are up when each test begins. */
export function useServices() {
  const services = { postgres: null, redis: null };
  beforeAll(async () => {
    [services.postgres, services.redis] = await Promise.all([startPostgres(), startRedis()]);
  });
  beforeEach(() => Promise.all([services.postgres.up(), services.redis.up()]));
  afterAll(() => Promise.all([services.postgres.stop(), services.redis.stop()]));
  return services;
}

export async function redisClient({ url }) {
  const client = await createClient({ url }).connect();
  onTestFinished(() => client.isOpen && client.destroy());
  return client;
}
