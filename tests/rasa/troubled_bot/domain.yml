version: "3.1"
intents: [nlu_fallback, out_of_scope, inform, hours, prices, menu, pay, thank, emergency, insult, greet, okay, sign_up, shop, invite]
entities: [name, postcode, size, code, item]
slots:
  name: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: name}]}
  postcode: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: postcode}]}
  code: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: code}]}
  item: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: item}]}
  size:
    type: categorical
    values: [small, medium, large]
    influence_conversation: false
    mappings: [{type: from_entity, entity: size}]
  items: {type: list, influence_conversation: false, mappings: [{type: custom}]}
  tries: {type: float, influence_conversation: false, mappings: [{type: custom}]}
  fallback: {type: categorical, values: [fatal, own, staged], mappings: [{type: custom}]}
forms:
  sign_up_form: {required_slots: [name, postcode, size, code]}
  shop_form: {required_slots: [item]}
actions: [validate_sign_up_form, validate_shop_form, action_pay, action_ask_item]
responses:
  utter_default: [{text: "Sorry, I didn't get that. Could you rephrase?"}]
  utter_ask_rephrase: [{text: "Could you rephrase that?"}]
  utter_stuck: [{text: Try the menu.}]
  utter_fault: [{text: A fault occurred. Close this window.}]
  utter_ask_name: [{text: "What is your name?"}]
  utter_too_short: [{text: "Sorry, that is too short."}]
  utter_ask_postcode: [{text: "Great! And your postcode?"}]
  utter_ask_size: [{text: "Which shirt fits you?"}]
  utter_ask_code: [{text: "Which voucher do you have?"}]
  utter_bad_code: [{text: "That voucher has expired. Do you have another?"}]
  utter_hours: [{text: We are open from 9 to 5.}]
  utter_anything_else: [{text: "Is there anything else I can help you with?"}]
  utter_prices: [{text: "Tea costs $2.50, and coffee costs $3."}]
  utter_menu: [{text: "# Menu\n- Tea with milk\n- Coffee with cream"}]
  utter_paid: [{text: Payment received for your 2 items.}]
  utter_welcome: [{text: "You're welcome!"}]
  utter_emergency: [{text: Call an ambulance now and stay on the line.}]
  utter_noted: [{text: "Great! Noted."}]
  utter_greet: [{text: Ahoy.}, {text: Howdy.}, {text: Salut.}]
  utter_okay_first: [{text: "Okay. The door is blue."}]
  utter_okay_second: [{text: "Okay. The roof is red."}]
  utter_decline: [{text: My calendar is packed.}]
