# Reservations and appointments. Model-written.
version: 1
acts:
  ask_preferred_date:
    about: Asks which date the user would like for something being arranged.
    neutral:
      - What date would you like?
      - Which date works for you?
      - What date do you have in mind?
      - Please tell me the date you'd prefer.
      - What's your preferred date?
      - Let me know which date suits you.
    formal:
      - Which date would be convenient for you?
      - May I ask which date you would prefer?
      - Kindly indicate your preferred date.
    also:
      - Which date would you like?
      - What date would you prefer?
      - Which date do you prefer?
      - What date works for you?
      - What date works best for you?
      - Which date suits you?
      - What date did you have in mind?
  ask_preferred_day:
    about: Asks which day the user would like for something being arranged.
    neutral:
      - What day would you like?
      - Which day works for you?
      - What day do you have in mind?
      - Please tell me the day you'd prefer.
      - What's your preferred day?
      - Let me know which day suits you.
    also:
      - Which day would you like?
      - What day would you prefer?
      - Which day do you prefer?
      - What day works for you?
      - What day works best for you?
      - Which day suits you?
  ask_preferred_time:
    about: Asks which time the user would like for something being arranged.
    neutral:
      - What time would you like?
      - What time works for you?
      - What time do you have in mind?
      - Please tell me the time you'd prefer.
      - What's your preferred time?
      - Let me know what time suits you.
    formal:
      - What time would be convenient for you?
      - May I ask what time you would prefer?
      - Kindly indicate your preferred time.
    also:
      - What time would you prefer?
      - What time do you prefer?
      - What time works best for you?
      - What time suits you?
      - What time is good for you?
      - What time did you have in mind?
      - What time is best for you?
  ask_booking_party_size:
    about: Asks how many people a booking is for.
    neutral:
      - How many people is the booking for?
      - Could you tell me how many people the reservation is for?
      - What's the number of people for the booking?
      - Please tell me how many people the booking is for.
      - For how many people is the reservation?
    also:
      - How many people is the reservation for?
      - For how many people would you like to book?
      - How many people are you booking for?
      - For how many people do you want to book?
      - How many people do you want to book for?
      - How many people would you like to book for?
      - Please tell me how many people you're booking for.
      - How many people should be on the reservation?
  ask_number_of_nights:
    about: Asks how many nights the stay will last.
    neutral:
      - How many nights will you be staying?
      - How many nights is the stay for?
      - Please tell me the number of nights you'll be staying.
      - Could you tell me how many nights you're staying?
      - For how many nights are you planning to stay?
    also:
      - How many nights would you like to stay?
      - How many nights do you want to stay?
      - How many nights are you staying?
      - How many nights will you stay?
      - For how many nights will you be staying?
  ask_number_of_rooms:
    about: Asks how many rooms the user needs.
    neutral:
      - How many rooms do you need?
      - How many rooms would you like?
      - Please tell me how many rooms you want.
      - How many rooms are you looking for?
      - Let me know the number of rooms you'll need.
    also:
      - How many rooms do you want?
      - How many rooms will you need?
      - How many rooms do you require?
  ask_name_for_new_booking:
    about: Asks which name a new booking should be made under.
    neutral:
      - What name should the booking be under?
      - Under what name would you like to book?
      - What name should go on the reservation?
      - Please tell me the name to put on the booking.
      - Which name do you want to use for the reservation?
    also:
      - What name should the reservation be under?
      - Under what name should the reservation be made?
      - What name would you like the reservation under?
      - What name would you like to book under?
      - Under which name would you like to book?
  ask_whether_to_make_booking:
    about: Asks yes or no whether the bot should make the booking under discussion.
    neutral:
      - Shall I make the booking?
      - Would you like me to go ahead with the booking?
      - Is it okay for me to put the booking through?
      - Should I go ahead and make the booking?
      - Do you want me to make the booking for you?
    also:
      - Should I make the booking?
      - Shall I book it?
      - Should I book it?
      - Would you like me to book it?
      - Shall I go ahead and book it?
      - Would you like me to make the reservation?
      - Should I book it for you?
      - Do you want me to book that for you?
      - Do you want me to book it?
      - Do you want me to make the reservation?
  appointment_booked:
    about: Says that the user's appointment has been booked.
    neutral:
      - Your appointment is booked.
      - Your appointment has been scheduled.
      - The appointment has been scheduled for you.
      - {text: "Your appointment is all set.", recognise: false}
      - Your appointment was booked successfully.
    also:
      - Your appointment has been booked.
      - Appointment booked.
      - Your appointment has been booked successfully.
      - Your appointment has been successfully booked.
      - The appointment has been booked.
  time_slot_unavailable:
    about: Says that the requested time slot is not available, without giving a cause.
    neutral:
      - That time slot isn't available.
      - There's no availability in that time slot.
      - That time slot can't be booked.
      - That time slot is unavailable.
      - It isn't possible to book that time slot.
    also:
      - This time slot is not available.
      - This time slot is unavailable.
      - The selected time slot is not available.
      - The requested time slot is not available.
  fully_booked_that_day:
    about: Says that the business has nothing free on the requested day.
    neutral:
      - We're fully booked that day.
      - We have no availability left on that day.
      - We're all booked up that day.
      - We don't have any openings left that day.
      - We're completely booked for that day.
    also:
      - We are fully booked on that day.
      - We are fully booked on that date.
      - We are fully booked for that day.
  ask_for_another_time:
    about: Asks the user to choose a different time.
    neutral:
      - Please choose another time.
      - Could you pick a different time?
      - What other time would work for you?
      - Let me know another time that suits you.
      - What time would you like instead?
    also:
      - Please choose a different time.
      - Please select another time.
      - Please pick another time.
      - Please select a different time.
      - Could you choose another time?
      - Please pick a different time.
  ask_for_another_date:
    about: Asks the user to choose a different date.
    neutral:
      - Please choose another date.
      - Could you pick a different date?
      - What other date would work for you?
      - Let me know another date that suits you.
      - Which date would you like instead?
    also:
      - Please choose a different date.
      - Please select another date.
      - Please pick another date.
      - Please select a different date.
      - Could you choose another date?
      - Please pick a different date.
