# Ordering a pizza. Model-written.
start: sa_greet_customer
acts:
  sa_greet_customer:
    next: [ua_greet_shop, ua_order_pizza, ua_ask_menu, ua_order_usual]
    direct:
      - Hello!
      - Good evening, and welcome.
      - Hi, welcome to our pizzeria.
    indirect:
      - Nice to hear from you.
      - You have reached the pizza line.
      - The oven is hot and I'm all ears.
  ua_greet_shop:
    next: [sa_ask_topping, sa_list_menu]
    direct:
      - Hello!
      - Hi there.
      - Good evening to you.
    indirect:
      - Glad I caught you.
      - Ah, somebody is still in.
      - It's me again.
  ua_order_pizza:
    next: [sa_ask_topping, sa_list_menu]
    direct:
      - I'd like to order a pizza.
      - One pizza, please.
      - Can I place an order for a pizza?
    indirect:
      - I'm starving.
      - My fridge is empty.
      - I don't feel like cooking.
  ua_ask_menu:
    next: [sa_list_menu]
    direct:
      - What is on the menu?
      - Which pizzas do you have?
      - Please tell me the options.
    indirect:
      - I've never ordered from you before.
      - I can't find your flyer anywhere.
      - I have no idea what you sell.
  ua_order_usual:
    next: [sa_ask_size, sa_offer_drink]
    direct:
      - My usual pizza, please.
      - I'll have the same as last time.
      - Please repeat my previous order.
    indirect:
      - You know what I always get.
      - I'm a creature of habit.
      - Last Friday's was too good to try anything new.
  sa_list_menu:
    next: [ua_topping_meat, ua_topping_vegetables, ua_topping_spicy, ua_topping_plain]
    direct:
      - We have salami, vegetable, chilli and plain cheese pizzas.
      - The menu offers meat, veggie, spicy or margherita.
      - You can choose ham, mixed vegetables, hot peppers or just cheese.
    indirect:
      - Our regulars swear by the pepperoni, though the garden one is catching up.
      - From very mild to fiery, nobody leaves disappointed.
      - The butcher and the greengrocer both came by this morning.
  sa_ask_topping:
    next: [ua_topping_meat, ua_topping_vegetables, ua_topping_spicy, ua_topping_plain]
    direct:
      - Which toppings would you like?
      - What shall we put on your pizza?
      - Please choose a topping.
    indirect:
      - What are you in the mood for?
      - Tell me about your tastes.
      - So far it's only dough and sauce.
  ua_topping_meat:
    next: [sa_ask_size]
    direct:
      - Something with meat, please.
      - Put salami and ham on it.
      - I'd like pepperoni as the topping.
    indirect:
      - I'm a real carnivore.
      - I need my protein.
      - Vegetables alone never fill me up.
  ua_topping_vegetables:
    next: [sa_ask_size]
    direct:
      - Something vegetarian, please.
      - Top it with mushrooms and spinach.
      - I'd like the vegetable pizza.
    indirect:
      - I don't eat animals.
      - I could use some vitamins.
      - The greener, the better.
  ua_topping_spicy:
    next: [sa_ask_size]
    direct:
      - Something spicy, please.
      - Put plenty of chillies on it.
      - I'd like jalapenos as the topping.
    indirect:
      - I like it when my eyes water.
      - Make me sweat.
      - Mild food bores me.
  ua_topping_plain:
    next: [sa_ask_size]
    direct:
      - Just cheese and tomato.
      - A plain margherita, please.
      - No extra toppings for me.
    indirect:
      - I like to keep things simple.
      - I'm short of money.
      - My kids pick everything off anyway.
  sa_ask_size:
    next: [ua_size_small, ua_size_medium, ua_size_large]
    direct:
      - Which size shall the pizza be?
      - Small, medium or large?
      - What size would you like?
    indirect:
      - How hungry are you?
      - How many people are eating?
      - I need to know how much dough to roll out.
  ua_size_small:
    next: [sa_ask_crust, sa_offer_drink]
    direct:
      - A small one, please.
      - Make it the smallest size.
      - I'll take a small pizza.
    indirect:
      - I ate a lot already.
      - I'm short of money.
      - I'm on a diet.
      - I only want a snack.
  ua_size_medium:
    next: [sa_ask_crust, sa_offer_drink]
    direct:
      - A medium one, please.
      - Make it the middle size.
      - I'll take a medium pizza.
    indirect:
      - Neither tiny nor huge.
      - My appetite is about average.
      - Enough for one hungry adult.
  ua_size_large:
    next: [sa_ask_crust, sa_offer_drink]
    direct:
      - A large one, please.
      - Make it the biggest size.
      - I'll take a large pizza.
    indirect:
      - I'm starving.
      - I haven't eaten all day.
      - The whole family is in town.
      - I have something to celebrate.
  sa_ask_crust:
    next: [ua_crust_thin, ua_crust_thick, ua_crust_gluten_free]
    direct:
      - Which crust would you like?
      - Thin, thick or gluten-free crust?
      - Please choose a base.
    indirect:
      - People have strong feelings about dough.
      - Are you more of a Rome or a Chicago person?
      - That leaves what goes underneath.
  ua_crust_thin:
    next: [sa_offer_drink, sa_offer_dessert, sa_ask_delivery]
    direct:
      - Thin crust, please.
      - I'd like a thin base.
      - Roll it out as thin as you can.
    indirect:
      - I love a good crunch.
      - I'm on a diet.
      - Too much bread makes me sleepy.
  ua_crust_thick:
    next: [sa_offer_drink, sa_offer_dessert, sa_ask_delivery]
    direct:
      - Thick crust, please.
      - I'd like a deep-pan base.
      - Make the crust nice and thick.
    indirect:
      - The dough is the best part.
      - Soft and fluffy is my thing.
      - I haven't eaten all day.
  ua_crust_gluten_free:
    next: [sa_offer_drink, sa_offer_dessert, sa_ask_delivery]
    direct:
      - Gluten-free, please.
      - I'd like the base without gluten.
      - Use the gluten-free dough.
    indirect:
      - I have coeliac disease.
      - Wheat makes me ill.
      - My doctor has banned ordinary flour.
  sa_offer_drink:
    next: [ua_drink_cola, ua_drink_water, ua_drink_wine, ua_decline_drink]
    direct:
      - Would you like something to drink?
      - Can I add a drink to your order?
      - Do you want cola, water or wine with it?
    indirect:
      - All that salt will make you thirsty.
      - We'd hate to leave your glass empty.
      - I have a few bottles chilling here.
  ua_drink_cola:
    next: [sa_offer_dessert, sa_ask_delivery]
    direct:
      - A cola, please.
      - Add a can of cola.
      - I'll have a cola with it.
    indirect:
      - I could do with some caffeine.
      - Anything brown and fizzy makes me happy.
      - I have to stay awake tonight.
  ua_drink_water:
    next: [sa_offer_dessert, sa_ask_delivery]
    direct:
      - Water, please.
      - Add a bottle of mineral water.
      - I'll have still water with it.
    indirect:
      - I'm on a diet.
      - Nothing with sugar or alcohol in it.
      - The plainest thing you can pour.
  ua_drink_wine:
    next: [sa_offer_dessert, sa_ask_delivery]
    direct:
      - Wine, please.
      - Add a bottle of red wine.
      - I'd love some wine.
    indirect:
      - I have something to celebrate.
      - I'll get the corkscrew out.
      - Luckily I'm not driving.
  ua_decline_drink:
    next: [sa_offer_dessert, sa_ask_delivery]
    direct:
      - No, thank you.
      - I'll pass.
      - No drinks for me.
    indirect:
      - I'm not thirsty.
      - My fridge is full.
      - I'm short of money.
      - Tap water will do.
  sa_offer_dessert:
    next: [ua_accept_dessert, ua_decline_dessert]
    direct:
      - Would you like a dessert?
      - Shall I add a tiramisu to the order?
      - Do you want ice cream for dessert?
    indirect:
      - Do you have a sweet tooth?
      - A good meal deserves a happy ending.
      - Our pastry chef has outdone herself today.
  ua_accept_dessert:
    next: [sa_ask_delivery]
    direct:
      - Yes, please.
      - Sure, why not.
      - I'll take a dessert.
    indirect:
      - I can never resist sugar.
      - That sounds delicious.
      - I have something to celebrate.
      - You read my mind.
  ua_decline_dessert:
    next: [sa_ask_delivery]
    direct:
      - No, thank you.
      - I'll pass.
      - No dessert for me.
    indirect:
      - I'm on a diet.
      - I ate a lot already.
      - I'm short of money.
      - My dentist would never forgive me.
  sa_ask_delivery:
    next: [ua_choose_delivery, ua_choose_pickup]
    direct:
      - Delivery or pickup?
      - Shall we deliver it, or will you collect it?
      - Do you want the order delivered or will you pick it up?
    indirect:
      - Who is making the trip, you or us?
      - Do you feel like leaving the house?
      - Somehow the box has to get to your table.
  ua_choose_delivery:
    next: [sa_ask_address]
    direct:
      - Delivery, please.
      - Please bring it to me.
      - I'd like to have it delivered.
    indirect:
      - My car has broken down.
      - I can't leave the house.
      - I'm worn out.
      - It's pouring outside.
  ua_choose_pickup:
    next: [sa_announce_wait, sa_ask_payment]
    direct:
      - Pickup, please.
      - I'll collect it myself.
      - I'll come and get it.
    indirect:
      - I could use some fresh air.
      - I pass the shop on my way anyway.
      - I'm short of money.
      - I'll come over to you.
  sa_ask_address:
    next: [ua_address_home, ua_address_office]
    direct:
      - Where shall we deliver it?
      - What is the delivery address?
      - Should it go to your home or your office?
    indirect:
      - Our driver will need directions.
      - Which doorbell do we ring?
      - I don't know yet how to find you.
  ua_address_home:
    next: [sa_announce_wait, sa_ask_payment]
    direct:
      - At my place, please.
      - Deliver it to my home address.
      - Send it to my flat.
    indirect:
      - I can't leave the house.
      - I'll be on my sofa all evening.
      - I'm not at work today.
  ua_address_office:
    next: [sa_announce_wait, sa_ask_payment]
    direct:
      - At my office, please.
      - Deliver it to my work address.
      - Send it to my workplace.
    indirect:
      - I'm snowed under with work.
      - I won't get away from my desk.
      - The driver can ask for me at reception.
  sa_announce_wait:
    next: [ua_accept_wait, ua_ask_hurry]
    direct:
      - It will take about forty minutes.
      - Your pizza will be ready in three quarters of an hour.
      - The waiting time is roughly forty minutes.
    indirect:
      - There are quite a few orders ahead of yours.
      - Half the town seems to be hungry tonight.
      - You could watch a whole episode of something first.
  ua_accept_wait:
    next: [sa_ask_payment]
    direct:
      - That's fine.
      - Okay, I can wait.
      - That works for me.
    indirect:
      - I have nothing else planned.
      - Good food takes a while.
      - I'm in no rush.
  ua_ask_hurry:
    next: [sa_promise_hurry]
    direct:
      - Please hurry.
      - Can you make it faster?
      - I need it sooner than that.
    indirect:
      - I'm starving.
      - I haven't eaten all day.
      - I have a train to catch.
  sa_promise_hurry:
    next: [ua_thank_for_hurry]
    direct:
      - We will hurry.
      - I'll make sure it is done faster.
      - We'll have it ready sooner, I promise.
    indirect:
      - Your ticket just moved to the top of the pile.
      - I'll have a word with the chef.
      - The next spot in the oven is yours.
  ua_thank_for_hurry:
    next: [sa_ask_payment]
    direct:
      - Thank you.
      - Thanks a lot.
      - Thanks for speeding it up.
    indirect:
      - That's very kind of you.
      - You've made my day.
      - I owe you one.
  sa_ask_payment:
    next: [ua_pay_cash, ua_pay_card, ua_pay_voucher]
    direct:
      - How would you like to pay?
      - Cash, card or voucher?
      - Please choose a payment method.
    indirect:
      - That leaves the matter of the bill.
      - Will we need the terminal?
      - Sadly, the chef doesn't work for free.
  ua_pay_cash:
    next: [sa_ask_order_ok, sa_place_order]
    direct:
      - Cash, please.
      - I'll pay in cash.
      - I'd like to pay with cash.
    indirect:
      - I hope you can change a fifty.
      - My card has been blocked.
      - I have a pile of coins to get rid of.
  ua_pay_card:
    next: [sa_ask_order_ok, sa_place_order]
    direct:
      - By card, please.
      - I'll pay with my credit card.
      - Charge it to my debit card.
    indirect:
      - I never carry cash.
      - Do you take contactless?
      - There's only plastic in my wallet.
  ua_pay_voucher:
    next: [sa_ask_order_ok, sa_place_order]
    direct:
      - With a voucher, please.
      - I'd like to redeem a coupon.
      - I'll pay with my gift voucher.
    indirect:
      - I've collected all ten stamps.
      - My sister gave me a code for my birthday.
      - Your flyer says this one is free.
  sa_ask_order_ok:
    next: [ua_confirm_order, ua_cancel_order]
    direct:
      - Shall I place the order?
      - Please confirm your order.
      - Is that all correct?
    indirect:
      - Speak now if you have second thoughts.
      - One word from you and it's settled.
      - The chef is waiting for my signal.
  ua_confirm_order:
    next: [sa_place_order]
    direct:
      - Yes, please.
      - Yes, that's right.
      - I confirm the order.
      - That's fine.
    indirect:
      - I wouldn't change a thing.
      - I can hardly wait.
      - Fire up the oven.
  ua_cancel_order:
    next: [sa_acknowledge_cancellation]
    direct:
      - Please cancel the order.
      - No, let's call it off.
      - No, thank you.
    indirect:
      - Something has just come up.
      - I'm short of money.
      - I've lost my appetite.
      - I'm having second thoughts.
  sa_place_order:
    next: [ua_thank_shop, ua_goodbye_shop]
    direct:
      - Your order has been placed.
      - I have booked your order.
      - The order is confirmed.
    indirect:
      - It's going into the oven as we speak.
      - You can start laying the table.
      - Then it's all settled.
  sa_acknowledge_cancellation:
    next: [ua_thank_shop, ua_goodbye_shop]
    direct:
      - Your order has been cancelled.
      - All right, I'll cancel it.
      - I have deleted the order.
    indirect:
      - Maybe another time, then.
      - No hard feelings.
      - You won't be charged a penny.
  ua_thank_shop:
    next: [sa_goodbye_customer]
    direct:
      - Thank you.
      - Thanks a lot.
      - Thanks for the good service.
    indirect:
      - That's very kind of you.
      - You've made my day.
      - I'll recommend you to everyone.
  ua_goodbye_shop:
    next: [sa_goodbye_customer]
    direct:
      - Goodbye.
      - Bye for now.
      - See you.
    indirect:
      - I have to run.
      - I won't keep you any longer.
      - I have a train to catch.
  sa_goodbye_customer:
    next: []
    direct:
      - Goodbye.
      - Bye for now.
      - Bye, and do call again.
    indirect:
      - Take care.
      - Enjoy the rest of your day.
      - The next customer is waiting.
