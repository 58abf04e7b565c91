# From the repository's root: docker build --file deploy/Dockerfile --tag cuelog .
FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install --yes --no-install-recommends chromium-headless-shell fonts-noto-core tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 cuelog
COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.lock /source && rm -rf /source
USER 10001
WORKDIR /home/cuelog
EXPOSE 9464
# Tini reaps the processes that a crashed browser leaves.
ENTRYPOINT ["tini", "--", "cuelog"]
CMD ["worker", "--http", "0.0.0.0:9464"]
