"""Stops a Rasa bot from repeating itself without changing what it means."""

from ctxswap.bot.conversation import Conversation
from ctxswap.encoders import load_encoder
from ctxswap.errors import CtxswapError
from ctxswap.swapper import Swapper

__all__ = ["Conversation", "CtxswapError", "Swapper", "load_encoder"]
