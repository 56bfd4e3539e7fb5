# The server, with the browser app inside. See docs/hosting.md.
FROM rust:1.93-bookworm AS build
WORKDIR /parlour
COPY . .
# xtask adds the wasm target with rustup.
RUN cargo xtask web && cargo build --release --locked --package parlour-server

FROM debian:bookworm-slim
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --user-group --no-create-home parlour \
    && install --directory --owner parlour --group parlour --mode 700 /data
COPY --from=build /parlour/target/release/parlour-server /usr/local/bin/parlour-server
USER 10001:10001
ENV PARLOUR_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=1m CMD ["parlour-server", "status"]
ENTRYPOINT ["parlour-server"]
