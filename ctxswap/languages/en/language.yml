name: English
grammar: ctxswap.languages.en.grammar:EnglishGrammar
counts_negations: true

tokenizer:
  contractions: {
    can't: can not, cannot: can not, won't: will not, shan't: shall not, let's: let us, ok: okay, e-mail: email,
    it's: it is, that's: that is, what's: what is, there's: there is, here's: here is, who's: who is, how's: how is,
    where's: where is, when's: when is, he's: he is, she's: she is,
    cant: can not, dont: do not, didnt: did not, doesnt: does not, isnt: is not, couldnt: could not, wasnt: was not,
    havent: have not, wont: will not, whats: what is, thats: that is, youre: you are,
  }
  contracted_endings: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would}
  question_start: |-
    (?:what|which|who|when|where|why|how)(?: \w+)?
     (?:am|is|are|was|were|do|does|did|can|could|will|would|shall|should|may|have|has) (?:i|you|we|it|your|the)\b
    |(?:am|is|are|was|were|do|does|did|can|could|will|would|shall|should|may|have|has) (?:i|you|we|there)\b
    |(?:is|was|does|did) (?:it|this|that)\b
  # The last six come from other languages, whose texts are cut by this list too.
  abbreviations: >
    mr mrs ms mx dr prof sr jr st mt vs etc approx appt apt ave blvd rd dept est inc ltd co corp ext tel ref fig vol ch
    sec min max hr hrs incl excl nr jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri
    sat sun acct amt qty pkg rev gen capt sgt hon univ govt bros ca mme mlle sra bijv dhr bzw
  abbreviations_before_numbers: "no"

numbers: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
  thousand: 1000, million: 1000000, twice: 2, dozen: 12,
}
