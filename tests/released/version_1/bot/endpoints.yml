nlg:
  type: ctxswap.rasa.ContextualParaphraser
