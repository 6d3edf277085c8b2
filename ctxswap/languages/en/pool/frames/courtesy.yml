# Greeting, thanking, apologising and introducing oneself. Model-written.
version: 1
frames:
  greet_by_name:
    neutral: [Hi <name>!, Hello <name>!, "Hi there, <name>!", "Hello there, <name>!"]
    casual: [Hey <name>!, "Hey there, <name>!", Hiya <name>!]
    also: ["Hi, <name>!", "Hello, <name>!", Hi there <name>!, {text: "Hey, <name>!", register: casual}]
  thank_by_name:
    neutral: ["Thanks, <name>.", "Thank you, <name>.", "Thank you very much, <name>."]
    also: [Thanks <name>., Thank you <name>.]
  say_goodbye_by_name:
    neutral: ["Goodbye, <name>!", "Bye, <name>!", "Bye for now, <name>!"]
    also: [Goodbye <name>!, Bye <name>!]
  welcome_back_by_name:
    neutral: ["Welcome back, <name>!", "Good to have you back, <name>!", "Nice to see you again, <name>!"]
    also: [Welcome back <name>!]
  nice_to_meet_by_name:
    neutral: ["Nice to meet you, <name>!", "Pleased to meet you, <name>!", "It's good to meet you, <name>!"]
    also: [Nice to meet you <name>!]
  thank_for:
    unless: {any: [nothing, "* thank", "* thanks"]}
    neutral:
      - Thank you for <any>.
      - Thanks for <any>.
      - Thank you very much for <any>.
    also:
      - Thank you so much for <any>.
      - Thanks so much for <any>.
      - Thanks a lot for <any>.
      - Many thanks for <any>.
  apologise_for_doing:
    neutral:
      - Sorry for <doing>.
      - Apologies for <doing>.
      - My apologies for <doing>.
    also:
      - I'm sorry for <doing>.
  apologise_for_thing:
    only:
      noun: ["* delay", "* wait", "* trouble", "* mix-up", "* error", "* confusion", "* inconvenience", "* mistake",
             "* misunderstanding", "* disruption", "* outage"]
    unless: {noun: [your]}
    neutral:
      - Sorry for <noun>.
      - Apologies for <noun>.
      - I'm sorry about <noun>.
    also:
      - I'm sorry for <noun>.
      - Sorry about <noun>.
      - I apologize for <noun>.
      - I apologise for <noun>.
  apologise_that_i_could_not:
    neutral:
      - I'm sorry I couldn't <action>.
      - I'm sorry I wasn't able to <action>.
      - I'm sorry that I was unable to <action>.
    also:
      - Sorry I couldn't <action>.
  say_glad_that:
    neutral:
      - I'm glad <clause>.
      - I'm pleased <clause>.
      - I'm happy that <clause>.
    also:
      - I'm glad that <clause>.
      - Glad <clause>.
  say_glad_to_hear:
    neutral:
      - I'm glad to hear <clause>.
      - It's good to hear <clause>.
      - I'm pleased to hear that <clause>.
    also:
      - Glad to hear <clause>.
      - Good to hear <clause>.
      - I'm glad to hear that <clause>.
      - I'm glad to know <clause>.
  introduce_as_a:
    only: {object: &assistants [assistant, bot, chatbot, "* assistant", "* bot", "* chatbot"]}
    unless: {object: &says_more ["* not", "* but", "* so", "* and", "* you"]}
    neutral:
      - I'm a <object>.
      - {text: "You're talking to a <object>.", recognise: false}
      - {text: "You're speaking with a <object>.", recognise: false}
  introduce_as_your:
    only: {object: *assistants}
    unless: {object: *says_more}
    neutral:
      - I'm your <object>.
      - {text: "This is your <object>.", recognise: false}
  sympathise_that:
    neutral:
      - I'm sorry to hear <clause>.
      - I'm sorry to hear that <clause>.
      - {text: "I'm sorry that <clause>.", recognise: false}
    also:
      - Sorry to hear <clause>.
      - Sorry to hear that <clause>.
  give_name:
    unless: {noun: [a, an, the, short, "* for", "* of", "* from", "* on", "* in", "* and", confidential, secret]}
    neutral:
      - My name is <noun>.
      - {text: "I'm <noun>.", recognise: false}
      - {text: "You can call me <noun>.", recognise: false}
  welcome_to:
    unless: {noun: [the club, my world, the jungle, hell, reality, the real world]}
    neutral:
      - Welcome to <noun>!
      - {text: "I'm glad to welcome you to <noun>!", recognise: false}
      - {text: "It's a pleasure to welcome you to <noun>!", recognise: false}
