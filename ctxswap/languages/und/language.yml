# "und" is ISO 639's code for an undetermined language. It stands for every language that has no folder.
# Such a text may well be English in part, so it is cut and compared by English's rules. It gets no built-in wording.
name: another language
based_on: en
counts_negations: false
# These need to understand a sentence, or take every capital for a name.
skipped_rules:
  - courtesy.not_twice
  - courtesy.same_courtesies
  - firmness.same_apology
  - firmness.same_certainty
  - firmness.same_hedges
  - grammar.embeds_well
  - grammar.same_kind_in_context
  - history.claims_no_more
  - register.not_stiffer
  - reply.not_rhetorical
  - reply.same_answer
  - reply.suits_buttons
  - roles.same_actors
  - roles.same_speaker
  - tense.same_future
  - tense.same_tenses
  - verbatim.keeps_items
  - verbatim.keeps_opening_name
