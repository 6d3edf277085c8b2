version: "3.1"
# No rule for `nonsense`: Rasa falls back, says utter_default and reverts the turn.
rules:
  - {rule: anything_else, steps: [{intent: anything_else}, {action: utter_anything_else}]}
  - {rule: buttons, steps: [{intent: buttons}, {action: utter_buttons}]}
  - {rule: consent, steps: [{intent: consent}, {action: utter_consent}]}
  - {rule: greet, steps: [{intent: greet}, {action: utter_greet}]}
  - {rule: hi, steps: [{intent: hi}, {action: utter_hi}]}
  - {rule: payloads, steps: [{intent: payloads}, {action: utter_payloads}]}
  - {rule: braces, steps: [{intent: braces}, {action: utter_braces}]}
  - {rule: confirm, steps: [{intent: confirm}, {action: action_confirm}]}
  - {rule: hours, steps: [{intent: hours}, {action: utter_hours}]}
  - {rule: channel, steps: [{intent: channel}, {action: utter_channel}]}
  - {rule: echo, steps: [{intent: echo}, {action: utter_echo}]}
  - {rule: scalars, steps: [{intent: scalars}, {action: utter_scalars}]}
  - {rule: thank_twice, steps: [{intent: thank_twice}, {action: action_thank_twice}]}
  - {rule: ready, steps: [{intent: ready}, {action: action_anything_else}]}
