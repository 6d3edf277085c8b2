"""Tokens, sentences, placeholders and markup. A `Tokenizer` brings in what depends on the language."""
