version: "3.1"

intents:
  - greet
  - goodbye
  - thank
  - affirm
  - deny
  - ask_abilities
  - invite_lunch
  - invite_outing
  - ask_bot_size
  - order_pizza
  - inform
  - stop
  - ask_allergies
  - faq
  - small_talk
  - nlu_fallback

entities:
  - size
  - topping

slots:
  size:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: size
        not_intent: [ask_bot_size, ask_allergies, faq]
  topping:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: topping
        not_intent: [ask_bot_size, ask_allergies, faq]

forms:
  pizza_form:
    required_slots: [size, topping]

actions:
  - action_place_order
  - action_forget_order

responses:
  utter_greet:
    - text: Hi! How can I help you?
  utter_abilities:
    - text: I can help you order a pizza. You can ask me about our menu, hours and delivery, or invite me to lunch.
  utter_goodbye:
    - text: Goodbye! Have a nice day.
  utter_welcome:
    - text: You're welcome!
  utter_okay:
    - text: Okay.
  utter_decline:
    - text: I don't have time today.
  utter_own_size:
    - text: A small one, please.
      metadata: {act: size_small}
  utter_ask_size:
    - text: What size would you like?
      buttons:
        - {title: Small, payload: '/inform{{"size": "small"}}'}
        - {title: Medium, payload: '/inform{{"size": "medium"}}'}
        - {title: Large, payload: '/inform{{"size": "large"}}'}
  utter_ask_topping:
    - text: Would you like cheese, mushroom, pepperoni, ham or veggie?
  utter_order_placed:
    - text: "Great, I have placed your order for a {size} {topping} pizza. Your total is ${price}."
  utter_delivery_fee:
    - condition:
        - {type: slot, name: size, value: large}
      text: Please note that delivery is free for large pizzas.
    - text: Please note that the total includes $2 for delivery.
  utter_order_dropped:
    - text: Alright, I have cancelled the order.
  utter_anything_else:
    - text: What else can I help you with?
  utter_allergy_notice:
    - text: Please note that our kitchen handles nuts, gluten and dairy. We cannot guarantee that any dish is free of them.
  utter_small_talk:  # ctxswap puts the lexicon's answer in its place
    - text: I'm better at pizza than at small talk.
  utter_default:
    - text: I didn't quite understand that. Could you rephrase?
