# Optional. Without this file, the built-in pool still varies stock phrases and answers repeats. The wordings are model-written.
version: 1
keep_first: true
acts:
  decline_invitation:
    - I don't have time today.
    - text: I ate a lot already.  # no excuse for missing a film
      when: {user_said: [shall we get lunch, are you hungry, want to have dinner with me, "let's grab a bite"]}
    - text: No room for food, thanks!
      when: {user_said: [shall we get lunch, are you hungry, want to have dinner with me, "let's grab a bite"]}
    - My calendar is packed.
    - Maybe some other day.
  size_small:
    - A small one, please.
    - I ate a lot already.  # one wording, two acts
    - I'm not very hungry.
responses:
  utter_decline: decline_invitation
locked: [utter_allergy_notice]
