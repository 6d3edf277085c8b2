# Offering, and asking for confirmation. Model-written.
version: 1
frames:
  invite_user_to:
    about: '"Do you wish to ...?" suits a transaction, and is too stiff for a friendly invitation.'
    only: {action: [learn, know, hear, see, ask, try, play, talk, chat, go, get started, read, explore, check out, join, watch]}
    neutral:
      - Would you like to <action>?
      - Do you want to <action>?
    also:
      - Want to <action>?
  ask_if_user_wants_to:
    unless: {action: [bet]}
    neutral:
      - Would you like to <action>?
      - Do you want to <action>?
      - Do you wish to <action>?
    also:
      - Want to <action>?
  ask_if_user_still_wants_to:
    neutral:
      - Do you still want to <action>?
      - Would you still like to <action>?
      - Do you still wish to <action>?
  ask_if_user_also_wants_to:
    neutral:
      - Do you also want to <action>?
      - Would you also like to <action>?
      - Do you also wish to <action>?
  offer_to_act_or_ask_advice:
    about: '"Should I ...?" offers a service only with these verbs. With others it may be a question for advice.'
    only:
      action:
        [add, book, cancel, charge, check, confirm, connect, continue, create, delete, deliver, email, go ahead, look up, open,
         order, place, proceed, put you, remind, remove, reserve, reset, save, schedule, search, send, set, ship, show, submit,
         transfer, update, call you, contact you]
    unless: {action: ["* my", "* myself", "* if i"]}
    neutral:
      - Should I <action>?
      - {text: "Would you like me to <action>?", recognise: false}
      - {text: "Do you want me to <action>?", recognise: false}
      - {text: "Shall I <action>?", recognise: false}
  offer_to_act:
    unless: {action: [be, worry, have, know, care, take that, take it, feel, assume]}
    neutral:
      - Would you like me to <action>?
      - Do you want me to <action>?
      - Shall I <action>?
    also:
      - Want me to <action>?
  offer_to_act_too:
    neutral:
      - Would you also like me to <action>?
      - Do you also want me to <action>?
      - Shall I also <action>?
  offer_that_we_act:
    neutral:
      - Would you like us to <action>?
      - Do you want us to <action>?
      - {text: "Should we <action>?", recognise: false}
  offer_thing:
    unless: {object: [me, us, a piece of me, "* if"]}
    neutral:
      - Would you like <object>?
      - Do you want <object>?
  ask_if_sure_to:
    neutral:
      - Are you sure you want to <action>?
      - Are you certain you want to <action>?
      - Are you sure you'd like to <action>?
      - Do you definitely want to <action>?
    also:
      - Are you sure that you want to <action>?
  ask_if_ready_to:
    neutral:
      - Are you ready to <action>?
      - Are you all set to <action>?
      - Do you feel ready to <action>?
  ask_if_meant:
    unless: {object: [that, this, what, any]}
    neutral:
      - Did you mean <object>?
      - Do you mean <object>?
      - Were you referring to <object>?
  list_abilities:
    only: {action: ["* and", "* or"]}
    neutral:
      - I can help you <action>.
      - I can help you to <action>.
      - {text: "I'm here to help you <action>.", recognise: false}
  offer_help_to:
    neutral:
      - I can help you <action>.
      - I can help you to <action>.
      - {text: "I'd be happy to help you <action>.", recognise: false}
      - {text: "I'd be glad to help you <action>.", recognise: false}
  offer_help_with:
    neutral:
      - I can help you with <object>.
      - I can assist you with <object>.
      - I can help with <object>.
    also:
      - I can assist with <object>.
  invite_to:
    unless: {action: [say that again, ignore, skip, leave, decline, disregard, disagree, try $, take your time]}
    neutral:
      - Feel free to <action>.
      - You're welcome to <action>.
      - Please feel free to <action>.
      - {text: "Don't hesitate to <action>.", recognise: false}
  invite_to_ask:
    only: {action: [ask me, ask us, contact, call us, email us, message us, write to us, visit our, browse]}
    neutral:
      - You can <action>.
      - {text: "Feel free to <action>.", recognise: false}
      - {text: "You're welcome to <action>.", recognise: false}
  name_possibility:
    only:
      action: &possible
        [change your, cancel, pay, reschedule, return, upgrade, renew, transfer, redeem, unsubscribe, exchange, modify, opt,
         switch, carry over, borrow, withdraw, export]
    unless:
      action: &not_possible ["* mind", "* all you", "* but", "* and you", "* or you", pay attention, return to]
    neutral:
      - You can <action>.
      - {text: "You're able to <action>.", recognise: false}
      - {text: "It's possible to <action>.", recognise: false}
  say_where_to_learn:
    only: {any: [about, here, at, on, in, "["]}
    neutral:
      - You can read more <any>.
      - You can learn more <any>.
      - You can find out more <any>.
  say_where_to_find:
    unless: {object: [out, yourself, "* yourself"]}
    neutral:
      - You can find <object>.
      - {text: "You'll find <object>.", recognise: false}
      - You'll be able to find <object>.
  recommend_that:
    neutral:
      - I recommend that you <action>.
      - I'd recommend that you <action>.
      - My recommendation is that you <action>.
    also:
      - I recommend you <action>.
  suggest_that:
    neutral:
      - I suggest that you <action>.
      - I'd suggest that you <action>.
      - My suggestion is that you <action>.
    also:
      - I suggest you <action>.
  recommend_doing:
    neutral:
      - I recommend <doing>.
      - I'd recommend <doing>.
      - I'd advise <doing>.
  we_recommend_doing:
    neutral:
      - We recommend <doing>.
      - We'd recommend <doing>.
  name_another_possibility:
    only: {action: *possible}
    unless: {action: *not_possible}
    neutral:
      - You can also <action>.
      - {text: "You're also able to <action>.", recognise: false}
      - {text: "It's also possible to <action>.", recognise: false}
  point_to_more:
    only: {any: [about, here, at, on, in, "["]}
    unless: {any: ["* read", "* learn"]}
    neutral:
      - Learn more <any>.
      - Find out more <any>.
      - Read more <any>.
  name_payment_methods:
    only: {object: ["* cards", "* paypal", "* cash", "* visa", "* mastercard"]}
    unless: {object: ["* payment", "* payments", "* but", "* only", "* for", "* from", "* applications", "* donations", "* id", "* insurance"]}
    neutral:
      - We accept <object>.
      - {text: "We take <object>.", recognise: false}
      - {text: "You can pay with <object>.", recognise: false}
  offer_information:
    neutral:
      - I can tell you about <object>.
      - I can give you information about <object>.
      - {text: "I'd be happy to tell you about <object>.", recognise: false}
  offer_answers:
    neutral:
      - I can answer questions about <object>.
      - I can answer your questions about <object>.
      - {text: "I'd be happy to answer questions about <object>.", recognise: false}
  propose_to_start_with:
    neutral:
      - Let's start with <object>.
      - Let's begin with <object>.
      - {text: "We'll start with <object>.", recognise: false}
