# A model-written domain for testing.
version: "3.1"
responses:
  utter_greet:
    - text: "Hello and welcome aboard! ✈️ I'm Skye, the Northwind Air assistant. How can I help you today?"
  utter_goodbye:
    - text: "Thanks for flying with us. Have a safe trip!"
  utter_menu:
    - text: "What would you like to do?"
      buttons:
        - title: "Book a flight"
          payload: "/book_flight"
        - title: "Check in"
          payload: "/check_in"
        - title: "Flight status"
          payload: "/flight_status"
  utter_ask_origin:
    - text: "Where are you flying from?"
  utter_ask_destination:
    - text: "And where to?"
  utter_ask_departure_date:
    - text: "What is your departure date?"
  utter_ask_return:
    - text: "Do you need a return flight?"
      buttons:
        - title: "Yes"
          payload: "/affirm"
        - title: "One way"
          payload: "/deny"
  utter_ask_passengers:
    - text: "How many passengers are travelling? Infants under 2 count too."
  utter_ask_cabin:
    - text: "Which cabin would you like?"
      buttons:
        - title: "Economy"
          payload: "/inform{\"cabin\":\"economy\"}"
        - title: "Business"
          payload: "/inform{\"cabin\":\"business\"}"
  utter_ask_pnr:
    - text: "Please enter your 6-character booking reference (e.g. X4K9TB)."
  utter_ask_last_name:
    - text: "What is your last name as it appears on your passport?"
  utter_ask_flight_number:
    - text: "Can you give me the flight number?"
  utter_ask_seat:
    - text: "Window or aisle?"
  utter_ask_loyalty:
    - text: "Are you a Northwind Miles member?"
  utter_searching:
    - text: "Let me check what's available..."
  utter_flights_found:
    - text: "I found {count} flights from {origin} to {destination} on {date}. The cheapest is {price}."
  utter_no_flights:
    - text: "Sorry, there are no flights on that date. Would you like to try the day after?"
  utter_confirm_booking:
    - text: "You're booking {origin} → {destination} for {passengers} passenger(s). Is that correct?"
  utter_booked:
    - text: "Your booking has been confirmed! Your reference is **{pnr}**. We've sent the e-ticket to {email}."
  utter_invalid_pnr:
    - text: "I couldn't find a booking with that reference. Please check it and try again."
  utter_past_date:
    - text: "That date is in the past"
  utter_on_time:
    - text: "Good news, flight {flight_number} is on time and departs from gate {gate}."
  utter_delayed:
    - text: "Flight {flight_number} is delayed by {minutes} minutes. We apologise for the inconvenience."
  utter_flight_cancelled:
    - text: "Unfortunately your flight has been cancelled. You can rebook for free or request a full refund."
  utter_checked_in:
    - text: "You're checked in! Here is your [boarding pass]({pass_url})."
  utter_checkin_closed:
    - text: "Online check-in opens 24 hours before departure and closes 60 minutes before. Outside these times please go to the airport desk."
  utter_baggage:
    - text: "Your allowance depends on your fare:\n- Light: 1 cabin bag (8 kg)\n- Classic: 1 cabin bag + 1 checked bag (23 kg)\n- Business: 2 checked bags (32 kg each)"
  utter_add_bag:
    - text: "Would you like to add a bag for €35?"
  utter_lost_bag:
    - text: "I'm sorry to hear your bag didn't arrive. Please file a report at [Baggage Services](https://example.com/baggage) within 7 days. Most bags are found within 48 hours."
  utter_liquids:
    - text: "Liquids must be in containers of 100ml or less. Make sure they fit in one clear bag."
  utter_pets:
    - text: "Small cats and dogs can travel in the cabin. The carrier must fit under the seat. You need to book this at least 48h ahead."
  utter_visa:
    - text: "I can't give visa advice. You should check with the embassy of the country you're visiting."
  utter_assistance:
    - text: "We offer wheelchair assistance at all airports free of charge. Just let us know before you fly."
  utter_meal:
    - text: "Your special meal has been requested."
  utter_change_fee:
    - text: "Changing this flight costs {fee} plus any fare diffrence. Do you want to continue?"
  utter_confirm_cancel:
    - text: "Are you sure you want to cancel? This can't be undone."
      buttons:
        - title: "Yes, cancel"
          payload: "/affirm"
        - title: "Keep my booking"
          payload: "/deny"
  utter_refund:
    - text: "Refunds go back to the original payment method and take 7-10 business days."
  utter_miles:
    - text: "You have {miles} miles."
  utter_payment_failed:
    - text: "It looks like the payment didn't go through. You have not been charged."
  utter_handoff:
    - text: "I'll connect you with an agent now. Please stay in the chat."
  utter_default:
    - text: "Sorry, I didn't quite get that. Could you rephrase?"
  utter_out_of_scope:
    - text: "I can only help with Northwind Air flights and bookings."
  utter_anything_else:
    - text: "Is there anything else I can help you with?"
  utter_welcome:
    - text: "You're welcome!"
  utter_survey:
    - text: "Before you go, how would you rate this chat from 1 to 5?"
