# docker compose up                   a store
# docker compose --profile demo up    and a Fortran solver that feeds a Python model through it
# docker compose --profile cluster up and a second store of three servers, for containers on the same network

x-build: &build
  context: .
  # Each is taken from the environment, if it is set there.
  args: [RUST_IMAGE, BASE_IMAGE, FORTRAN_IMAGE, PYTHON_IMAGE]

x-client: &client
  environment:
    TENSORWELL_ADDRESS: store:7637
    TENSORWELL_CONFIG_DIR: /etc/tensorwell
  volumes:
    - credentials:/etc/tensorwell:ro
    - socket:/run/tensorwell:ro
  depends_on:
    store:
      condition: service_healthy

services:
  store: &store
    build:
      <<: *build
      target: store
    environment:
      # Whoever is given the volume may read the token, under any user id.
      TENSORWELL_CREDENTIALS_MODE: "644"
      TENSORWELL_SNAPSHOT_INTERVAL: 5m
    ports:
      - "127.0.0.1:${STORE_PORT:-7637}:7637"
    volumes:
      - data:/var/lib/tensorwell
      - credentials:/etc/tensorwell
      - socket:/run/tensorwell
    mem_limit: ${STORE_MEMORY:-4g}
    memswap_limit: ${STORE_MEMORY:-4g}
    # Time for the last snapshot.
    stop_grace_period: 5m
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  simulation:
    <<: *client
    profiles: [demo]
    build:
      <<: *build
      target: simulation

  consumer:
    <<: *client
    profiles: [demo]
    build:
      <<: *build
      target: consumer

  etcd:
    profiles: [cluster]
    build:
      <<: *build
      target: etcd
    restart: unless-stopped

  # Clients give TENSORWELL_ADDRESS=etcd://etcd:2379/store, or the address of any one server.
  slot0: &slot
    <<: *store
    profiles: [cluster]
    command: [serve, --cluster=etcd://etcd:2379/store, --slot=0/3, --advertise=slot0]
    ports: []
    volumes:
      - cluster-data:/var/lib/tensorwell
      - credentials:/etc/tensorwell
      - socket:/run/tensorwell
    depends_on: [etcd]

  slot1:
    <<: *slot
    command: [serve, --cluster=etcd://etcd:2379/store, --slot=1/3, --advertise=slot1]

  slot2:
    <<: *slot
    command: [serve, --cluster=etcd://etcd:2379/store, --slot=2/3, --advertise=slot2]

volumes:
  data:
  cluster-data:
  credentials:
  socket:
