FROM node:26-slim AS build
WORKDIR /app
COPY . .
# Installing also builds dist/.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# A new volume takes the owner of the folder that it is mounted on.
RUN install -d -m 700 -o node -g node /data
USER node
# The port is left to its default, so that a platform's PORT is honoured.
ENV TILEFRAY_HOST=0.0.0.0 TILEFRAY_DATA=/data
EXPOSE 8080
# There is no HEALTHCHECK: a restart because the store fails would lose the play that waits in memory.
ENTRYPOINT ["node", "--max-semi-space-size=64", "/app/dist/server/cli/main.js"]
