# Reporting success, failure and values. Model-written.
version: 1
frames:
  report_i_have:
    only:
      done: &completed
        [cancelled, canceled, placed, booked, updated, saved, submitted, sent, created, added, removed, deleted, scheduled,
         rescheduled, set up, changed, reset, recorded, registered, processed, confirmed, forwarded, activated, deactivated,
         refunded, reserved, logged, emailed, requested, opened a, opened ticket, moved your, shipped, dispatched, approved,
         issued, verified, applied to, assigned, renewed, uploaded, completed, raised a, filed, noted your]
    unless:
      done: &not_just_now
        ["* already", "* before", "* times", "* twice", "* since", "* ago", "* yet", "* now", "* earlier", "* yesterday",
         "* last", "* previously", "* due", "* because", "* by", "* for years", "* over", "* but", "* mind", "* again", "* so far"]
    neutral:
      - I've <done>.
      - {text: "I've now <done>.", recognise: false}
      - {text: "I've gone ahead and <done>.", recognise: false}
  report_we_have:
    only: {done: *completed}
    unless: {done: *not_just_now}
    neutral:
      - We've <done>.
      - {text: "We've now <done>.", recognise: false}
      - {text: "We've gone ahead and <done>.", recognise: false}
  report_request_fulfilled:
    about: These are done because the user asked, so they can be called a success.
    only:
      done: &requested
        [placed, booked, saved, submitted, created, added, set up, updated, registered, scheduled, reserved, processed,
         uploaded, sent, activated, recorded, verified, renewed, completed, requested]
    unless: {done: *not_just_now}
    neutral:
      - <subject> has been <done>.
      - <subject> has now been <done>.
      - <subject> has been successfully <done>.
  report_new_status:
    only: {verb: [cancelled, canceled, confirmed, approved, deactivated, locked, blocked, unlocked, unblocked, closed, frozen,
                  suspended, disabled, enabled]}
    neutral:
      - <subject> has been <verb>.
      - <subject> has now been <verb>.
      - {text: "<subject> is now <verb>.", recognise: false}
  report_it_has_been:
    only: {done: *completed}
    unless: {done: *not_just_now}
    neutral:
      - <subject> has been <done>.
      - <subject> has now been <done>.
  report_they_have_been:
    only: {done: *requested}
    unless: {done: *not_just_now}
    neutral:
      - <subject> have been <done>.
      - <subject> have now been <done>.
      - <subject> have been successfully <done>.
  report_success:
    neutral:
      - <subject> has been <verb> successfully.
      - <subject> was successfully <verb>.
      - <subject> has been successfully <verb>.
      - <subject> was <verb> successfully.
  report_tersely:
    only:
      verb: [cancelled, canceled, confirmed, approved, booked, scheduled, activated, deactivated, saved, updated, closed]
      noun: &things
        ["* order $", "* payment $", "* transfer $", "* booking $", "* reservation $", "* appointment $",
         "* request $", "* ticket $", "* account $", "* card $", "* contact $", "* item $",
         "* message $", "* subscription $", "* transaction $", "* search $", "* reminder $", "* profile $",
         "* application $", "* password $", "* address $", "* claim $"]
    unless:
      noun: &determined [the, your, my, our, a, an, this, that, no, one, every, each, any, last, another, "* of", "* for"]
    neutral:
      - {text: "The <noun> has been <verb>.", recognise: false}
      - {text: "The <noun> has now been <verb>.", recognise: false}
      - {text: "The <noun> is now <verb>.", recognise: false}
    also:
      - <noun> <verb>.
  report_success_tersely:
    only: {noun: *things}
    unless: {noun: *determined}
    neutral:
      - <noun> <verb> successfully.
      - <noun> successfully <verb>.
      - {text: "The <noun> has been <verb> successfully.", recognise: false}
      - {text: "The <noun> was successfully <verb>.", recognise: false}
  report_you_have:
    unless: {done: ["* and", "* but"]}
    neutral:
      - You have successfully <done>.
      - You've now successfully <done>.
      - {text: "You successfully <done>.", recognise: false}
  report_found:
    neutral:
      - I found <value>.
      - I've found <value>.
      - My search turned up <value>.
  announce_action:
    only:
      action:
        [check, look, connect, transfer, find, get you, get that, get the, get your, pull up, search, fetch, put you, help,
         show, explain, ask you, verify, update, book, send, see if, see what, see whether, take a look, walk you,
         loop in, grab, run a, set up, confirm, double-check, hand you, pass, add, create, open a, cancel, calculate]
    neutral:
      - Let me <action>.
      - Allow me to <action>.
      - {text: "I'll <action>.", recognise: false}
      - {text: "I'm going to <action>.", recognise: false}
  announce_attempt:
    neutral:
      - I'll try to <action>.
      - I'll attempt to <action>.
      - I'm going to try to <action>.
  announce_delivery:
    neutral:
      - You will receive <object>.
      - You'll be receiving <object>.
      - {text: "You'll get <object>.", recognise: false}
  expect_delivery:
    neutral:
      - You should receive <object>.
      - You should be receiving <object>.
      - {text: "You should get <object>.", recognise: false}
  expect_arrival:
    only:
      any: [in, within, by, on, between, soon, shortly, today, tomorrow]
      subject: ["* order $", "* card $", "* package $", "* parcel $", "* delivery $", "* refund $", "* email $", "* code $",
                "* item $", "* food $", "* pizza $", "* letter $", "* payment $", "* replacement $"]
    neutral:
      - <subject> should arrive <any>.
      - {text: "<subject> is expected to arrive <any>.", recognise: false}
      - {text: "<subject> should be arriving <any>.", recognise: false}
  say_i_cannot:
    unless:
      action: &idioms
        [wait, believe, stand, bear, imagine, thank, stress, emphasize, emphasise, agree, argue, blame, complain, deny,
         resist, stop, get enough, get over, help but, help it, help myself, help feeling, help thinking, help noticing,
         help wondering, say, tell you how, be, have, care, seem, go wrong, lie, just, really, "* enough $", "* more $",
         "* if i", "* if we", "* nor", "* even if"]
    neutral:
      - I can't <action>.
      - I'm not able to <action>.
      - I'm unable to <action>.
  say_we_cannot:
    unless: {action: *idioms}
    neutral:
      - We can't <action>.
      - We're not able to <action>.
      - We're unable to <action>.
  say_i_could_not:
    unless: {action: *idioms}
    neutral:
      - I couldn't <action>.
      - I wasn't able to <action>.
      - I was unable to <action>.
  say_we_could_not:
    unless: {action: *idioms}
    neutral:
      - We couldn't <action>.
      - We weren't able to <action>.
      - We were unable to <action>.
  say_i_will_not_be_able:
    neutral:
      - I won't be able to <action>.
      - I'll be unable to <action>.
      - It won't be possible for me to <action>.
  say_i_can_only:
    unless: {action: [imagine, hope, guess, assume, apologize, apologise, say, do so much, wish, dream]}
    neutral:
      - I can only <action>.
      - I'm only able to <action>.
  say_not_understood:
    only: {noun: [that, this, the, your]}
    neutral:
      - I don't understand <noun>.
      - {text: "I didn't understand <noun>.", recognise: false}
      - I'm having trouble understanding <noun>.
  say_unsure:
    only: {any: [how, what, which, whether, if, where]}
    neutral:
      - I'm not sure <any>.
      - I'm not certain <any>.
      - I'm unsure <any>.
  say_it_seems:
    unless: {clause: [it did, it does $, it used to, it should $, it always, they did, "* yesterday $"]}
    neutral:
      - It looks like <clause>.
      - It seems <clause>.
      - It appears that <clause>.
      - It looks as though <clause>.
      - It seems like <clause>.
    also:
      - Looks like <clause>.
      - Seems like <clause>.
      - It seems that <clause>.
      - It appears <clause>.
  say_that_is_invalid:
    unless: {noun: &with_a_tail ["* to", "* for", "* in", "* of", "* on", "* at", "* with", point, excuse, "* anymore", "* yet"]}
    neutral:
      - That isn't a valid <noun>.
      - That <noun> isn't valid.
      - That's an invalid <noun>.
  say_this_is_invalid:
    unless: {noun: *with_a_tail}
    neutral:
      - This isn't a valid <noun>.
      - This <noun> isn't valid.
      - This is an invalid <noun>.
  report_problem_while:
    neutral:
      - Something went wrong while <doing>.
      - There was a problem <doing>.
      - A problem occurred while <doing>.
    also:
      - Something went wrong <doing>.
      - There was an issue <doing>.
      - There was an error <doing>.
      - An error occurred while <doing>.
  say_you_have_none:
    only: {noun: [upcoming, pending, open, active, saved, new, recent, outstanding, unread, "* items", "* orders", "* points",
                  "* contacts", "* messages", "* bookings", "* appointments", "* transactions", "* tickets", "* investments"]}
    neutral:
      - You have no <noun>.
      - You don't have any <noun>.
  give_balance:
    only: {detail: ["* balance for", "* balance on", "* balance $"]}
    neutral:
      - <detail> is <value>.
      - <detail> stands at <value>.
      - "Here is <detail>: <value>."
  give_total:
    only: {detail: ["* total $", "* total for", "* price $", "* fee $", "* fare $", "* amount $", "* subtotal $"]}
    neutral:
      - <detail> is <value>.
      - <detail> comes to <value>.
      - <detail> amounts to <value>.
  give_reference:
    only: {detail: ["* code $", "* number $", "* id $", "* reference $"]}
    unless: {value: ["* for", "* in", "* on", "* at", "* digits", "* characters", "* long", "* until"]}
    neutral:
      - <detail> is <value>.
      - "Here is <detail>: <value>."
      - {text: "<value> is <detail>.", recognise: false}
  announce_immediate_action:
    only: {action: [connect you, transfer you, put you through, check, look that up, look into, pull up, hand you over, pass you]}
    unless:
      action:
        ["* tomorrow", "* later", "* within", "* every", "* everyday", "* when", "* once", "* if", "* daily", "* soon",
         "* shortly", "* next", "* after", "* again", "* back", check in, check on you, "* minutes", "* hours", "* unless"]
    neutral:
      - I'll <action>.
      - I'm going to <action>.
      - {text: "Let me <action>.", recognise: false}
  report_you_have_been:
    only: {done: &enrolled [enrolled, registered, subscribed, unsubscribed, signed up, logged out, logged in, checked in]}
    unless: {done: ["* since", "* for", "* already", "* before", "* due", "* because"]}
    neutral:
      - You've been <done>.
      - You've now been <done>.
      - You're now <done>.
  report_you_have_been_successfully:
    only: {done: *enrolled}
    neutral:
      - You've been successfully <done>.
      - You've successfully been <done>.
      - You're now successfully <done>.
  say_it_sounds:
    neutral:
      - It sounds like <clause>.
      - It sounds as if <clause>.
      - It sounds as though <clause>.
    also:
      - Sounds like <clause>.
  report_status:
    only:
      done: [confirmed, booked, scheduled]
      subject: ["* appointment $", "* booking $", "* reservation $", "* order $", "* table $", "* meeting $", "* demo $"]
    unless: {done: ["* when", "* once", "* if", "* after", "* by", "* only", "* automatically", "* as soon", "* but"], subject: [a, an]}
    neutral:
      - <subject> is <done>.
      - {text: "<subject> has been <done>.", recognise: false}
      - {text: "<subject> is now <done>.", recognise: false}
  present_things:
    only: {object: [the, your, our, some, a few]}
    neutral:
      - Here are <object>.
      - {text: "These are <object>.", recognise: false}
      - {text: "Take a look at <object>.", recognise: false}
  present_document:
    only: {object: [the list, a list, a summary, the summary, an overview, our menu, the menu, your summary, your order summary]}
    neutral:
      - Here is <object>.
      - {text: "This is <object>.", recognise: false}
      - {text: "Take a look at <object>.", recognise: false}
