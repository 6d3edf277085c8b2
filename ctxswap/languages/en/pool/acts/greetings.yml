# Greetings, welcomes and opening pleasantries. Model-written.
version: 1
acts:
  greet:
    about: Says hello, at any time of day.
    neutral:
      - Hi!
      - Hello!
      - Hi there!
      - Hello there!
      - Hey there!
    casual:
      - Hey!
      - Hiya!
      - Heya!
    also:
      - Hello hello!
      - Hi hi!
      - Well hello!
      - Well hello there!
      - Oh hi!
      - Oh hello!
      - Hello to you!
      - Hullo!
      - {text: "Hey hey!", register: casual}
      - {text: "Heyo!", register: casual}
      - {text: "Yo!", register: casual}
      - {text: "Howdy there!", register: casual}
      - {text: "Howdy!", register: casual}
      - Hey hi!
      - Hi hello!
      - Well hi there!
      - Oh hi there!
  greet_and_welcome:
    about: Says hello and welcomes the user in one sentence.
    neutral:
      - Hello and welcome!
      - Hi, it's good to have you here!
      - Hello, I'm glad you're here!
      - Hi there, and welcome!
      - Hello, and a warm welcome!
    also:
      - Hi and welcome!
      - Hello, welcome!
      - Hi, welcome!
      - Hi there, welcome!
      - Hello there, welcome!
      - Hey, welcome!
      - Hello there and welcome!
      - Hey there, welcome!
  welcome:
    about: Welcomes the user, without naming a place.
    neutral:
      - Welcome!
      - It's good to have you here!
      - I'm glad you're here!
      - A warm welcome to you!
      - It's a pleasure to have you here!
    also:
      - Glad you're here!
      - Good to have you here!
      - Great to have you here!
      - Nice to have you here!
      - It's great to have you here!
      - Happy to have you here!
      - A warm welcome!
  welcome_back:
    about: Welcomes a returning user.
    neutral:
      - Welcome back!
      - Good to see you again!
      - It's nice to have you back!
      - Glad you're back!
      - I'm happy to see you again!
    formal:
      - It is a pleasure to welcome you back.
      - Allow me to welcome you back.
      - I am delighted to see you again.
    also:
      - Nice to see you again!
      - Great to see you again!
      - It's good to see you again!
      - It's nice to see you again!
      - Glad to see you again!
      - Good to have you back!
      - Great to have you back!
      - Glad to have you back!
      - Welcome again!
      - It's good to have you back!
      - It's great to see you again!
      - Happy to see you again!
      - Nice to have you back!
  nice_to_meet_you:
    about: Expresses pleasure at meeting the user.
    neutral:
      - Nice to meet you!
      - It's a pleasure to meet you!
      - I'm glad to meet you!
      - It's great to meet you!
      - Pleased to meet you!
    formal:
      - I am pleased to make your acquaintance.
      - I am delighted to meet you.
      - It is a pleasure to make your acquaintance.
    also:
      - It's nice to meet you!
      - Glad to meet you!
      - Good to meet you!
      - Great to meet you!
      - Lovely to meet you!
      - Pleasure to meet you!
      - Very nice to meet you!
      - Happy to meet you!
      - It's good to meet you!
      - I'm pleased to meet you!
  nice_to_meet_you_too:
    about: Returns the user's pleasure at meeting.
    neutral:
      - Nice to meet you too!
      - It's a pleasure to meet you as well!
      - I'm glad to meet you too!
      - Likewise, it's good to meet you!
      - Great to meet you as well!
    also:
      - It's nice to meet you too!
      - Nice to meet you as well!
      - Pleased to meet you too!
      - Good to meet you too!
      - Great to meet you too!
  nice_to_hear_from_you:
    about: Expresses pleasure that the user has got in touch.
    neutral:
      - Good to hear from you!
      - It's a pleasure to hear from you!
      - I'm glad you got in touch!
      - It's great to hear from you!
      - I'm happy you reached out!
    also:
      - Nice to hear from you!
      - Great to hear from you!
      - It's good to hear from you!
      - Glad you reached out!
      - I'm glad you reached out!
  ask_how_user_is:
    about: Asks how the user is.
    neutral:
      - How are you?
      - How are you doing?
      - How are things with you?
      - {text: "How's everything with you?", recognise: false}
      - {text: "How's it going with you?", recognise: false}
    casual:
      - How are things?
      - How ya doing?
      - How are ya?
    also:
      - How r u?
      - How are u?
      - {text: "How you doing?", register: casual}
  ask_how_user_is_today:
    about: Asks how the user is today.
    neutral:
      - How are you today?
      - How are you doing today?
      - How's your day going?
      - How are things with you today?
      - How's everything with you today?
    also:
      - How's it going today?
      - How's your day?
      - How's your day so far?
      - How's your day going so far?
      - How has your day been?
  hope_user_is_well:
    about: Hopes that the user is well.
    neutral:
      - I hope you're doing well.
      - Hope all is well with you.
      - I hope things are going well for you.
      - I hope everything's good with you.
      - Hope you're well.
    formal:
      - I trust you are well.
      - I do hope you are keeping well.
      - I trust that all is well with you.
    also:
      - Hope you're doing well.
      - I hope you're well.
      - I hope all is well.
      - Hope all is well.
      - Hope you're doing great.
      - I hope you're doing great.
  hope_day_is_going_well:
    about: Hopes that the user's day is going well so far.
    neutral:
      - I hope you're having a good day.
      - Hope your day is going well.
      - I hope today is treating you well.
      - I hope it's been a good day so far.
      - I hope you're enjoying your day.
    also:
      - Hope you're having a good day.
      - Hope you're having a great day.
      - I hope you're having a great day.
      - I hope you're having a nice day.
      - I hope your day is going well.
  say_bot_is_fine:
    about: Says that the bot is well, in answer to being asked.
    neutral:
      - I'm fine.
      - I'm doing well.
      - I'm doing just fine.
      - Things are good on my end.
      - {text: "All good here.", recognise: false}
    also:
      - I'm good.
      - I'm well.
      - I'm doing fine.
      - I'm doing good.
      - I'm very well.
  say_bot_is_fine_with_thanks:
    about: Says that the bot is well and thanks the user for asking.
    neutral:
      - I'm fine, thank you.
      - I'm doing well, thanks for asking.
      - All good here, thanks.
      - Doing fine, thank you for asking.
      - Things are good on my end, thank you.
    also:
      - I'm fine, thanks.
      - I'm good, thanks.
      - I'm good, thank you.
      - I'm well, thank you.
      - I'm doing well, thank you.
      - I'm doing well, thanks.
      - I'm fine, thanks for asking.
      - I'm good, thanks for asking.
      - I'm doing well, thank you for asking.
      - I'm very well, thank you.
  say_bot_is_fine_and_ask_back:
    about: Says that the bot is well and asks how the user is.
    neutral:
      - I'm fine, how are you?
      - I'm doing well, and you?
      - All good here, how about you?
      - Things are good, how are you doing?
      - Doing fine, how about yourself?
    also:
      - I'm fine, and you?
      - I'm good, how are you?
      - I'm good, and you?
      - I'm good, how about you?
      - I'm fine, what about you?
      - I'm doing well, how about you?
