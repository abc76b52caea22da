# See docs/deploying.md. The settings go in a file named .env beside this one.
name: tablekeeper

services:
  tablekeeper:
    build: ..
    restart: unless-stopped
    stop_grace_period: 20s
    env_file: .env
    environment:
      TABLEKEEPER_API_KEYS: ${TABLEKEEPER_API_KEYS:?give at least the operator's key}
      TABLEKEEPER_DB: postgresql://tablekeeper@postgres/tablekeeper
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      TABLEKEEPER_PUBLIC_URL: https://${SITE:?give the server's name}${BASE_PATH:-}
      # It publishes no port, so only Caddy can reach it.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - home:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tablekeeper]
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SITE: ${SITE}
      BASE_PATH: ${BASE_PATH:-}
      UPSTREAM: tablekeeper:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  home:
  postgres:
  certificates:
