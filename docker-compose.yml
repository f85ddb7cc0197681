# Put POSTGRES_PASSWORD (letters and digits) and RQSM_URL in .env, with any other settings.
x-rqsm: &rqsm
  build: .
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://rqsm:${POSTGRES_PASSWORD:?choose a password in .env}@postgres/rqsm
    REDIS_URL: redis://redis:6379/0
    RQSM_URL: ${RQSM_URL:-http://localhost:8000}
    # The port is open to the host alone, whose proxy arrives from Docker's own network.
    RQSM_TRUSTED_PROXIES: ${RQSM_TRUSTED_PROXIES:-172.16.0.0/12,192.168.0.0/16}
  volumes:
    - data:/data
    - models:/models
    - backups:/backups
  working_dir: /backups
  # In a container, 127.0.0.1 is the container.
  extra_hosts:
    - host.docker.internal:host-gateway

x-worker: &worker
  <<: *rqsm
  depends_on:
    setup:
      condition: service_completed_successfully
  healthcheck:
    test: [CMD-SHELL, 'celery --app rqsm_site.celery inspect ping --timeout 10 | grep -q "@$$HOSTNAME: OK"']
    interval: 60s
    timeout: 30s
    start_period: 60s

services:
  setup:
    <<: *rqsm
    restart: "no"
    command: [sh, -c, rqsm migrate && rqsm fetch_models --small]
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  # It also fetches and runs the built-in model, which the workers reach through a socket in /data.
  web:
    <<: *rqsm
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      setup:
        condition: service_completed_successfully
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 15s
      timeout: 10s
      start_period: 60s

  worker:
    <<: *worker
    command: [rqsm, worker, --queue, bulk, --threads, "2"]

  live-worker:
    <<: *worker
    command: [rqsm, worker, --queue, live]

  # A provider for a campus, on an NVIDIA GPU. docs/operating.md has the settings that go with it.
  vllm:
    profiles: [gpu]
    image: vllm/vllm-openai:${VLLM_VERSION:-latest}
    restart: unless-stopped
    entrypoint: [vllm, serve]
    command: [HuggingFaceTB/SmolLM3-3B, --max-model-len, "4096", --chat-template, /smollm3.jinja]
    environment:
      VLLM_NO_USAGE_STATS: "1"
    shm_size: 2gb
    volumes:
      - vllm:/root/.cache/huggingface
      - ./inference/built_in/smollm3.jinja:/smollm3.jinja:ro
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: 1, capabilities: [gpu] }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: rqsm
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rqsm]
      interval: 5s
      retries: 12

  # Jobs are database rows that workers queue again, so Redis needs no volume.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 12

volumes:
  backups:
  data:
  models:
  postgres:
  vllm:
