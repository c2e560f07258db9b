# The full image has the compiler, in case the SQLite driver cannot be downloaded ready-made.
FROM node:24-bookworm AS build
WORKDIR /build
COPY . .
RUN npm run build \
  && npm prune --omit=dev --omit=peer --ignore-scripts --no-audit --no-fund \
  && mkdir /app \
  && cp -a --parents package.json node_modules dist locales prisma/migrations prisma/schema /app

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/server/main.js /usr/local/bin/starport \
  && install -d -o node -g node -m 700 /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
ENV NODE_OPTIONS="--max-semi-space-size=4 --v8-pool-size=0"
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
# Not /api/health/ready: a proxy would take the portal off the web because Discord is down.
HEALTHCHECK --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["starport"]
CMD ["start"]
