# A model-written domain for testing.
version: "3.1"
responses:
  utter_greet:
    - text: "Ciao! Welcome to Nonna Rosa 🍝"
  utter_start:
    - text: "do you want to book a table or order food?"
      buttons:
        - title: "Book a table"
          payload: "/book_table"
        - title: "Order"
          payload: "/order_food"
  utter_ask_people:
    - text: "for how many people?"
  utter_ask_date:
    - text: "what day would you like to come in?"
  utter_ask_time:
    - text: "What time?"
  utter_ask_seating:
    - text: "Would you like to sit inside or on the terrace?"
  utter_ask_name:
    - text: "what name should I put it under"
  utter_ask_phone:
    - text: "can i get a phone number in case we need to reach you?"
  utter_ask_occasion:
    - text: "Are you celebrating anything special? 🎂"
  utter_checking:
    - text: "one sec, let me check"
  utter_table_booked:
    - text: "All set {name}! Table for {people} on {date} at {time}. See you then!"
  utter_full:
    - text: "sorry, we're full at {time}. I can do {alt_time} if that works?"
  utter_big_group:
    - text: "For groups over 8 please call us on 555-0142. We have a set menu and a private room upstairs."
  utter_booking_cancelled:
    - text: "No worries, your reservation has been cancelled. Hope to see you another time"
  utter_hold:
    - text: "We hold tables for 15 min so let us know if you're running late"
  utter_menu:
    - text: "Here's our [menu](https://example.com/menu) 😋"
  utter_specials:
    - text: "Todays specials:\n- Truffle risotto 19\n- Grilled sea bass 24\n- Pistachio cannoli 7"
  utter_recommend:
    - text: "You should try the lasagna. It's Nonna's own recipe and everybody loves it!"
  utter_ask_dish:
    - text: "What can I get you?"
  utter_ask_size:
    - text: "Small, medium or large?"
      buttons:
        - title: "Small"
          payload: "/size_s"
        - title: "Medium"
          payload: "/size_m"
        - title: "Large"
          payload: "/size_l"
  utter_ask_toppings:
    - text: "any extra toppings?"
  utter_ask_drink:
    - text: "Would you like something to drink with that?"
  utter_added:
    - text: "Good choice! Added {quantity} x {dish}."
  utter_removed:
    - text: "ok, took that off"
  utter_sold_out:
    - text: "Ah sorry, we're out of {dish} tonight :("
  utter_ask_delivery:
    - text: "Pickup or delivery?"
  utter_ask_address:
    - text: "whats your address?"
  utter_too_far:
    - text: "Unfortunately we only deliver within 3 miles. You're welcome to pick it up though!"
  utter_minimum:
    - text: "You need to spend at least $15 for delivery."
  utter_total:
    - text: "That comes to ${total}. How would you like to pay?"
      buttons:
        - title: "Card"
          payload: "/pay_card"
        - title: "Cash"
          payload: "/pay_cash"
  utter_ordered:
    - text: "Thanks for your order!! It'll be with you in about {eta} minutes 🛵"
  utter_order_status:
    - text: "Your order is in the oven"
  utter_bad_coupon:
    - text: "that code doesn't seem to be valid"
  utter_vegan:
    - text: "Yes we have vegan options! Look for the 🌱 on the menu. We can also do any pizza with vegan cheese."
  utter_allergy:
    - text: "Please tell your server about any allergies. We have gluten free pasta, but our kitchen handles nuts and flour so we can't guarantee there are no traces."
  utter_hours:
    - text: "We're open Tue-Sun, 12pm till 10:30pm. Closed mondays."
  utter_where:
    - text: "You can find us at 82 Harbor St. Theres free parking behind the resturant."
  utter_dogs:
    - text: "Dogs are welcome on the terrace 🐶"
  utter_complaint:
    - text: "Oh no, so sorry about that. I'll pass it on to the manager right away."
  utter_review:
    - text: "Enjoyed your meal? Please leave us a [review](https://example.com/review) ⭐"
  utter_default:
    - text: "sorry didnt get that, can you say it again?"
  utter_restart:
    - text: "Ok let's start over."
  utter_else:
    - text: "will that be all?"
  utter_thanks:
    - text: "Prego! My pleasure"
  utter_bye:
    - text: "Thanks for stopping by, have a lovely evening!"
