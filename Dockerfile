FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock README.md build.rs ./
COPY benches benches
COPY docs/errors.md docs/
COPY engine engine
COPY migrations migrations
COPY openapi openapi
COPY sdk sdk
COPY src src
RUN cargo build --release --locked --package talon

FROM debian:bookworm-slim
# The certificates are for identity providers, webhooks and PostgreSQL over TLS.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin talon \
    && install -d -o talon -g talon /data
COPY --from=build /build/target/release/talon /usr/local/bin/talon
USER 10001
# With no database set, talon.db goes here: mount a volume on it. Railway refuses an image that declares one.
WORKDIR /data
ENV PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s --start-period=10s CMD ["talon", "health"]
ENTRYPOINT ["talon"]
CMD ["serve"]
