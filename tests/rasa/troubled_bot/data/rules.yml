version: "3.1"
rules:
  - {rule: nlu, condition: [{slot_was_set: [{fallback: null}]}], steps: [{intent: nlu_fallback}, {action: utter_default}]}
  - {rule: fatal, condition: [{slot_was_set: [{fallback: fatal}]}], steps: [{intent: nlu_fallback}, {action: utter_fault}]}
  - {rule: own, condition: [{slot_was_set: [{fallback: own}]}], steps: [{intent: nlu_fallback}, {action: utter_stuck}]}
  - rule: staged
    condition: [{slot_was_set: [{fallback: staged}]}]
    steps: [{intent: nlu_fallback}, {action: action_two_stage_fallback}, {active_loop: action_two_stage_fallback}]
  - {rule: hours, steps: [{intent: hours}, {action: utter_hours}]}
  - {rule: prices, steps: [{intent: prices}, {action: utter_prices}, {action: utter_anything_else}]}
  - {rule: menu, steps: [{intent: menu}, {action: utter_menu}]}
  - {rule: pay, steps: [{intent: pay}, {action: action_pay}]}
  - {rule: thank, steps: [{intent: thank}, {action: utter_welcome}]}
  - {rule: emergency, steps: [{intent: emergency}, {action: utter_emergency}]}
  - {rule: insult, steps: [{intent: insult}, {action: utter_noted}]}
  - {rule: greet, steps: [{intent: greet}, {action: utter_greet}]}
  - {rule: okay, steps: [{intent: okay}, {action: utter_okay_first}, {action: utter_okay_second}]}
  - {rule: invite, steps: [{intent: invite}, {action: utter_decline}]}
  - {rule: sign_up, steps: [{intent: sign_up}, {action: sign_up_form}, {active_loop: sign_up_form}]}
  - {rule: shop, steps: [{intent: shop}, {action: shop_form}, {active_loop: shop_form}]}
