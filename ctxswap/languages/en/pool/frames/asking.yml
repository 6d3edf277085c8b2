# Asking for a thing or a fact. Model-written.
version: 1
frames:
  ask_for_detail:
    unless: {detail: ["* favorite", "* favourite", "the name of the game", "* budget", "* salary", "* income",
                      "* balance", "* amount", "* fee", "* allowance", "* revenue", "* wage", "* temperature", "* weight"]}
    neutral:
      - What is <detail>?
      - Could you tell me <detail>?
      - Could you give me <detail>?
      - Please tell me <detail>.
      - Can you let me know <detail>?
    also:
      - Can you tell me <detail>?
      - Can you please tell me <detail>?
      - Could you please tell me <detail>?
      - Can you give me <detail>?
      - Please give me <detail>.
      - May I have <detail>?
      - May I know <detail>?
      - Can I have <detail>?
      - Can I get <detail>?
      - Could I have <detail>?
      - Could I get <detail>?
  ask_for_quantity:
    about: '"Could you give me your budget?" would ask for the money.'
    only: {detail: ["* budget", "* salary", "* income", "* balance", "* amount", "* fee", "* allowance", "* revenue", "* wage",
                    "* temperature", "* weight"]}
    neutral:
      - What is <detail>?
      - Could you tell me <detail>?
      - Please tell me <detail>.
      - Can you let me know <detail>?
  ask_for_preference:
    only: {noun: [your favorite, your favourite, your preferred]}
    neutral:
      - What is <noun>?
      - Could you tell me <noun>?
      - Please let me know <noun>.
  ask_for_details:
    only: {noun: [your]}
    unless: {noun: ["* like", "* worth", "* up"]}
    neutral:
      - What are <noun>?
      - {text: "Could you tell me <noun>?", recognise: false}
      - {text: "Please let me know <noun>.", recognise: false}
  state_needed_detail:
    neutral:
      - I need <data>.
      - I'll need <data>.
      - I'm going to need <data>.
  ask_to_enter:
    neutral:
      - Please enter <data>.
      - Please type in <data>.
      - Could you enter <data>?
      - Please put in <data>.
    also:
      - Please type <data>.
      - Please input <data>.
      - Can you enter <data>?
      - Enter <data>.
  ask_to_provide:
    neutral:
      - Please provide <data>.
      - Could you provide <data>?
      - Can you please provide <data>?
    formal:
      - Kindly provide <data>.
      - Kindly supply <data>.
      - Would you kindly provide <data>?
    also:
      - Can you provide <data>?
      - Could you please provide <data>?
  ask_to_select:
    only: {object: [a, an, the, your, one, another]}
    unless: {object: ["* up", "* wisely"]}
    neutral:
      - Please select <object>.
      - Please choose <object>.
      - Please pick <object>.
      - Could you choose <object>?
    also:
      - Select <object>.
      - Choose <object>.
  ask_to_tell:
    only: {any: [whether, how, what, which, where, who, why]}
    unless: {any: ["* please"]}
    neutral:
      - Please tell me <any>.
      - Please let me know <any>.
      - {text: "Could you let me know <any>?", recognise: false}
  ask_to_tell_if:
    about: '"Let me know if ..." would await no answer now.'
    only: {any: [if]}
    unless: {any: ["* please", if you have any, if you need, if there is any, if there is anything, if anything]}
    neutral:
      - Please tell me <any>.
      - {text: "Could you tell me <any>?", recognise: false}
      - {text: "Can you tell me <any>?", recognise: false}
  invite_to_tell:
    about: With "if you have" or "if you need", no answer is awaited.
    only: {any: [if you have any, if you need, if there is any, if there is anything, if anything, when]}
    neutral:
      - Please let me know <any>.
      - Please tell me <any>.
  ask_to_tell_when_needed:
    only: {any: [if, when]}
    unless: {any: ["* please"]}
    neutral:
      - Let me know <any>.
      - Just tell me <any>.
      - Just let me know <any>.
      - {text: "Please tell me <any>.", recognise: false}
  ask_wish:
    unless: {wh: &fronted [for, in, to, towards, toward, on, at, from, with, by, under], action: [win, bet]}
    neutral:
      - <wh> would you like to <action>?
      - <wh> do you want to <action>?
      - Could you tell me <wh> you'd like to <action>?
      - Please let me know <wh> you'd like to <action>.
    also:
      - <wh> do you wish to <action>?
  ask_wish_after_preposition:
    about: '"For which date ...?" reads badly after "Could you tell me".'
    only: {wh: *fronted}
    neutral:
      - <wh> would you like to <action>?
      - <wh> do you want to <action>?
      - <wh> do you wish to <action>?
  ask_wish_of_me:
    neutral:
      - <wh> would you like me to <action>?
      - <wh> do you want me to <action>?
      - Could you tell me <wh> you'd like me to <action>?
      - Please let me know <wh> you'd like me to <action>.
  ask_choice:
    unless: {wh: [what $, which $, why, how $, who]}
    neutral:
      - <wh> would you like?
      - <wh> do you want?
      - Could you tell me <wh> you'd like?
      - Please let me know <wh> you'd like.
  ask_wish_about:
    unless: {wh: [why], object: ["* if"]}
    neutral:
      - <wh> would you like <object>?
      - <wh> do you want <object>?
      - Could you tell me <wh> you'd like <object>?
      - Please let me know <wh> you'd like <object>.
  ask_open_present:
    unless: {action: [do $, ask, say, know, think, care, expect, suppose, like that, like them, take me, get when, call a, want $, want from]}
    neutral:
      - <wh> do you <action>?
      - Could you tell me <wh> you <action>?
      - May I ask <wh> you <action>?
      - Please let me know <wh> you <action>.
  ask_open_state:
    unless: {wh: [how $], predicate: [waiting for, doing, talking about, up to, kidding, "* anyway"]}
    neutral:
      - <wh> are you <predicate>?
      - Could you tell me <wh> you're <predicate>?
      - May I ask <wh> you're <predicate>?
      - Please let me know <wh> you're <predicate>.
  ask_open_perfect:
    unless: {wh: [when], done: [got, done $, been $]}
    neutral:
      - <wh> have you <done>?
      - Could you tell me <wh> you have <done>?
      - Please let me know <wh> you have <done>.
  ask_open_future:
    neutral:
      - <wh> will you <action>?
      - Could you tell me <wh> you'll <action>?
      - Please let me know <wh> you'll <action>.
      - Can you let me know <wh> you'll <action>?
  ask_opinion:
    only: {action: [rate, describe, prefer, rank, score]}
    neutral:
      - <wh> would you <action>?
      - Could you tell me <wh> you would <action>?
      - Please let me know <wh> you would <action>.
  ask_what_i_should:
    only: {action: [book, call you, charge, deliver, put, remind, reserve, schedule, search, send, set, ship, transfer, use for]}
    unless: {wh: [why], action: ["* my", "* if i"]}
    neutral:
      - <wh> should I <action>?
      - Could you tell me <wh> I should <action>?
      - Please let me know <wh> I should <action>.
      - Can you let me know <wh> I should <action>?
  ask_what_we_should:
    unless: {wh: [why], action: [know, care]}
    neutral:
      - <wh> should we <action>?
      - Could you tell me <wh> we should <action>?
      - Please let me know <wh> we should <action>.
      - Can you let me know <wh> we should <action>?
  ask_what_it_should:
    unless: {wh: [why]}
    neutral:
      - <wh> should <subject> <action>?
      - Could you tell me <wh> <subject> should <action>?
      - Please let me know <wh> <subject> should <action>.
      - Can you let me know <wh> <subject> should <action>?
  ask_if_present:
    unless:
      action:
        [mind, know, see $, see what, see how, realize, realise, remember, believe, think, hear, dare, promise, swear, agree,
         accept, consent, confirm, really, understand, get it, follow, copy, read me, mean, want, wish, have any idea,
         have a minute, have a moment, have a second, have to, have what it takes, have the time $, have any suggestions, have any questions, have any feedback, have any comments,
         "* either"]
    neutral:
      - Do you <action>?
      - Could you tell me if you <action>?
      - Can you tell me if you <action>?
      - Can you let me know whether you <action>?
  ask_if_state:
    unless:
      predicate:
        [kidding, joking, serious, sure, certain, okay, alright, all right, there, here, still there, still with, with me,
         crazy, out of your, aware, ready, tired of, sick of, for real, in $, game, up for, really, even, listening,
         interested]
    neutral:
      - Are you <predicate>?
      - Could you tell me if you're <predicate>?
      - Can you tell me if you're <predicate>?
      - Can you let me know whether you're <predicate>?
  ask_if_perfect:
    unless: {done: [heard, considered, thought, got, tried, lost your mind, ever wondered, ever wanted, met]}
    neutral:
      - Have you <done>?
      - Could you tell me if you've <done>?
      - Can you let me know whether you've <done>?
  ask_if_it_is:
    only:
      predicate:
        [correct $, okay $, higher, lower, above, below, over, under, still, available, working $, damaged $, urgent $,
         turned on, switched on, plugged in]
    unless: {subject: ["* not"]}
    neutral:
      - Is <subject> <predicate>?
      - Could you tell me if <subject> is <predicate>?
      - Can you tell me if <subject> is <predicate>?
      - Can you let me know whether <subject> is <predicate>?
  ask_if_this_is:
    only: {object: [the, your]}
    neutral:
      - Is this <object>?
      - Could you tell me if this is <object>?
      - Can you let me know whether this is <object>?
  ask_what_it_is:
    unless:
      wh: [why, how $, which $]
      subject: &rhetorical
        ["* with", "* about", "* in", "* to", "* from",
         "* point", "* problem", "* deal", "* matter", "* catch", "* use", "* harm", "* rush", "* hurry", "* worst",
         "* secret", "* excuse", "* poison", "* pleasure", "* take", "* story", "* game", "* idea", "* damage", "* difference",
         "* meaning", "* fuss", "* fun", "* magic", "* verdict", "* odds", "* chances", "* life", "* daddy", "* boss", a, an, my, our]
    neutral:
      - <wh> is <subject>?
      - Could you tell me <wh> <subject> is?
      - Can you let me know <wh> <subject> is?
      - May I ask <wh> <subject> is?
  ask_what_it_was:
    unless: {wh: [why, how $], subject: *rhetorical}
    neutral:
      - <wh> was <subject>?
      - Could you tell me <wh> <subject> was?
      - Can you let me know <wh> <subject> was?
  ask_if_there_is:
    only: {object: [anything, another, something]}
    unless: {object: ["* you can", any point, a problem $, any chance, any wonder, anything better]}
    neutral:
      - Is there <object>?
      - Could you tell me if there's <object>?
      - Can you let me know whether there's <object>?
  ask_preference:
    neutral:
      - Would you prefer <object>?
      - Could you tell me if you'd prefer <object>?
      - Can you let me know whether you'd prefer <object>?
  ask_preference_to:
    neutral:
      - Would you prefer to <action>?
      - Would you rather <action>?
      - Could you tell me if you'd prefer to <action>?
  state_we_need:
    neutral:
      - We need <data>.
      - We'll need <data>.
      - We're going to need <data>.
  state_need_to_know:
    only: {any: [if, whether, how, what, which, when, where, who, your, the, a]}
    neutral:
      - I need to know <any>.
      - I'll need to know <any>.
