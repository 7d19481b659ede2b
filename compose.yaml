# Three nodes behind Caddy, on one PostgreSQL and one Redis. See docs/reference/server.md#in-containers.
name: tilefray

x-node: &node
  build: .
  restart: unless-stopped
  # A stopping node may wait 10 s for its last write, which is all that Docker allows by default.
  stop_grace_period: 30s
  ulimits:
    nofile: 65536
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    TILEFRAY_PUBLIC_URL: ${PUBLIC_URL:?set it in .env to the address that players open}
    TILEFRAY_DATABASE_URL: postgres://tilefray:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/tilefray
    TILEFRAY_REDIS_URL: redis://redis:6379
    # Docker's networks. A node publishes no port, so callers come through the proxy.
    TILEFRAY_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

services:
  node1: { <<: *node, command: [--node-name, node1] }
  node2: { <<: *node, command: [--node-name, node2] }
  node3: { <<: *node, command: [--node-name, node3] }

  proxy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    ports: ["80:80", "443:443"]
    ulimits:
      nofile: 65536
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes: ["certificates:/data"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tilefray
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that first sets the database up listens only on a Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tilefray]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It only relays, so it has nothing to save.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

configs:
  caddyfile:
    content: |
      (nodes) {
        to node1:8080 node2:8080 node3:8080
        # A node that is down is passed over.
        lb_try_duration 5s
        lb_try_interval 20ms
        fail_duration 1s
        transport http {
          dial_timeout 500ms
        }
      }

      ${PUBLIC_URL} {
        respond /metrics 404
        reverse_proxy {
          import nodes
          # A node answers a socket for another's session with the owner's name, and the socket is sent there.
          header_up Tilefray-Node any
          @misdirected status 421
          handle_response @misdirected {
            map {rp.header.Tilefray-Node} {owner} {
              node1 node1:8080
              node2 node2:8080
              node3 node3:8080
              default node1:8080
            }
            reverse_proxy {owner} {
              header_up Tilefray-Node {rp.header.Tilefray-Node}
              transport http {
                dial_timeout 500ms
              }
            }
          }
        }
        # If the owner cannot be reached, any node relays the socket.
        handle_errors {
          @redirected vars {rp.status_code} 421
          reverse_proxy @redirected {
            import nodes
            header_up Tilefray-Node {rp.header.Tilefray-Node}
          }
        }
      }

volumes:
  certificates:
  database:
