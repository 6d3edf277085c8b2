version: "3.1"
rules:
  - {rule: greet, steps: [{intent: greet}, {action: utter_greet}]}
  - {rule: lunch, steps: [{intent: invite_lunch}, {action: utter_decline}]}
  - {rule: kites, steps: [{intent: ask_kites}, {action: utter_kites}]}
  - {rule: terms, steps: [{intent: ask_terms}, {action: utter_terms}]}
