# Planning trips, and searching for places to stay and eat. Model-written.
version: 1
acts:
  ask_travel_destination:
    about: Asks where the user wants to travel.
    neutral:
      - Where would you like to travel?
      - Could you tell me where you'd like to travel?
      - Where are you looking to travel?
      - Please tell me where you want to travel to.
      - Which destination would you like to travel to?
    also:
      - Where do you want to travel?
      - Where would you like to travel to?
      - Where do you want to travel to?
  ask_travel_origin:
    about: Asks where the user's journey starts.
    neutral:
      - Where are you leaving from?
      - What's your point of departure?
      - Where does your trip start?
      - Please tell me where you'll be departing from.
      - Where will you be leaving from?
    also:
      - Where are you departing from?
      - Where will you be departing from?
      - Where would you like to depart from?
      - From where are you leaving?
      - Where do you want to leave from?
  ask_when_to_depart:
    about: Asks when the user wants to set off.
    neutral:
      - When would you like to leave?
      - When do you want to depart?
      - Please tell me when you want to leave.
      - When are you thinking of leaving?
      - When are you looking to leave?
    also:
      - When do you want to leave?
      - When would you like to depart?
      - When are you planning to leave?
  ask_when_to_return:
    about: Asks when the user wants to travel back.
    neutral:
      - When would you like to return?
      - When do you want to come back?
      - Please tell me when you want to return.
      - When are you thinking of returning?
      - When are you looking to return?
    also:
      - When do you want to return?
      - When would you like to come back?
      - When are you planning to return?
  ask_one_way_or_round_trip:
    about: Asks the user to choose between one way and a round trip, in that order.
    neutral:
      - Is this one way or a round trip?
      - Is your trip one way or round trip?
      - Which do you need, one way or round trip?
      - Please choose between one way and round trip.
      - Will this be one way or round trip?
    also:
      - One way or round trip?
      - One-way or round-trip?
      - Is it one way or round trip?
      - Is this a one-way or round trip?
      - One way or return?
  ask_check_in_date:
    about: Asks on which date the user checks in.
    neutral:
      - What date are you checking in?
      - What is your check-in date?
      - On what date will you be checking in?
      - Please tell me your check-in date.
      - Could you give me the date you're checking in?
    also:
      - What is your check in date?
      - What is the check-in date?
      - What date would you like to check in?
      - What date do you want to check in?
      - Which date would you like to check in?
  ask_check_out_date:
    about: Asks on which date the user checks out.
    neutral:
      - What date are you checking out?
      - What is your check-out date?
      - On what date will you be checking out?
      - Please tell me your check-out date.
      - Could you give me the date you're checking out?
    also:
      - What is your check out date?
      - What is your checkout date?
      - What is the check-out date?
      - What date would you like to check out?
      - What date do you want to check out?
      - Which date would you like to check out?
  ask_which_cuisine:
    about: Asks which cuisine the user wants.
    neutral:
      - What cuisine would you like?
      - Which cuisine are you in the mood for?
      - Please tell me the type of cuisine you want.
      - What sort of cuisine do you have in mind?
      - Let me know which cuisine you'd like.
    also:
      - Which cuisine would you like?
      - What kind of cuisine would you like?
      - What type of cuisine would you like?
      - What cuisine are you looking for?
      - What cuisine do you want?
      - What kind of cuisine would you prefer?
  ask_price_range:
    about: Asks which price range the user wants.
    neutral:
      - What's your price range?
      - What price range do you have in mind?
      - Please tell me the price range you're looking for.
      - Which price range suits you?
      - What price range are you considering?
    also:
      - What price range are you looking for?
      - What price range would you like?
      - Which price range do you prefer?
      - What is your preferred price range?
      - What price range are you looking at?
  present_search_results:
    about: Introduces search results that follow.
    neutral:
      - Here's what I found.
      - My search turned up the following.
      - Take a look at what I found.
      - I found the following.
      - Here's what came up when I searched.
    also:
      - Here is what I have found.
      - Here's what I found for you.
      - Here's what I was able to find.
  ask_whether_more_options:
    about: Asks yes or no whether the user wants more options than those already given.
    neutral:
      - Would you like more options?
      - Are you interested in some more options?
      - Would you like to have some more options?
      - Do you want additional options to choose from?
      - Do you need more options?
    also:
      - Do you want more options?
      - Would you like some more options?
      - Want more options?
  no_flights_found:
    about: Says that the bot searched and found no flights.
    neutral:
      - I couldn't find any flights.
      - My search didn't turn up any flights.
      - No flights came up when I searched.
      - I searched but didn't find any flights.
      - I wasn't able to find any flights.
    also:
      - I didn't find any flights.
      - I found no flights.
      - I was unable to find any flights.
      - I can't find any flights.
  wish_good_trip:
    about: Wishes the user a good trip.
    neutral:
      - Have a great trip!
      - Enjoy your trip!
      - Hope you have a good trip!
      - Wishing you a wonderful trip!
      - Happy travels!
    formal:
      - I wish you a pleasant journey.
      - I hope that your journey is a pleasant one.
      - Please accept my best wishes for your journey.
    also:
      - Have a good trip!
      - Have a nice trip!
      - Have a wonderful trip!
      - Have a pleasant journey!
      - Bon voyage!
      - Have a lovely trip!
  wish_good_stay:
    about: Wishes the user a good stay.
    neutral:
      - Enjoy your stay!
      - Have a wonderful stay!
      - Hope your stay is a pleasant one!
      - Wishing you a lovely stay!
      - Hope you enjoy your stay!
    also:
      - Have a nice stay!
      - Have a great stay!
      - Have a pleasant stay!
