FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install --yes --no-install-recommends gettext tesseract-ocr \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /src
COPY constraints.txt .
# PyPI's torch for Linux is a CUDA build of several GB.
RUN pip install --no-cache-dir --constraint constraints.txt \
    --extra-index-url https://download.pytorch.org/whl/cpu torch
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt .

RUN useradd --create-home rqsm && install --directory --owner rqsm /backups /data /models
USER rqsm
WORKDIR /home/rqsm
ENV RQSM_DATA_DIR=/data HF_HOME=/models XDG_CACHE_HOME=/models PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["rqsm", "serve", "--host", "0.0.0.0"]
