# From the root of the checkout: docker build -f deploy/Dockerfile -t sandtable .
FROM debian:12-slim AS build
WORKDIR /source
COPY . .
RUN ./run package

FROM debian:12-slim
COPY --from=build /source/build/package/*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /tmp/sandtable_*.deb \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/*

# A proxy on the host arrives from Docker's own network. Publish the port only on loopback.
ENV SANDTABLE_LISTEN=0.0.0.0:8080 SANDTABLE_PROXIES=172.16.0.0/12 SANDTABLE_HIDE_LINK=true

USER sandtable
VOLUME /var/lib/sandtable /var/lib/sandtable-backups
EXPOSE 8080
HEALTHCHECK CMD sandtable admin metrics | grep -qx "sandtable_healthy 1"
ENTRYPOINT ["sandtable"]
CMD ["serve"]
