"""Stops a Rasa bot from repeating itself without changing what it means."""

import os

# onnxruntime reads this when it is imported. Without it, new releases keep a device id and try to report their use.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from ctxswap.encoders import load_encoder
from ctxswap.errors import CtxswapError
from ctxswap.picking.conversation import Conversation
from ctxswap.swapper import Swapper

__all__ = ["Conversation", "CtxswapError", "Swapper", "load_encoder"]
