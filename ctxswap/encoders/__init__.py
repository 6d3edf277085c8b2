"""Sentence encoders and pair scorers."""

from ctxswap.encoders.protocols import Encoder, PairScorer
from ctxswap.encoders.registry import load_encoder

__all__ = ["Encoder", "PairScorer", "load_encoder"]
