"""Redacts the secrets in URLs from every log."""

import logging
import re

from flask import Flask

_SECRET_ADDRESS = re.compile(r"(/(?:join|invitation|welcome|laptop|test))/\S+")


def _hide_secrets(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET_ADDRESS.sub(r"\1/…", record.getMessage()), None
    return True


def init_app(app: Flask) -> None:
    for logger in (app.logger, logging.getLogger("gunicorn.error")):
        logger.addFilter(_hide_secrets)
