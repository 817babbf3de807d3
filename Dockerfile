ARG RUST_IMAGE=rust:1-bookworm
ARG BASE_IMAGE=debian:bookworm-slim
ARG FORTRAN_IMAGE=gcc:13-bookworm
ARG PYTHON_IMAGE=python:3.12-slim-bookworm

FROM ${RUST_IMAGE} AS build
WORKDIR /src
COPY . .
RUN make install-portable extension PREFIX=/opt/tensorwell

FROM ${BASE_IMAGE} AS store
COPY --from=build /opt/tensorwell/bin/tensorwell /usr/local/bin/
ENV TENSORWELL_LISTEN=0.0.0.0:7637 \
    TENSORWELL_MEMORY=80% \
    TENSORWELL_DATA_DIR=/var/lib/tensorwell \
    TENSORWELL_CONFIG_DIR=/etc/tensorwell \
    TENSORWELL_SOCKET_DIR=/run/tensorwell
# A new volume takes the owner of the directory that it is mounted on.
RUN install -d -o 7637 -g 7637 "$TENSORWELL_DATA_DIR" "$TENSORWELL_CONFIG_DIR" "$TENSORWELL_SOCKET_DIR"
USER 7637:7637
EXPOSE 7637
# Failures do not count while a large snapshot is loading.
HEALTHCHECK --interval=5s --timeout=10s --start-period=10m CMD ["tensorwell", "doctor"]
ENTRYPOINT ["tensorwell"]
CMD ["serve"]

# What keeps a cluster's members.
FROM ${BASE_IMAGE} AS etcd
RUN command -v etcd || { apt-get update && apt-get install -y --no-install-recommends etcd-server && rm -r /var/lib/apt/lists; }
USER 2379:2379
CMD ["etcd", "--data-dir=/tmp/etcd", "--listen-client-urls=http://0.0.0.0:2379", "--advertise-client-urls=http://localhost:2379"]

# The demo's two programs.
FROM ${FORTRAN_IMAGE} AS simulation
COPY --from=build /opt/tensorwell /usr/local
WORKDIR /demo
COPY examples/01-heat/solver.f90 .
RUN gfortran -c "$(tensorwell config --fortran-source)" \
    && gfortran -O2 solver.f90 tensorwell.o $(tensorwell config --libs) -o solver
USER 2001:2001
CMD ["./solver"]

FROM ${PYTHON_IMAGE} AS consumer
RUN python -m pip install --no-cache-dir numpy ml_dtypes matplotlib
WORKDIR /demo
COPY --from=build /src/python/tensorwell tensorwell
COPY examples/01-heat/learn.py .
ENV MPLCONFIGDIR=/tmp/matplotlib
USER 2002:2002
CMD ["python", "learn.py", "/tmp/heat.png"]

# What a build without --target gives.
FROM store
