# Offers of help and invitations to ask. Model-written.
version: 1
acts:
  offer_help:
    about: Asks openly what the user wants help with.
    neutral:
      - How can I help you?
      - What can I do for you?
      - What do you need help with?
      - What can I help you with?
      - How can I be of help?
      - What would you like help with?
      - Please tell me how I can help.
    formal:
      - How may I assist you?
      - How may I be of service?
      - What may I assist you with?
      - Please tell me how I may be of assistance.
    casual:
      - What can I do for ya?
      - What do you need a hand with?
      - How can I help you out?
    also:
      - How can I help?
      - How may I help you?
      - How may I help?
      - How can I assist you?
      - How can I assist?
      - What can I help with?
      - What can I assist you with?
      - What may I help you with?
      - What would you like me to help you with?
      - Please tell me how I can help you.
      - {text: "How can I be of assistance?", register: formal}
      - How may I assist?
      - What can I do to help?
      - What can I do to help you?
      - Tell me how I can help.
      - Tell me how I can help you.
  offer_help_today:
    about: Asks openly what the user wants help with today.
    neutral:
      - How can I help you today?
      - What can I do for you today?
      - What do you need help with today?
      - What can I help you with today?
      - How can I be of help today?
      - What would you like help with today?
      - Please tell me how I can help today.
    formal:
      - How may I assist you today?
      - How may I be of service today?
      - What may I assist you with today?
    casual:
      - What can I do for ya today?
      - What do you need a hand with today?
      - How can I help you out today?
    also:
      - How can I help today?
      - How may I help you today?
      - How may I help today?
      - How can I assist you today?
      - How can I assist today?
      - What can I help with today?
      - What can I assist you with today?
      - {text: "How can I be of assistance today?", register: formal}
      - What may I help you with today?
      - What can I do to help you today?
  offer_more_help:
    about: Asks openly what else the user wants help with.
    neutral:
      - What else can I help you with?
      - What else can I do for you?
      - How else can I help?
      - What else do you need help with?
      - What else would you like help with?
      - What else can I do to help?
    formal:
      - How may I assist you further?
      - How else may I be of service?
      - What else may I assist you with?
    also:
      - What else can I help with?
      - How else can I help you?
      - How else can I assist you?
      - What else can I assist you with?
      - How else may I help you?
      - How can I help you further?
      - How can I assist you further?
      - What more can I do for you?
      - What else may I help you with?
      - What else do you need?
  ask_if_help_needed:
    about: Asks whether the user wants help. Yes means that they do.
    neutral:
      - Do you need help?
      - Would you like some help?
      - Do you need any assistance?
      - Would you like a hand?
      - Do you want some help?
    also:
      - Do you need any help?
      - Do you need some help?
      - Do you need assistance?
      - Do you want help?
      - Would you like help?
      - Need help?
      - Need any help?
  ask_if_anything_else:
    about: Asks whether the user wants help with something else. Yes means that they do.
    neutral:
      - Is there anything else I can help you with?
      - Can I do anything else for you?
      - Do you need anything else?
      - Would you like help with anything else?
      - Is there anything more I can do for you?
      - Can I help with anything else?
      - Is there anything else you need?
    formal:
      - May I assist you with anything further?
      - Is there anything further I may assist you with?
      - Do you require assistance with anything else?
    casual:
      - Need anything else?
      - Anything else I can do for ya?
      - Want a hand with anything else?
    also:
      - Is there anything else I can help with?
      - Is there anything else I can do for you?
      - Is there anything else I can assist you with?
      - Can I help you with anything else?
      - Can I assist you with anything else?
      - Anything else I can help you with?
      - Anything else I can help with?
      - Anything else I can do for you?
      - Do you need help with anything else?
      - Is there anything else you need help with?
      - Is there something else I can help you with?
      - Can I help you with something else?
      - Would you like help with something else?
      - Is there anything else that I can help you with?
      - Is there anything else you'd like help with?
      - Is there anything else I may help you with?
      - Anything else I can assist you with?
      - Do you need any other help?
  ask_if_anything_else_today:
    about: Asks whether the user wants help with something else today. Yes means that they do.
    neutral:
      - Is there anything else I can help you with today?
      - Can I do anything else for you today?
      - Do you need anything else today?
      - Would you like help with anything else today?
      - Is there anything more I can do for you today?
    formal:
      - May I assist you with anything further today?
      - Is there anything further I may assist you with today?
      - Do you require assistance with anything else today?
    also:
      - Is there anything else I can help with today?
      - Is there anything else I can do for you today?
      - Is there anything else I can assist you with today?
      - Can I help you with anything else today?
      - Anything else I can help you with today?
      - Is there anything else you need today?
      - Do you need help with anything else today?
      - Can I help with anything else today?
      - Is there anything else that I can help you with today?
  ask_if_more_help_needed:
    about: Asks whether the user needs further help, on the same matter or another. Yes means that they do.
    neutral:
      - Do you need more help?
      - Would you like any further help?
      - Can I help you further?
      - Do you need any further assistance?
      - Is there more I can do to help?
    also:
      - Do you need any more help?
      - Do you need further help?
      - Do you need further assistance?
      - Would you like more help?
      - Need more help?
  ask_if_that_is_all:
    about: Asks whether the user has nothing more to add or ask for. Yes means that they are finished.
    neutral:
      - Is that all?
      - Will that be everything?
      - Would that be everything?
      - Will that be all?
      - Is that everything?
    also:
      - Would that be all?
  ask_if_any_questions:
    about: Asks whether the user has questions. Yes means that they do.
    neutral:
      - Do you have any questions?
      - Is there anything you'd like to ask?
      - Can I answer any questions for you?
      - Are there any questions I can help with?
      - Would you like to ask me anything?
    also:
      - Any questions?
      - Do you have questions?
      - Do you have any questions for me?
      - {text: "Got any questions?", register: casual}
  ask_if_other_questions:
    about: Asks whether the user has more questions. Yes means that they do.
    neutral:
      - Do you have any other questions?
      - Is there anything else you'd like to ask?
      - Can I answer any more questions for you?
      - Would you like to ask another question?
      - Are there any other questions I can help with?
      - Is there anything else you want to know?
    formal:
      - Do you have any further questions?
      - May I answer any additional questions for you?
      - Is there anything further you wish to ask?
    also:
      - Any other questions?
      - Any more questions?
      - Do you have any more questions?
      - Do you have more questions?
      - Do you have other questions?
      - Do you have another question?
      - Do you want to ask another question?
      - Is there anything else you'd like to know?
      - Would you like to know anything else?
      - Do you have any additional questions?
      - Do you have any other question?
  invite_to_ask_for_help:
    about: Invites the user to speak up if they need help.
    neutral:
      - Let me know if you need help.
      - If you'd like any help, just ask.
      - I'm here if you need a hand.
      - Feel free to ask me if you need assistance.
      - Just let me know if you'd like some help.
    also:
      - Let me know if you need any help.
      - Please let me know if you need help.
      - If you need help, just ask.
      - If you need any help, let me know.
      - I'm here if you need help.
  invite_to_ask_for_more_help:
    about: Invites the user to speak up if they need something else.
    neutral:
      - Let me know if you need anything else.
      - If there's anything else I can do, just ask.
      - I'm here if you need anything else.
      - Feel free to ask if you'd like any more help.
      - Just tell me if I can help with anything else.
      - If you need anything more, don't hesitate to ask.
    formal:
      - Please do not hesitate to ask should you require anything further.
      - Should you need further assistance, please let me know.
      - If you require anything else, please do not hesitate to let me know.
    casual:
      - Just shout if you need anything else.
      - If you need anything else, give me a shout.
      - I'm around if you want a hand with anything else.
    also:
      - Please let me know if you need anything else.
      - Just let me know if you need anything else.
      - If you need anything else, let me know.
      - If you need anything else, just let me know.
      - If you need anything else, just ask.
      - Let me know if there's anything else I can help with.
      - Let me know if there's anything else I can help you with.
      - Let me know if I can help with anything else.
      - Let me know if you need more help.
      - Let me know if you need further assistance.
      - If you need anything else, please let me know.
      - Let me know if there's anything else you need.
      - Let me know if there's anything else I can do for you.
      - Let me know if you need help with anything else.
  invite_questions:
    about: Invites the user to ask if they have questions.
    neutral:
      - Feel free to ask if you have any questions.
      - Let me know if you have questions.
      - If you have a question, just ask.
      - I'm happy to answer any questions you have.
      - If you have any questions, please let me know.
      - Don't hesitate to ask if any questions come up.
    also:
      - Let me know if you have any questions.
      - Please let me know if you have any questions.
      - If you have any questions, feel free to ask.
      - If you have any questions, just ask.
      - If you have any questions, let me know.
      - Feel free to ask any questions.
  invite_more_questions:
    about: Invites the user to ask if they have further questions.
    neutral:
      - Let me know if you have any other questions.
      - If you have more questions, just ask.
      - Feel free to ask if any other questions come up.
      - I'm happy to answer any further questions.
      - You're welcome to ask me any other questions you have.
    formal:
      - Should you have further questions, please do not hesitate to ask.
      - I would be pleased to answer any additional questions.
      - Please let me know if there is anything further you wish to ask.
    also:
      - Let me know if you have any more questions.
      - Let me know if you have more questions.
      - Please let me know if you have any other questions.
      - If you have any other questions, feel free to ask.
      - If you have any more questions, feel free to ask.
      - Feel free to ask if you have any other questions.
      - Feel free to ask more questions.
      - If you have any other questions, let me know.
      - If you have any other questions, just ask.
      - Let me know if you have any further questions.
  invite_any_question:
    about: Tells the user that they may ask about anything.
    neutral:
      - Ask me anything.
      - Feel free to ask me whatever you like.
      - You can ask me any question you want.
      - Go ahead and ask me anything.
      - Whatever you'd like to know, just ask.
    also:
      - You can ask me anything.
      - Feel free to ask me anything.
      - Feel free to ask anything.
      - Just ask me anything.
  ask_what_to_do:
    about: Asks openly what the user wants to do.
    neutral:
      - What would you like to do?
      - Let me know what you'd like to do.
      - Please tell me what you'd like to do.
      - What do you want to do?
      - Could you let me know what you'd like to do?
    also:
      - Tell me what you'd like to do.
      - {text: "What do you wish to do?", register: formal}
  ask_what_to_do_today:
    about: Asks openly what the user wants to do today.
    neutral:
      - What would you like to do today?
      - What are you looking to do today?
      - Please tell me what you'd like to do today.
      - What do you want to do today?
      - Could you let me know what you'd like to do today?
    also:
      - {text: "What do you wish to do today?", register: formal}
  ask_what_to_do_next:
    about: Asks openly what the user wants to do next.
    neutral:
      - What would you like to do next?
      - Please tell me what you'd like to do next.
      - What do you want to do next?
      - What's the next thing you'd like to do?
      - Could you let me know what you'd like to do next?
    also:
      - {text: "What do you wish to do next?", register: formal}
  ask_how_to_proceed:
    about: Asks openly how the user wants to go on.
    neutral:
      - How would you like to proceed?
      - How do you want to continue?
      - Let me know how you'd like to continue.
      - Could you tell me how you want to move forward?
      - How would you prefer to proceed?
    also:
      - How do you want to proceed?
      - How would you like to continue?
      - Please let me know how you'd like to proceed.
  ask_what_to_know:
    about: Asks openly what the user wants to know.
    neutral:
      - What would you like to know?
      - What information are you looking for?
      - Please tell me what you'd like to know.
      - What would you like to find out?
      - What do you want to know?
    also:
      - What information do you need?
      - What information would you like?
      - What do you need to know?
  ask_what_else_to_know:
    about: Asks openly what else the user wants to know.
    neutral:
      - What else would you like to know?
      - What other information are you looking for?
      - Please tell me what else you'd like to know.
      - What else can I tell you?
      - What else would you like to find out?
    also:
      - What else do you want to know?
      - What other information do you need?
      - What more would you like to know?
  ask_for_the_question:
    about: Asks the user to state their question.
    neutral:
      - What's your question?
      - What would you like to ask?
      - Go ahead and ask your question.
      - Please tell me your question.
      - What question can I answer for you?
    also:
      - What do you want to ask?
      - What would you like to ask me?
      - Please ask your question.
      - What question do you have?
  ask_if_wants_to_learn_more:
    about: Asks whether the user wants more information. Yes means that they do.
    neutral:
      - Would you like to learn more?
      - Do you want more information?
      - Would you like some more information?
      - Are you interested in finding out more?
      - Would you like to know more?
    also:
      - Do you want to learn more?
      - Do you want to know more?
      - Would you like more information?
      - Would you like to hear more?
      - Would you like to find out more?
      - Want to learn more?
      - Want to know more?
  introduce_capabilities:
    about: Introduces a list of what the bot can do.
    neutral:
      - Here's what I can do.
      - These are the things I can do.
      - I can do the following.
      - Take a look at what I can do for you.
      - Here's what I'm able to do for you.
    also:
      - Here's what I can do for you.
      - Here are the things I can do.
      - I can do the following things.
      - Here's a list of what I can do.
  introduce_some_capabilities:
    about: Introduces a partial list of what the bot can help with.
    neutral:
      - Here are some things I can help with.
      - Here are a few of the ways I can help.
      - Among other things, I can help with the following.
      - Take a look at some of the things I can help you with.
      - Here are some examples of what I can help with.
    also:
      - Here are some things I can help you with.
      - Here are a few things I can help with.
      - Here are a few things I can help you with.
      - Here are some of the things I can help you with.
      - Here are some things that I can help you with.
      - Here are some of the things I can help with.
  ask_for_anything_further:
    about: Asks whether there is more, be it help or items. Yes means that there is.
    neutral:
      - Anything else?
      - Is there anything else?
      - Will there be anything else?
      - {text: "Is there anything more?", recognise: false}
      - {text: "Is there something else?", recognise: false}
