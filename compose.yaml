# Daybook, PostgreSQL and HTTPS. docs/operating.md says what .env must hold.
services:
  daybook:
    build: .
    restart: unless-stopped
    stop_grace_period: 20s
    env_file: .env
    environment:
      DATABASE_URL: postgres://daybook:${POSTGRES_PASSWORD:?}@database/daybook
      DAYBOOK_SECRET: ${DAYBOOK_SECRET:?}
      DAYBOOK_TRUST_PROXY: '1'
      PUBLIC_URL: https://${DOMAIN:?}
    volumes: [data:/daybook/data]
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: daybook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=daybook]
      interval: 5s
      retries: 20

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?} --to daybook:3000
    ports: ['80:80', '443:443']
    volumes: [certificates:/data]
    depends_on: [daybook]

volumes:
  data:
  database:
  certificates:
