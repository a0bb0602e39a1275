FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
RUN --mount=from=build,source=/tmp,target=/built \
  npm install --global /built/daybook-*.tgz && npm cache clean --force \
  && install --directory --owner=node /daybook /daybook/data
USER node
WORKDIR /daybook
VOLUME /daybook/data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["daybook", "serve", "--host", "0.0.0.0"]
