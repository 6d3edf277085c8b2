version: "3.1"
intents: [greet, invite_lunch, ask_kites, ask_terms]
responses:
  utter_greet:
    - text: Hi!
  utter_kites:
    - text: We sell kites. We stock red ones.
  utter_decline:
    - text: I don't have time today.
  utter_size:
    - text: A small one, please.
  utter_terms:
    - text: Thanks! You agree to our terms and conditions.
