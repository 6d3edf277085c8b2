# Goodbyes and parting wishes. Model-written.
version: 1
acts:
  say_goodbye:
    about: Says goodbye.
    neutral:
      - Goodbye!
      - Bye!
      - Bye for now!
      - {text: "Take care!", recognise: false}
      - {text: "See you!", recognise: false}
      - Goodbye for now!
    casual:
      - Bye bye!
      - See ya!
      - Bye now!
    also:
      - Good bye!
      - Good-bye!
      - Bye then!
      - Goodbye then!
      - {text: "Bye-bye!", register: casual}
      - {text: "Cya!", register: casual}
      - {text: "Buh-bye!", register: casual}
      - {text: "Cheerio!", register: casual}
      - Good bye for now!
  wish_nice_day:
    about: Wishes the user a good day.
    neutral:
      - Have a nice day!
      - Enjoy your day!
      - I hope you have a great day!
      - Wishing you a lovely day!
      - Hope you have a good day!
      - Have a wonderful day!
    formal:
      - I wish you a pleasant day.
      - Have a pleasant day.
      - I hope you have a pleasant day.
    also:
      - Have a great day!
      - Have a good day!
      - Have a lovely day!
      - Have a fantastic day!
      - Have an awesome day!
      - Have an amazing day!
      - Have a beautiful day!
      - Have a nice day ahead!
      - Have a great day ahead!
      - Hope you have a great day!
      - I hope you have a nice day!
      - I wish you a nice day!
      - You have a great day!
      - Have a good day ahead!
      - Have a wonderful day ahead!
      - Wishing you a great day!
      - I wish you a great day!
      - I wish you a good day!
      - Hope you have a nice day!
      - I hope you have a wonderful day!
  wish_nice_rest_of_day:
    about: Wishes the user well for what remains of the day.
    neutral:
      - Enjoy the rest of your day!
      - Have a great rest of your day!
      - I hope the rest of your day goes well!
      - Wishing you a lovely rest of the day!
      - Hope you enjoy the rest of the day!
    also:
      - Enjoy the rest of the day!
      - Have a good rest of your day!
      - Have a nice rest of your day!
      - Have a great rest of the day!
      - Have a wonderful rest of your day!
  wish_nice_evening:
    about: Wishes the user a good evening on parting.
    neutral:
      - Have a nice evening!
      - Enjoy your evening!
      - I hope you have a great evening!
      - Wishing you a lovely evening!
      - I hope your evening goes well!
    also:
      - Have a good evening!
      - Have a great evening!
      - Have a lovely evening!
      - Have a wonderful evening!
  wish_nice_weekend:
    about: Wishes the user a good weekend.
    neutral:
      - Have a nice weekend!
      - Enjoy your weekend!
      - I hope you have a great weekend!
      - Wishing you a lovely weekend!
      - Hope you enjoy the weekend!
    also:
      - Have a good weekend!
      - Have a great weekend!
      - Have a wonderful weekend!
      - Enjoy the weekend!
  goodbye_and_nice_day:
    about: Says goodbye and wishes a good day in one sentence.
    neutral:
      - Goodbye, have a nice day!
      - Bye, and enjoy your day!
      - Take care, and have a good day!
      - Bye for now, and have a great day!
      - Bye, I hope you have a lovely day!
    also:
      - Bye, have a nice day!
      - Bye, have a great day!
      - Bye, have a good day!
      - Goodbye, have a great day!
      - Goodbye and have a nice day!
      - Goodbye and have a great day!
      - Have a nice day, bye!
      - Goodbye, have a good day!
      - Have a great day, bye!
      - Goodbye and have a good day!
  take_care:
    about: Tells the user, on parting, to take care.
    neutral:
      - Take care!
      - Look after yourself!
      - {text: "Take care now!", recognise: false}
      - Take good care of yourself!
      - You take care!
    also:
      - Take care of yourself!
      - Take good care!
      - Be well!
      - Keep well!
  talk_soon:
    about: Parts in the expectation of talking again soon.
    neutral:
      - Talk to you soon!
      - Speak soon!
      - I look forward to talking again soon!
      - Chat with you soon!
      - Hope to talk with you again soon!
    also:
      - Talk soon!
      - Speak to you soon!
      - Chat soon!
      - Talk to you again soon!
      - Hope to talk to you soon!
      - Hope to talk to you again soon!
  until_next_time:
    about: Parts until some later conversation.
    neutral:
      - Until next time!
      - See you next time!
      - Until we talk again!
      - Talk to you next time!
      - Bye until next time!
    also:
      - Till next time!
      - Until we meet again!
      - See you around!
  hope_to_see_user_again:
    about: Says on behalf of the business that it hopes the user returns.
    neutral:
      - We hope to see you again!
      - We'd love to have you back!
      - We look forward to seeing you again!
      - We hope you'll visit us again!
      - We'd be glad to welcome you back!
    also:
      - We hope to see you back!
      - We'd love to see you again!
      - We hope you come back!
  come_back_any_time:
    about: Invites the user to return whenever they like.
    neutral:
      - Come back any time!
      - You're welcome back whenever you like!
      - Please come back any time!
      - You're always welcome to come back!
      - Feel free to come back whenever you want!
    also:
      - Come back anytime!
      - Feel free to come back anytime!
      - Feel free to come back any time!
      - Please come back anytime!
      - Come back whenever you like!
      - You can come back anytime!
  nice_talking_to_you:
    about: Says at the end that the conversation was a pleasure.
    neutral:
      - It was nice talking to you!
      - I enjoyed our chat!
      - It's been a pleasure speaking with you!
      - I'm glad we got to talk!
      - Chatting with you was a pleasure!
    also:
      - Nice talking to you!
      - Nice chatting with you!
      - It was nice chatting with you!
      - It was great talking to you!
      - It was nice talking with you!
      - It was nice to talk to you!
      - It was a pleasure talking to you!
      - It was great chatting with you!
      - I enjoyed talking to you!
      - Great talking to you!
      - Nice talking with you!
      - It was a pleasure chatting with you!
      - It was good talking to you!
  wish_good_luck:
    about: Wishes the user luck.
    neutral:
      - Good luck!
      - Best of luck!
      - I hope it all goes well!
      - Wishing you good luck!
      - I wish you the best of luck!
    also:
      - Good luck to you!
      - Best of luck to you!
      - I wish you luck!
      - I wish you good luck!
      - Wish you luck!
  wish_all_the_best:
    about: Wishes the user well in general.
    neutral:
      - All the best!
      - I wish you well!
      - Wishing you the very best!
      - I wish you all the best!
      - Best wishes!
    also:
      - Wishing you all the best!
      - Wish you all the best!
      - All the best to you!
      - I wish you the best!
  wish_enjoyment:
    about: Hopes that the user enjoys what has been offered or arranged.
    neutral:
      - Enjoy!
      - I hope you enjoy it!
      - Hope you enjoy!
      - {text: "I hope you like it!", recognise: false}
      - Please enjoy!
    also:
      - I hope you enjoy!
      - Hope you enjoy it!
      - Enjoy it!
  see_you_later:
    about: Says goodbye until a later time.
    neutral:
      - See you later!
      - Talk to you later!
      - {text: "Bye for now!", recognise: false}
      - {text: "Goodbye for now!", recognise: false}
      - {text: "Until next time!", recognise: false}
    also:
      - See you!
