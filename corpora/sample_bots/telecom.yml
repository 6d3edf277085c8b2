# A model-written domain for testing.
version: "3.1"
responses:
  utter_greet:
    - text: "Hey there 👋 I'm Zippy! What can I do for you?"
  utter_menu:
    - text: "Pick a topic below 👇"
      buttons:
        - title: "My bill"
          payload: "/bill"
        - title: "Internet trouble"
          payload: "/no_internet"
        - title: "Upgrade"
          payload: "/upgrade"
  utter_ask_msisdn:
    - text: "What's your mobile number?"
  utter_ask_account:
    - text: "I'll need your account number first. You can find it at the top of your bill."
  utter_ask_otp:
    - text: "We just texted you a code. Pop it in here"
  utter_ask_zip:
    - text: "What's your ZIP code?"
  utter_wrong_otp:
    - text: "Hmm, that code isn't right. You have {attempts} tries left."
  utter_verified:
    - text: "Awesome, you're verified ✅"
  utter_locked:
    - text: "Too many attempts! Your account has been locked for 30 mins."
  utter_balance:
    - text: "Your balance is ${balance}, due on {due_date}."
  utter_ask_pay:
    - text: "Want to pay it now?"
      buttons:
        - title: "Pay now"
          payload: "/pay"
        - title: "Later"
          payload: "/deny"
  utter_ask_amount:
    - text: "How much would you like to pay?"
  utter_paid:
    - text: "Thanks for your payment! 🎉 It should show up on your account within an hour."
  utter_declined:
    - text: "Oops, your card was declined. Do you have another one you could try?"
  utter_autopay:
    - text: "Did you know you can save $5/month with AutoPay? [Turn it on here](https://example.com/autopay)"
  utter_high_bill:
    - text: "First bills are usually higher. That's because they cover a partial month plus the next full one. Your next bill will be back to normal!"
  utter_data_left:
    - text: "You've used {used} GB of your {total} GB."
  utter_data_low:
    - text: "Looks like you're running low on data. Would you like a 5GB top-up for $10?"
  utter_plans:
    - text: "Here are our plans:\n* **Lite** 5GB $20\n* **Plus** 25GB $35\n* **Max** unlimited $50"
  utter_ask_plan:
    - text: "Which plan do you want?"
  utter_plan_changed:
    - text: "Done! You're on {plan} starting {date}."
  utter_phones:
    - text: "Check out the latest phones at https://example.com/shop 📱"
  utter_sorry_internet:
    - text: "Ugh, that's no fun. Let's get you back online."
  utter_ask_lights:
    - text: "What color is the light on your router?"
      buttons:
        - title: "Green"
          payload: "/light_green"
        - title: "Red"
          payload: "/light_red"
        - title: "No light"
          payload: "/light_off"
  utter_reboot:
    - text: "Unplug the router, wait 30 seconds, then plug it back in. Let me know when you're done!"
  utter_cables:
    - text: "Make sure the yellow cable is plugged in tight at both ends."
  utter_did_it_work:
    - text: "Did that fix it?"
  utter_fixed:
    - text: "Woohoo! Glad its working again."
  utter_line_test:
    - text: "Hang tight, I'm running a line test…"
  utter_outage:
    - text: "There's a known outage in {area}. Our engineers are on it and expect a fix by {eta}. Sorry about that!"
  utter_technician:
    - text: "I can send a technician out. Are you home on {date} between 8 and 12?"
  utter_ticket:
    - text: "I've opened ticket #{ticket_id} for you."
  utter_roaming:
    - text: "Roaming is included in Canada & Mexico. Anywhere else it's $10/day. Text ROAM to 4040 to activate it."
  utter_lost_phone:
    - text: "Oh no! Do you want me to block your SIM?"
  utter_sim_blocked:
    - text: "Your SIM has been blocked. A new one is on its way."
  utter_esim:
    - text: "To set up eSIM go to Settings > Cellular > Add eSIM and scan the QR code."
  utter_port:
    - text: "Yep, you can keep your number! You'll need a transfer PIN from your old carrier. Don't cancel with them until the switch is complete."
  utter_cancel:
    - text: "We'd hate to see you go 😢 Can you tell me why you're leaving?"
  utter_agent:
    - text: "No problem, getting you a human. The wait is about {wait} min."
  utter_agents_offline:
    - text: "Our team is offline right now. Try again after 8am ET."
  utter_default:
    - text: "Whoops, I didn't catch that. Try saying it a different way?"
  utter_bot:
    - text: "I'm a bot, but a friendly one 🤖"
  utter_more:
    - text: "Anything else?"
  utter_thanks:
    - text: "Anytime!"
  utter_bye:
    - text: "Bye for now! 👋"
