encoder: helpers:Touchy
acts:
  anything_else: ["Is that everything for now?", "More to do?"]
  consent: ["Do you agree to our terms?", "Do you agree with our terms?"]
  breaking: ["Hello! The encoder likes this."]
  braces:
    - "{{x}} for {name}"
    - Ready for {name}
  confirm: ["You will drive {km} km.", "It is {km} km away.", "It is far."]
  hours: [Look at the door]
  echo: ["I heard {name}"]
  scalars:
    - no
    - 008
    - 12:45
responses:
  utter_anything_else: anything_else
  utter_consent: consent
  utter_braces: braces
  utter_confirm: confirm
  utter_hours: hours
  utter_echo: echo
  utter_scalars: scalars
locked: [utter_consent]
