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
      - {text: "All the best!", recognise: false}
      - {text: "So long!", recognise: false}
    casual:
      - Bye bye!
      - See ya!
      - Catch you later!
    also:
      - Good bye!
      - Good-bye!
      - Goodbye for now!
      - Bye now!
      - Bye then!
      - Goodbye then!
      - {text: "Bye-bye!", register: casual}
      - {text: "Cya!", register: casual}
      - {text: "Buh-bye!", register: casual}
      - {text: "Cheerio!", register: casual}
  wish_nice_day:
    about: Wishes the user a good day.
    neutral:
      - Have a nice day!
      - Enjoy your day!
      - I hope you have a great day!
      - Wishing you a lovely day!
      - I hope your day goes well!
      - Hope the day treats you well!
    formal:
      - I wish you a pleasant day.
      - May your day be a pleasant one.
      - Please accept my best wishes for the day.
    also:
      - Have a great day!
      - Have a good day!
      - Have a wonderful day!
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
      - {text: "Have a pleasant day.", register: formal}
  wish_nice_rest_of_day:
    about: Wishes the user well for what remains of the day.
    neutral:
      - Enjoy the rest of your day!
      - Have a great rest of your day!
      - I hope the rest of your day goes well!
      - Wishing you a lovely rest of the day!
      - Hope the rest of the day treats you well!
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
      - Hope the weekend treats you well!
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
      - Goodbye, I hope your day goes well!
      - Have a great day, and bye for now!
      - Bye, I hope you have a lovely day!
    also:
      - Bye, have a nice day!
      - Bye, have a great day!
      - Bye, have a good day!
      - Goodbye, have a great day!
      - Goodbye and have a nice day!
      - Goodbye and have a great day!
      - Have a nice day, bye!
  take_care:
    about: Tells the user, on parting, to take care.
    neutral:
      - Take care!
      - Look after yourself!
      - Stay well!
      - Be good to yourself!
      - I hope you keep well!
    also:
      - Take care of yourself!
      - Take good care!
      - Take care now!
      - Please take care!
      - You take care!
      - Be well!
      - Keep well!
  talk_soon:
    about: Parts in the expectation of talking again soon.
    neutral:
      - Talk to you soon!
      - Speak soon!
      - I look forward to talking again soon!
      - Let's chat again soon!
      - Hope to talk with you again soon!
    also:
      - Talk soon!
      - Speak to you soon!
      - Chat soon!
      - Talk to you again soon!
      - Hope to talk to you soon!
      - Hope to talk to you again soon!
  see_you_soon:
    about: Parts in the expectation of seeing the user soon, in the chat or in person.
    neutral:
      - See you soon!
      - Looking forward to seeing you soon!
      - Hope to see you soon!
      - It'll be good to see you soon!
      - See you before long!
    also:
      - See you very soon!
      - See u soon!
      - I hope to see you soon!
  until_next_time:
    about: Parts until some later conversation.
    neutral:
      - Until next time!
      - See you next time!
      - Talk to you later!
      - Bye until we talk again!
      - {text: "Speak to you another time!", recognise: false}
    also:
      - See you later!
      - Till next time!
      - Until we meet again!
      - Talk to you next time!
      - Talk later!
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
      - Feel free to stop by again any time!
      - You can always come back!
      - Drop in again whenever you want!
    also:
      - Come back anytime!
      - Feel free to come back anytime!
      - Feel free to come back any time!
      - Please come back anytime!
      - Come back whenever you like!
      - You can come back anytime!
      - Stop by anytime!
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
  wish_good_luck:
    about: Wishes the user luck.
    neutral:
      - Good luck!
      - Best of luck!
      - I hope it all goes well!
      - Wishing you lots of luck!
      - I'll keep my fingers crossed for you!
    also:
      - Good luck to you!
      - Best of luck to you!
      - I wish you luck!
      - I wish you good luck!
      - I wish you the best of luck!
      - Wish you luck!
  wish_all_the_best:
    about: Wishes the user well in general.
    neutral:
      - All the best!
      - I wish you well!
      - Wishing you the very best!
      - I hope everything goes well for you!
      - My best wishes to you!
    also:
      - I wish you all the best!
      - Wishing you all the best!
      - Wish you all the best!
      - All the best to you!
      - I wish you the best!
  wish_enjoyment:
    about: Hopes that the user enjoys what has been offered or arranged.
    neutral:
      - Enjoy!
      - I hope you enjoy it!
      - Hope it's to your liking!
      - {text: "I hope you like it!", recognise: false}
      - Hopefully you'll love it!
    also:
      - Hope you enjoy!
      - I hope you enjoy!
      - Hope you enjoy it!
      - Enjoy it!
      - Please enjoy!
  wish_good_meal:
    about: Wishes the user a good meal.
    neutral:
      - Enjoy your meal!
      - Bon appétit!
      - I hope you enjoy the food!
      - Have a lovely meal!
      - Hope your meal is delicious!
    also:
      - Bon appetit!
      - Enjoy your food!
      - Enjoy the meal!
      - Have a nice meal!
      - I hope you enjoy your meal!
