"""`ctxswap serve`: Rasa's HTTP NLG protocol at POST /nlg, with GET /health and GET /metrics."""

from __future__ import annotations

import argparse
import os
import sys
from functools import partial
from typing import Any

from ctxswap.bot.variations import left_to_rasa
from ctxswap.cli.arguments import add_path, whole_number
from ctxswap.errors import require_extra
from ctxswap.swapper import Swapper


def add_to(commands: Any) -> None:
    parser = commands.add_parser("serve", help="serve a bot's responses to Rasa over HTTP", description=__doc__)
    add_path(parser)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=whole_number(1, 65535), default=5056, help="default: %(default)s")
    parser.add_argument("--workers", type=whole_number(1, 256), default=1, help="default: %(default)s")
    parser.add_argument("--token", help="require this token; CTXSWAP_TOKEN keeps it out of the process list")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    require_extra("server", "The server", "starlette", "uvicorn", "prometheus_client")
    from ctxswap.server.run import TOKEN_VARIABLE, serve

    token = options.token or os.environ.get(TOKEN_VARIABLE)
    serve(options.path, options.host, options.port, options.workers, token, partial(_announce, options))


def _announce(options: argparse.Namespace, swapper: Swapper) -> None:
    for name, variations in swapper.responses.items():
        if feature := left_to_rasa(variations):
            warning = f"warning: {name!r} has {feature}, so the server will refuse it. The NLG class can send it."
            print(warning, file=sys.stderr)
    print(f"Starting. In endpoints.yml:\nnlg:\n  url: http://{options.host}:{options.port}/nlg", file=sys.stderr)
