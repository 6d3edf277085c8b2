# Instructions, requests and notices. Model-written.
version: 1
frames:
  request:
    only:
      action:
        [describe, confirm, specify, indicate, clarify, explain, rephrase, repeat, rate, spell, upload, attach, double-check,
         tell me, tell us, give me, send me, share your, try providing, try rephrasing, re-enter, verify your]
    unless: {action: ["* before", "* when you", "* otherwise", "* or else", "* within", explain that away]}
    neutral:
      - Could you <action>?
      - Can you please <action>?
      - Please <action>.
      - Can you <action>?
    also:
      - Would you please <action>?
      - Could you please <action>?
  request_politely:
    neutral:
      - Could you please <action>?
      - Can you please <action>?
    also:
      - Would you please <action>?
  ask_to_visit:
    unless: {link: ["* again"]}
    neutral:
      - Please visit <link>.
      - Please go to <link>.
      - Please head to <link>.
    also:
      - Please head over to <link>.
  tell_to_visit:
    neutral:
      - Visit <link>.
      - Go to <link>.
      - Head over to <link>.
    also:
      - Head to <link>.
  point_to_page:
    neutral:
      - Check out <link>.
      - Take a look at <link>.
      - Have a look at <link>.
  ask_to_consult:
    unless: {link: ["* terms", "* policy", "* carefully", "* and", "* before"]}
    neutral:
      - Please see <link>.
      - Please refer to <link>.
      - Please take a look at <link>.
    also:
      - Please read <link>.
      - Please check out <link>.
      - Please consult <link>.
  ask_to_contact:
    neutral:
      - Please contact <object>.
      - Please get in touch with <object>.
      - Please reach out to <object>.
  ask_to_wait_while:
    neutral:
      - Please wait while <clause>.
      - Please hold on while <clause>.
      - One moment, please, while <clause>.
    also:
      - Please hold while <clause>.
      - One moment while <clause>.
  draw_attention:
    neutral:
      - Please note that <clause>.
      - Please be aware that <clause>.
      - Please keep in mind that <clause>.
    also:
      - Please note <clause>.
      - Please note, <clause>.
      - Note that <clause>.
      - Keep in mind that <clause>.
  ask_to_make_sure:
    neutral:
      - Please make sure <clause>.
      - Please ensure <clause>.
      - {text: "Please be sure <clause>.", recognise: false}
    also:
      - Please make sure that <clause>.
      - Please ensure that <clause>.
  tell_to_make_sure:
    neutral:
      - Make sure <clause>.
      - {text: "Be sure <clause>.", recognise: false}
      - Ensure that <clause>.
    also:
      - Make sure that <clause>.
  tell_to_be_sure_to:
    neutral:
      - Make sure to <action>.
      - Be sure to <action>.
      - {text: "Make sure you <action>.", recognise: false}
  remind:
    neutral:
      - Don't forget to <action>.
      - Remember to <action>.
      - {text: "Be sure to <action>.", recognise: false}
  remind_politely:
    neutral:
      - Please remember to <action>.
      - Please don't forget to <action>.
      - {text: "Please be sure to <action>.", recognise: false}
  state_need:
    unless: {action: [be kidding, be joking, admit, love, see this, hand it, wonder]}
    neutral:
      - You need to <action>.
      - You have to <action>.
      - {text: "You'll need to <action>.", recognise: false}
  state_future_need:
    unless: {action: [excuse, forgive]}
    neutral:
      - You'll need to <action>.
      - You'll have to <action>.
      - You're going to need to <action>.
  instruct:
    only:
      action:
        [bring, keep your, keep this, keep the, arrive, have your, carry your, follow the, complete,
         fill, submit, save, inform, notify, talk to your, speak to your, check your, check the, review, include, wear, file,
         report, update your, collect]
    neutral:
      - Please <action>.
      - {text: "Please be sure to <action>.", recognise: false}
      - {text: "Please make sure you <action>.", recognise: false}
  ask_to_call_us:
    only: {any: [at, on]}
    neutral:
      - Please call us <any>.
      - Please give us a call <any>.
      - Please phone us <any>.
  state_needed_thing:
    unless: {object: ["* luck", it, that $]}
    neutral:
      - You'll need <object>.
      - You're going to need <object>.
      - {text: "You need <object>.", recognise: false}
  say_no_need_to:
    unless: {action: [tell me, be, ask $, thank]}
    neutral:
      - You don't need to <action>.
      - You don't have to <action>.
      - {text: "There's no need for you to <action>.", recognise: false}
  ask_to_try_again_with:
    neutral:
      - Please try again with <object>.
      - Please give it another try with <object>.
      - {text: "Could you try again with <object>?", recognise: false}
