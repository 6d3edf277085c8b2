# Optional. Without this file, the built-in pool still varies the bot's stock phrases. The wordings are model-written.
version: 1
acts:
  decline_invitation:
    - I don't have time today.
    - text: I ate a lot already.
      after: [invite_lunch]  # no excuse for missing a film
    - My calendar is packed.
    - Maybe some other day.
  size_small:
    - A small one, please.
    - I ate a lot already.  # one wording, two acts
    - I'm not very hungry.
responses:
  utter_decline: decline_invitation
locked: [utter_allergy_notice]
