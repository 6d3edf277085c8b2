# Formulas that open or close a sentence. Model-written.
# `beside` names the kinds of sentence that a formula fits; where one text has several acts, the first that fits wins.
version: 1
openers:
  open_okay_in_reply:
    beside: [statement]
    neutral: ["Okay,", "Alright,", {text: "Got it,", recognise: false}]
    also: ["Okay then,", "Alright then,", "All right,", "All right then,", "Okay", "Alright"]
  open_okay:
    neutral: ["Okay,", "Alright,", "Okay then,"]
    also: ["All right,", "Okay", "Alright"]
  open_understood:
    neutral:
      - Got it,
      - Understood,
      - {text: "Okay,", recognise: false}
      - {text: "Alright,", recognise: false}
  open_sure:
    neutral:
      - Sure,
      - Sure thing,
      - {text: "Of course,", recognise: false}
  open_great:
    neutral: ["Great,", "Perfect,", "Excellent,", "Wonderful,"]
    casual: ["Awesome,", "Cool,", "Nice,", "Sweet,"]
  open_no_problem:
    neutral: ["No problem,", "Not a problem,", "That's no problem,", "No worries,"]
  open_do_not_worry:
    neutral: ["Don't worry,", "No need to worry,", "Not to worry,"]
  open_thanks:
    neutral: ["Thanks,", "Thank you,", "Thanks very much,"]
  open_greeting:
    neutral: ["Hi,", "Hello,", "Hi there,", "Hello there,"]
    casual: ["Hey,", "Hey there,", "Hiya,"]
  open_bad_news:
    beside: [bad_news]
    neutral: ["Sorry,", "I'm sorry, but", "Unfortunately,", "I'm afraid", "I'm sorry,"]
    formal: ["Regrettably,", "I regret to say that", "I regret to inform you that"]
    also: ["Sorry, but", "Sorry but", "I'm sorry but", "Unfortunately", "Sadly,", "I'm afraid that", "Apologies,"]
  open_own_bad_news:
    about: Without its comma, "Sorry" before other people's bad news is sympathy.
    beside: [own_bad_news]
    neutral: [{text: "I'm sorry,", recognise: false}, {text: "Apologies,", recognise: false}, {text: "I'm afraid", recognise: false}]
    also: [Sorry]
  open_regret:
    beside: [statement]
    neutral:
      - Unfortunately,
      - {text: "I'm afraid", recognise: false}
      - I'm sorry, but
      - I'm sorry to say that
    also: ["Unfortunately", "Sadly,", "Sorry, but", "I'm sorry but"]
  open_apology:
    beside: [statement, question, instruction]
    neutral:
      - Sorry,
      - {text: "I'm sorry,", recognise: false}
      - Apologies,
  open_oops:
    casual: ["Oops,", "Whoops,", "Uh-oh,"]
  open_first:
    neutral: ["First,", "First of all,", "To start with,", "To begin,"]
    also: ["Firstly,", "To start,"]
  open_last:
    beside: [question, instruction]
    neutral: ["Finally,", "Lastly,", "Last of all,"]
  open_in_that_case:
    neutral: ["In that case,", "In this case,"]
  open_currently:
    beside: [statement]
    neutral: ["Currently,", "At the moment,", "Right now,", "At present,"]
    also: ["Currently", "At the moment", "Right now", "At this time,", "At this point in time", "At this point in time,"]
  open_also:
    beside: [statement, instruction]
    neutral: ["Also,", "In addition,", "Additionally,"]
  open_alternatively:
    neutral: ["Alternatively,", "As an alternative,", "As another option,"]
  open_example:
    neutral: ["For example,", "For instance,", "As an example,"]
  open_before_we_start:
    neutral: ["Before we start,", "Before we begin,", "Before we get started,"]
  open_before_we_continue:
    neutral: ["Before we continue,", "Before we go on,", "Before we go any further,"]
  open_to_continue:
    neutral: ["To continue,", "To proceed,", "In order to continue,"]
  open_for_more_information:
    neutral: ["For more information,", "For further information,", "To find out more,", "To learn more,"]
    also: ["For more info,", "For more information"]
  open_for_more_details:
    neutral: ["For more details,", "For further details,", "If you'd like more details,"]
  open_to_confirm:
    neutral: ["Just to confirm,", "Just to check,", "Just to make sure,"]
  open_if_you_like:
    neutral: ["If you'd like,", "If you want,", "If you wish,"]
    also: ["If you like,"]
  open_unchanged:
    about: These stay as they are, but the sentence after them can vary.
    also:
      ["And", "But", "So", "So,", "Now", "Now,", "Next,", "Then", "Then,", "Well,", "Oh,", "Ah,", "Hmm,", "Hm,", "Yes,",
       "No,", "Good,", "However,", "Otherwise,", "Of course,", "By the way,", "Actually,", "Finally,", "Also,",
       "In the meantime,", "Good news,", "That's good,"]
closers:
  close_try_again:
    neutral: [please try again., please give it another try., please retry.]
  close_try_again_later:
    neutral: [please try again later., please give it another try later., please retry later.]
  close_is_that_correct:
    neutral: ["is that correct?", "is that right?", "correct?", "have I got that right?"]
    also: ["is this correct?"]
  close_regret:
    beside: [bad_news]
    neutral: [I'm sorry., unfortunately., I'm afraid.]
    also: [sorry.]
  close_offer_help:
    neutral: ["how can I help you?", "what can I do for you?", "what can I help you with?"]
    also: ["how can I help?", "how may I help you?"]
  close_ask_to_rephrase:
    neutral: ["could you rephrase?", "can you put that another way?", "could you word that differently?"]
    also: ["can you rephrase?", "can you rephrase that?", "could you rephrase that?"]
