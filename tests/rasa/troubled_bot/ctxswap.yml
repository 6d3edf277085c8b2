version: 1
keep_first: true
added:
  utter_ask_code:
    - silent: true
      when: {follows: utter_bad_code}
  utter_decline:
    - text: I ate a lot already.
      when: {user_said: [shall we get lunch, are you hungry]}
  utter_stuck:
    - text: I'm stuck. Shall I fetch a colleague?
      when: {attempt: 3+}
      buttons: [{title: Yes please, payload: /human}]
