"""Small talk: answer by paraphrase matching, or stay silent."""

from ctxswap.smalltalk.lexicon import Lexicon, Topic
from ctxswap.smalltalk.matcher import Match, Matcher
from ctxswap.smalltalk.readers import read_lexicon

__all__ = ["Lexicon", "Match", "Matcher", "Topic", "read_lexicon"]
