version: "3.1"

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: Answer thanks
    steps:
      - intent: thank
      - action: utter_welcome

  - rule: Acknowledge a yes
    steps:
      - intent: affirm
      - action: utter_anything_else

  - rule: Acknowledge a no
    steps:
      - intent: deny
      - action: utter_okay

  - rule: Say what the bot can do
    steps:
      - intent: ask_abilities
      - action: utter_abilities

  - rule: Decline lunch
    steps:
      - intent: invite_lunch
      - action: utter_decline

  - rule: Decline an outing
    steps:
      - intent: invite_outing
      - action: utter_decline

  - rule: Name the bot's own size
    steps:
      - intent: ask_bot_size
      - action: utter_own_size

  - rule: Give the allergy notice
    steps:
      - intent: ask_allergies
      - action: utter_allergy_notice

  - rule: Answer a common question
    steps:
      - intent: faq
      - action: utter_faq

  - rule: Make small talk
    steps:
      - intent: small_talk
      - action: utter_small_talk

  - rule: Fall back
    steps:
      - intent: nlu_fallback
      - action: utter_default

  - rule: Start an order
    steps:
      - or:
          - intent: order_pizza
          - intent: inform
      - action: pizza_form
      - active_loop: pizza_form

  - rule: Place the order
    condition:
      - active_loop: pizza_form
    steps:
      - action: pizza_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_place_order
      - action: utter_delivery_fee
      - action: action_forget_order
      - action: utter_anything_else

  - rule: Drop the order
    condition:
      - active_loop: pizza_form
    steps:
      - intent: stop
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_order_dropped
      - action: action_forget_order
      - action: utter_anything_else

  - rule: Nothing to drop
    condition:
      - active_loop: null
    steps:
      - intent: stop
      - action: utter_okay
