# PostgreSQL and two instances, on ports 8081 and 8082. Either serves any request.
#   grep -qs POSTGRES_PASSWORD .env || echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >>.env
#   docker compose up --build
# Keep .env: the database remembers its first password.

x-talon: &talon
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  environment:
    TALON_DATABASE: postgres://talon:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/talon
    TALON_LOG_FORMAT: json
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: talon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "talon"]
      interval: 2s
      retries: 30

  talon-1:
    <<: *talon
    ports: ["127.0.0.1:8081:8080"]

  talon-2:
    <<: *talon
    ports: ["127.0.0.1:8082:8080"]

volumes:
  postgres:
