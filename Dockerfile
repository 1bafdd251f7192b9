FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
COPY stubs stubs
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY scripts scripts
COPY commands commands
COPY locales locales
COPY src src
# Optional packages stay, as the canvas's binary is one.
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production
ENV NODE_OPTIONS=--max-semi-space-size=16
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/stubs stubs
COPY --from=build /app/dist dist
# Mount a volume at /app/data. It is not declared, as some hosts refuse an image that does so.
RUN chmod +x dist/src/main.js && ln -s /app/dist/src/main.js /usr/local/bin/tavern \
  && mkdir data && chown node:node data
USER node
ENTRYPOINT ["tavern"]
CMD ["start"]
