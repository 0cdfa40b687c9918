# Debian 14 is the first with libssh 0.12, and so with post-quantum key exchange.
ARG BASE=debian:forky-slim

FROM ${BASE} AS build
WORKDIR /src
COPY deploy/install-deps.sh deploy/
RUN deploy/install-deps.sh image
COPY . .
RUN make -j"$(nproc)" install-programs PREFIX=/usr DESTDIR=/image \
    && deploy/gather-image.sh /image \
    && mkdir -p /volume/data

# Nothing but the programs and what they load: no shell, no package manager.
FROM scratch
COPY --from=build /image /
COPY --from=build --chown=10001:10001 /volume /
USER 10001:10001
ENV PATH=/usr/bin ROOKERY_LISTEN=:2222 ROOKERY_DATA=/data
VOLUME /data
EXPOSE 2222
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["rookeryd", "status"]
ENTRYPOINT ["rookeryd"]
