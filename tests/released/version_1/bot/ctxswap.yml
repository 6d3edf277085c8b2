# ctxswap's settings. All are optional. `ctxswap review` saves your choices here, and `ctxswap check` tests them.
version: 1
# keep_first: true  # say your own text the first time, and vary it only after that

# Your own wordings. Where a response has one of these texts, the others take turns with it.
acts:
  decline: [I don't have time today., {text: "I ate a lot already.", after: [invite_lunch]}, "My calendar is packed.", {text: "Maybe after the film.", after: [invite_film]}]
  # sold_out:
  #   - That one is sold out.
  #   - We have none of those left.

# Responses that always go out as written. * matches anything.
locked:
  - utter_terms
  # - utter_terms
include: [pool.csv]
memory: 20
responses:
  utter_decline: decline
frames:
  stock:
    unless: {noun: [nothing]}
    neutral: [We stock <noun>., We carry <noun>.]
vetoed:
  utter_greet:
    - "Hello!"
  "*":
    - "My pleasure!"
added:
  utter_kites:
    - text: "Kites are our trade."
      replaces: "We sell kites."
