version: "3.1"
intents: [nonsense, anything_else, buttons, consent, greet, hi, payloads, braces, confirm, hours, channel, echo, scalars,
          thank_twice, ready]
slots:
  name: {type: any, mappings: [{type: custom}]}
  km: {type: any, mappings: [{type: custom}]}
  open: {type: any, mappings: [{type: custom}]}
  secret: {type: any, initial_value: swordfish, mappings: [{type: custom}]}
actions: [action_confirm, action_thank_twice, action_anything_else]
responses:
  utter_default:
    - text: Pardon?
    - text: Come again?
    - text: That went over my head.
  utter_anything_else:
    - text: Anything else?
  utter_buttons:
    - text: One.
    - text: Two.
    - text: Three.
      buttons: [{title: Go, payload: /greet}]
  utter_consent:
    - text: "Do you agree to our terms?  "
  utter_greet:
    - text: Hello! The encoder dislikes this.
      metadata: {act: breaking}
  utter_hi:
    - text: Hi {name}
  utter_payloads:
    - text: Pick.
      buttons:
        - {title: single, payload: '/pick{"x":"a"}'}
        - {title: double, payload: '/pick{{"x":"a"}}'}
  utter_braces:
    - text: Set for {name}
  utter_confirm:
    - text: That is {km} km.
  utter_hours:
    - text: We are open
      condition: [{type: slot, name: open, value: true}]
    - text: We are closed
      condition: [{type: slot, name: open, value: false}]
    - text: See the door
  utter_channel:
    - {text: For rest, channel: rest}
    - {text: For collector, channel: collector}
    - text: For all
  utter_echo:
    - text: You said {name}
  utter_scalars:
    - text: yes
    - text: "007"
    - text: 12:30
