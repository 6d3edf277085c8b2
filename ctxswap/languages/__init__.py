"""All that ctxswap knows of any language's words. Each folder here is one language."""
