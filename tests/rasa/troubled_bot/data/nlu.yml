version: "3.1"
nlu:
  - intent: insult
    examples: |
      - useless
      - useful
  - intent: invite
    examples: |
      - lunch
      - movie
