# From the root of a checkout:
#   docker build --file deploy/Dockerfile --tag riposte .
#   docker run --network host riposte
# STUN has to see each player's own address, which is why it takes the host's network.
FROM rust:1.95-bookworm AS build
WORKDIR /riposte
COPY . .
RUN ./run site && cargo build --locked --release --package riposte-signaling

FROM debian:bookworm-slim
COPY --from=build /riposte/target/release/riposte-signaling /opt/riposte/
COPY --from=build /riposte/target/site /opt/riposte/site
USER nobody
EXPOSE 3536/tcp 3536/udp
ENTRYPOINT ["/opt/riposte/riposte-signaling"]
