# Three NATS nodes and the five actors. See docs/fleet.md for the passwords and keys that it needs.
name: cuelog

x-nats: &nats
  image: nats:2.11-alpine
  command: ["--config", "/etc/nats/nats.conf"]
  restart: unless-stopped

x-nats-environment: &nats-environment
  NATS_LISTEN: '"0.0.0.0:4222"'
  NATS_MONITOR: '"0.0.0.0:8222"'
  NATS_CLUSTER_LISTEN: '"0.0.0.0:6222"'
  NATS_STORE: /data
  NATS_ROUTE_1: '"nats://route:${NATS_ADMIN_PASSWORD:?}@nats-1:6222"'
  NATS_ROUTE_2: '"nats://route:${NATS_ADMIN_PASSWORD:?}@nats-2:6222"'
  NATS_ROUTE_3: '"nats://route:${NATS_ADMIN_PASSWORD:?}@nats-3:6222"'
  NATS_ADMIN_PASSWORD: ${NATS_ADMIN_PASSWORD:?}
  NATS_WORKER_PASSWORD: ${NATS_WORKER_PASSWORD:?}
  NATS_CLIENT_PASSWORD: ${NATS_CLIENT_PASSWORD:?}

x-worker: &worker
  build: {context: .., dockerfile: deploy/Dockerfile}
  image: cuelog
  depends_on: [nats-1, nats-2, nats-3]
  restart: unless-stopped
  stop_grace_period: 70s
  deploy: {replicas: 2}
  healthcheck:
    test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:9464/healthz')"]

x-worker-environment: &worker-environment
  CUELOG_NATS_URL: "nats://worker:${NATS_WORKER_PASSWORD:?}@nats-1:4222,nats://worker:${NATS_WORKER_PASSWORD:?}@nats-2:4222,nats://worker:${NATS_WORKER_PASSWORD:?}@nats-3:4222"
  CUELOG_REPLICAS: "3"

services:
  nats-1:
    <<: *nats
    environment: {<<: *nats-environment, NATS_NAME: nats-1}
    ports: ["127.0.0.1:4222:4222"]
    volumes: ["nats-1:/data", "./nats.conf:/etc/nats/nats.conf:ro", "./permissions.conf:/etc/nats/permissions.conf:ro"]
  nats-2:
    <<: *nats
    environment: {<<: *nats-environment, NATS_NAME: nats-2}
    ports: ["127.0.0.1:4223:4222"]
    volumes: ["nats-2:/data", "./nats.conf:/etc/nats/nats.conf:ro", "./permissions.conf:/etc/nats/permissions.conf:ro"]
  nats-3:
    <<: *nats
    environment: {<<: *nats-environment, NATS_NAME: nats-3}
    ports: ["127.0.0.1:4224:4222"]
    volumes: ["nats-3:/data", "./nats.conf:/etc/nats/nats.conf:ro", "./permissions.conf:/etc/nats/permissions.conf:ro"]
  deciders:
    <<: *worker
    command: [worker, --role=planner, --role=verifier, --role=diagnoser, --role=acceptor, "--http=0.0.0.0:9464"]
    environment: {<<: *worker-environment, CUELOG_SIGNING_KEY: /run/secrets/signing.pem}
    secrets: [signing.pem]
  browser:
    <<: *worker
    command: [worker, --role=browser, --capacity=4, "--http=0.0.0.0:9464"]
    environment:
      <<: *worker-environment
      CUELOG_STATE_KEY: /run/secrets/state.key
      CUELOG_ORIGINS: ${CUELOG_ORIGINS:?the origins that browsers may go to}
    secrets: [state.key]
    # Docker's own filter forbids the user namespaces that Chromium's sandbox is built on.
    security_opt: ["seccomp=unconfined", "no-new-privileges=true"]
    cap_drop: [ALL]

secrets:
  signing.pem: {file: keys/signing.pem}
  state.key: {file: keys/state.key}

volumes: {nats-1: {}, nats-2: {}, nats-3: {}}
