# Model-written drafts. The bot says none of them until it is approved in `ctxswap review`.
version: 1
drafts:
  utter_kites:
    - text: "We deal in kites."
      replaces: "We sell kites."
      model: a-model
rejected:
  utter_kites:
    - text: "We love kites."
      replaces: "We sell kites."
