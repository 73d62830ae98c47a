# Build from the repository's root: docker build --file deploy/Dockerfile --tag wordlesite .
FROM python:3.11-slim

COPY . /opt/wordlesite/source
RUN python -m venv /opt/wordlesite/venv \
    && /opt/wordlesite/venv/bin/pip install --no-cache-dir --only-binary :all: \
        --constraint /opt/wordlesite/source/constraints.txt /opt/wordlesite/source \
    && install -D /opt/wordlesite/source/deploy/entrypoint.sh /usr/local/bin/wordlesite

# The data folder of this step is thrown away, or every copy of the image would share a secret key.
RUN mkdir /opt/wordlesite/compiled \
    && DATA_DIR=/tmp/data NUMBA_CACHE_DIR=/opt/wordlesite/compiled wordlesite precompile \
    && rm -r /tmp/data

RUN groupadd --gid 10001 wordlesite \
    && useradd --uid 10001 --gid 10001 --no-create-home --home-dir /data wordlesite \
    && install --directory --owner 10001 --group 10001 --mode 700 /data
ENV DATA_DIR=/data
VOLUME /data
WORKDIR /data
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001

EXPOSE 8000
# The entry point notes the options of `serve`, so the check follows --port and --only.
HEALTHCHECK --interval=30s --timeout=20s --start-period=120s \
    CMD ["sh", "-c", "xargs --arg-file /tmp/serve-options wordlesite healthcheck || exit 1"]
ENTRYPOINT ["wordlesite"]
CMD ["serve", "--host", "0.0.0.0"]
