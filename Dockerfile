FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/tablekeeper && /opt/tablekeeper/bin/pip install --no-cache-dir '/source[postgres,discord]'

FROM python:3.11-slim
RUN useradd --system --uid 10001 --home-dir /data tablekeeper && install -d -o tablekeeper -m 700 /data
COPY --from=build /opt/tablekeeper /opt/tablekeeper
# The database, the connected model's key, packs and the encoders all go in the home folder.
ENV HOME=/data PATH=/opt/tablekeeper/bin:$PATH
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["tablekeeper"]
CMD ["serve", "--host", "0.0.0.0"]
