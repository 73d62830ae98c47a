# A whole site on one machine. Copy example.env to .env and fill it in; see docs/deploying.md.
name: wordlesite

x-part: &part
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    DATA_DIR: /data
    DATABASE_URL: postgres://wordlesite:${POSTGRES_PASSWORD:?set it in .env}@postgres/wordlesite
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis/0
    SECRET_KEY: ${SECRET_KEY:?set it in .env}
  volumes: [data:/data]
  networks: [stores, outside]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  restart: unless-stopped
  # Reaps whatever a killed part leaves behind.
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  web:
    <<: *part
    command: [serve, --only, web, --host, 0.0.0.0]
    # With HTTPS on, the site believes forwarding headers, so only the proxy may reach this.
    ports: ["${LISTEN_ON:-127.0.0.1:8000}:8000"]

  worker:
    <<: *part
    command: [serve, --only, worker]
    deploy:
      replicas: ${WORKER_CONTAINERS:-1}
    # It runs strangers' programs, and needs no way out.
    networks: [stores]

  scheduler:
    <<: *part
    command: [serve, --only, scheduler]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: wordlesite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    networks: [stores]
    restart: unless-stopped
    healthcheck:
      # Over TCP, which the server that makes a new database does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordlesite]
      interval: 5s
      start_period: 60s

  # The cache and the broker. Nothing in it needs to outlast a restart.
  redis:
    image: redis:7
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    networks: [stores]
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep --quiet PONG]
      interval: 5s

networks:
  outside:
  stores:
    internal: true

volumes:
  data:
  postgres:
