# Offering, and asking for confirmation. Model-written.
version: 1
frames:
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
  offer_to_act:
    unless: {action: [be, worry, have, know, care, take that, take it, feel, assume]}
    neutral:
      - Would you like me to <action>?
      - Do you want me to <action>?
      - Shall I <action>?
      - Should I <action>?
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
      - Could you tell me if you'd like <object>?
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
  offer_help_to:
    neutral:
      - I can help you <action>.
      - I'm able to help you <action>.
      - I can help you to <action>.
      - {text: "I'm here to help you <action>.", recognise: false}
  offer_help_with:
    neutral:
      - I can help you with <object>.
      - I can assist you with <object>.
      - I'm able to help with <object>.
    also:
      - I can help with <object>.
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
        [carry, work, borrow, keep your, look up, look it up, read, learn, talk to, choose, select, search, buy, purchase,
         customize, customise, deploy, build, switch, withdraw, deposit, claim, print, share, exchange, modify, opt,
         change, cancel, update, pay, book, order, track, download, reset, schedule, reschedule, return, view, manage,
         apply, register, sign up, request, add, install, access, upgrade, renew, submit, upload, edit, collect, check in,
         check your, connect, export, transfer, redeem, unsubscribe, subscribe, enroll, enrol, create, set up, use]
    unless:
      action: &not_possible
        ["* yourself", "* all you", "* but", "* and you", "* or you", use some, use a break, read my, keep your hat, carry on]
    neutral:
      - You can <action>.
      - {text: "You're able to <action>.", recognise: false}
      - {text: "It's possible to <action>.", recognise: false}
  say_where_to_find:
    unless: {object: [out, yourself, "* yourself"]}
    neutral:
      - You can find <object>.
      - {text: "You'll find <object>.", recognise: false}
      - You'll be able to find <object>.
  recommend_that:
    neutral:
      - I recommend that you <action>.
      - I suggest that you <action>.
      - My recommendation is that you <action>.
    also:
      - I recommend you <action>.
      - I suggest you <action>.
  recommend_doing:
    neutral:
      - I recommend <doing>.
      - I suggest <doing>.
      - I'd recommend <doing>.
    also:
      - I'd suggest <doing>.
  we_recommend_doing:
    neutral:
      - We recommend <doing>.
      - We suggest <doing>.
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
