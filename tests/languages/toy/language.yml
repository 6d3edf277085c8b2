# A few model-written words of Swedish: enough to show that a language is data alone.
name: Swedish
tokenizer:
  contractions: {nåt: något}
  abbreviations: kl
numbers: {två: 2, tre: 3}
