FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
COPY stubs stubs
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY scripts scripts
COPY commands commands
COPY src src
RUN npm run build
# The optional dependency is a copy of Node, for hosts that have an older one.
RUN npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/stubs stubs
COPY --from=build /app/dist dist
RUN chmod +x dist/src/main.js && ln -s /app/dist/src/main.js /usr/local/bin/tavern
RUN mkdir data && chown node:node data
USER node
VOLUME /app/data
ENTRYPOINT ["tavern"]
CMD ["start"]
