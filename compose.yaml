# Three HTTP-mode replicas and PostgreSQL behind Caddy, which gets the HTTPS certificate.
# .env needs DISCORD_TOKEN, TAVERN_HOST and POSTGRES_PASSWORD. See docs/hosting.md.
services:
  tavern:
    build: .
    command: serve
    env_file: .env
    environment:
      PORT: "3000"
      DATABASE_URL: postgres://tavern@postgres/tavern
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    deploy:
      replicas: 3
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: tavern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host localhost --username tavern
      interval: 2s
      retries: 30
    restart: unless-stopped

  proxy:
    image: caddy:2
    ports:
      - "80:80"
      - "443:443"
    environment:
      TAVERN_HOST: ${TAVERN_HOST:?set TAVERN_HOST in .env to the domain name of this machine}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  postgres:
  certificates:
