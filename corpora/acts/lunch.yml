# Planning a lunch together. Model-written.
start: sa_greet_friend
acts:
  sa_greet_friend:
    next: [ua_greet_friend, ua_ask_reason]
    direct:
      - Hello!
      - Hey, good morning.
      - Hi, my friend.
    indirect:
      - Nice to hear from you.
      - It's been ages!
      - Look who it is.
  ua_greet_friend:
    next: [sa_invite_lunch]
    direct:
      - Hello!
      - Hi there.
      - Morning to you.
    indirect:
      - Glad I caught you.
      - It's been ages!
      - I was just thinking of you.
      - Nice to hear from you.
  ua_ask_reason:
    next: [sa_invite_lunch]
    direct:
      - What did you want to talk about?
      - Why are you getting in touch?
      - What do you want to ask me?
    indirect:
      - You sound like you're up to something.
      - I didn't expect you at this hour.
      - I sense a question coming.
  sa_invite_lunch:
    next: [ua_accept_invitation, ua_decline_invitation, ua_hesitate]
    direct:
      - Would you like to have lunch with me?
      - I'd like to invite you to lunch.
      - Let's make lunch together.
    indirect:
      - Eating alone is no fun.
      - We haven't shared a meal in months.
      - My new pans are waiting for an occasion.
  ua_accept_invitation:
    next: [sa_ask_day, sa_ask_place]
    direct:
      - Yes, please.
      - Sure, why not.
      - I'd love to have lunch with you.
    indirect:
      - I'm starving.
      - I have nothing else planned.
      - You read my mind.
      - I haven't eaten all day.
      - I can hardly wait.
  ua_decline_invitation:
    next: [sa_regret_refusal]
    direct:
      - No, thank you.
      - I'll pass.
      - I can't have lunch with you.
    indirect:
      - I ate a lot already.
      - I'm snowed under with work.
      - I'm short of money.
      - I'm on a diet.
      - I've lost my appetite.
  ua_hesitate:
    next: [sa_persuade]
    direct:
      - I'm not sure.
      - I can't decide yet.
      - Maybe, maybe not.
    indirect:
      - I'd have to look at my calendar.
      - It's tempting, but what a week.
      - Hmm, that comes a bit suddenly.
  sa_persuade:
    next: [ua_accept_invitation, ua_decline_invitation]
    direct:
      - Come on, say yes.
      - Please do join me.
      - I really want you to come.
    indirect:
      - Everybody has to eat sometime.
      - A break would do you good.
      - You enjoyed it so much last time.
  sa_regret_refusal:
    next: [ua_thank_friend, ua_goodbye_friend]
    direct:
      - What a pity.
      - I'm sorry that it won't work out.
      - That's a shame.
    indirect:
      - Maybe another time, then.
      - No hard feelings.
      - A lonely sandwich it is, then.
  sa_ask_day:
    next: [ua_day_today, ua_day_tomorrow, ua_day_weekend]
    direct:
      - Which day suits you?
      - When shall we meet?
      - Today, tomorrow or at the weekend?
    indirect:
      - What does your week look like?
      - I have my calendar open.
      - I need to know what to keep free.
  ua_day_today:
    next: [sa_ask_place, sa_ask_dish]
    direct:
      - Today, please.
      - Let's meet today.
      - Today suits me best.
    indirect:
      - I'm starving.
      - Why wait?
      - I haven't eaten all day.
      - I can be ready in an hour.
  ua_day_tomorrow:
    next: [sa_ask_place, sa_ask_dish]
    direct:
      - Tomorrow, please.
      - Let's meet tomorrow.
      - Tomorrow suits me best.
    indirect:
      - Give me one night to get organised.
      - I ate a lot already.
      - Not today, but as soon as possible after that.
  ua_day_weekend:
    next: [sa_ask_place, sa_ask_dish]
    direct:
      - At the weekend, please.
      - Let's meet on Saturday.
      - Sunday suits me best.
    indirect:
      - I'm snowed under with work.
      - Monday to Friday is hopeless.
      - It should be when neither of us is at the office.
  sa_ask_place:
    next: [ua_place_mine, ua_place_yours, ua_place_park]
    direct:
      - Where shall we meet?
      - Your place, my place or the park?
      - Where do you want to have lunch?
    indirect:
      - We'll need a stove from somewhere.
      - Who is making the trip, you or me?
      - Do you feel like leaving the house?
  ua_place_mine:
    next: [sa_ask_dish, sa_suggest_pasta]
    direct:
      - At my place, please.
      - Come to my flat.
      - Let's do it at my home.
    indirect:
      - I can't leave the house.
      - My car has broken down.
      - You haven't seen my new kitchen yet.
  ua_place_yours:
    next: [sa_ask_dish, sa_suggest_pasta]
    direct:
      - At your place, please.
      - I'll come over to you.
      - Let's do it at your home.
    indirect:
      - My flat is a mess.
      - My oven is broken.
      - You have the bigger table.
  ua_place_park:
    next: [sa_ask_dish]
    direct:
      - In the park, please.
      - Let's cook outdoors.
      - I'd like a barbecue in the park.
    indirect:
      - I could use some fresh air.
      - The forecast is too good for four walls.
      - I'll bring a blanket and charcoal.
  sa_ask_dish:
    next: [ua_dish_meat, ua_dish_vegetarian, ua_dish_spicy, ua_dish_any]
    direct:
      - What shall we cook?
      - Which dish would you like?
      - What do you want to eat?
    indirect:
      - What are you in the mood for?
      - Tell me about your tastes.
      - I have the recipe book in front of me.
  ua_dish_meat:
    next: [sa_offer_wine, sa_offer_cake, sa_ask_shopper]
    direct:
      - Something with meat, please.
      - Let's make steaks.
      - I'd like roast chicken.
    indirect:
      - I'm a real carnivore.
      - I need my protein.
      - Vegetables alone never fill me up.
  ua_dish_vegetarian:
    next: [sa_offer_wine, sa_offer_cake, sa_ask_shopper]
    direct:
      - Something vegetarian, please.
      - Let's make grilled vegetables.
      - I'd like a dish without meat.
    indirect:
      - I don't eat animals.
      - I could use some vitamins.
      - The greener, the better.
  ua_dish_spicy:
    next: [sa_offer_wine, sa_offer_cake, sa_ask_shopper]
    direct:
      - Something spicy, please.
      - Let's make a hot curry.
      - I'd like a dish with lots of chilli.
    indirect:
      - I like it when my eyes water.
      - Make me sweat.
      - Mild food bores me.
  ua_dish_any:
    next: [sa_suggest_pasta]
    direct:
      - You choose the dish.
      - Any dish is fine with me.
      - I don't mind what we eat.
    indirect:
      - Surprise me.
      - I've never been fussy.
      - You always have the best ideas.
  sa_suggest_pasta:
    next: [ua_accept_pasta, ua_prefer_salad]
    direct:
      - Let's make pasta.
      - How about spaghetti?
      - I suggest we cook a pasta dish.
    indirect:
      - I've been dreaming of Italy lately.
      - My noodle machine is gathering dust.
      - There's a jar of pesto that needs using up.
  ua_accept_pasta:
    next: [sa_offer_wine, sa_offer_cake, sa_ask_shopper]
    direct:
      - Yes, please.
      - Sure, why not.
      - Pasta is a good idea.
      - That works for me.
      - That's fine.
    indirect:
      - That sounds delicious.
      - You read my mind.
      - I'll grate the parmesan.
  ua_prefer_salad:
    next: [sa_offer_wine, sa_offer_cake, sa_ask_shopper]
    direct:
      - I'd rather have a salad.
      - Let's make a salad instead.
      - No pasta for me, salad please.
    indirect:
      - I'm on a diet.
      - I could use some vitamins.
      - The greener, the better.
      - Lettuce is about all I can manage.
      - I only want a snack.
  sa_offer_wine:
    next: [ua_accept_wine, ua_decline_wine]
    direct:
      - Would you like wine with lunch?
      - Shall I bring some wine?
      - Do you want a glass of wine with it?
    indirect:
      - I have a few bottles chilling here.
      - A Riesling would go nicely.
      - My cellar is getting rather full.
  ua_accept_wine:
    next: [sa_offer_cake, sa_ask_shopper]
    direct:
      - Yes, please.
      - Sure, why not.
      - I'd love some wine.
      - Wine, please.
    indirect:
      - I have something to celebrate.
      - I'll get the corkscrew out.
      - Luckily I'm not driving.
      - You read my mind.
  ua_decline_wine:
    next: [sa_offer_cake, sa_ask_shopper]
    direct:
      - No, thank you.
      - I'll pass.
      - No wine for me.
      - No drinks for me.
    indirect:
      - I have to drive afterwards.
      - Tap water will do.
      - I'm on a diet.
      - I have to stay awake tonight.
  sa_offer_cake:
    next: [ua_accept_cake, ua_decline_cake]
    direct:
      - Would you like a dessert?
      - Shall I bake a cake for afterwards?
      - Do you want cake for dessert?
    indirect:
      - Do you have a sweet tooth?
      - A good meal deserves a happy ending.
      - I have more apples and flour than I can use.
  ua_accept_cake:
    next: [sa_ask_shopper, sa_ask_cook]
    direct:
      - Yes, please.
      - Sure, why not.
      - I'd love some cake.
    indirect:
      - I can never resist sugar.
      - That sounds delicious.
      - I have something to celebrate.
      - You read my mind.
  ua_decline_cake:
    next: [sa_ask_shopper, sa_ask_cook]
    direct:
      - No, thank you.
      - I'll pass.
      - No dessert for me.
    indirect:
      - I'm on a diet.
      - I ate a lot already.
      - My dentist would never forgive me.
      - Wheat makes me ill.
  sa_ask_shopper:
    next: [ua_shop_self, ua_shop_you, ua_shop_together]
    direct:
      - Who will do the shopping?
      - Which of us buys the ingredients?
      - Will you get the groceries, or shall I?
    indirect:
      - My fridge is empty.
      - The food won't walk into the kitchen by itself.
      - Somebody has to face the supermarket.
  ua_shop_self:
    next: [sa_ask_cook, sa_ask_guests]
    direct:
      - I'll do it.
      - I'll do the shopping.
      - I will buy the ingredients.
    indirect:
      - I pass the shop on my way anyway.
      - It's my turn this time.
      - Just send me a list.
      - I could use some fresh air.
  ua_shop_you:
    next: [sa_ask_cook, sa_ask_guests]
    direct:
      - You do it, please.
      - Could you do the shopping?
      - Please buy the ingredients yourself.
    indirect:
      - I'm short of money.
      - My car has broken down.
      - I'm snowed under with work.
      - I'm worn out.
      - I can't leave the house.
  ua_shop_together:
    next: [sa_ask_cook, sa_ask_guests]
    direct:
      - Let's do it together.
      - We can both go shopping.
      - Let's buy the ingredients together.
    indirect:
      - Four hands are better than two.
      - It's more fun as a team.
      - You push the trolley and I'll fill it.
  sa_ask_cook:
    next: [ua_cook_self, ua_cook_you, ua_cook_together]
    direct:
      - Who will do the cooking?
      - Which of us cooks?
      - Will you prepare the meal, or shall I?
    indirect:
      - There's only one apron.
      - Somebody has to stand at the stove.
      - We still need a head chef.
  ua_cook_self:
    next: [sa_ask_guests, sa_ask_plan_ok]
    direct:
      - I'll do it.
      - I'll do the cooking.
      - I will prepare the meal.
    indirect:
      - It's my turn this time.
      - You can put your feet up.
      - I've been wanting to show off my skills.
  ua_cook_you:
    next: [sa_ask_guests, sa_ask_plan_ok]
    direct:
      - You do it, please.
      - Could you do the cooking?
      - Please prepare the meal yourself.
    indirect:
      - I even burn toast.
      - I'm worn out.
      - I don't feel like cooking.
      - I'm snowed under with work.
  ua_cook_together:
    next: [sa_ask_guests, sa_ask_plan_ok]
    direct:
      - Let's do it together.
      - We can both cook.
      - Let's prepare the meal together.
    indirect:
      - Four hands are better than two.
      - It's more fun as a team.
      - You chop and I'll stir.
  sa_ask_guests:
    next: [ua_guests_friends, ua_guests_family, ua_guests_none]
    direct:
      - Shall we invite anyone else?
      - Do you want to bring guests?
      - Who else should come?
    indirect:
      - How many people are eating?
      - There would be room for a few more chairs.
      - I'm wondering how many plates we need.
  ua_guests_friends:
    next: [sa_ask_plan_ok, sa_look_forward]
    direct:
      - Let's invite some friends.
      - I'd like to bring a few friends.
      - Our friends should come too.
    indirect:
      - The more, the merrier.
      - We haven't seen the old gang in months.
      - I have something to celebrate.
  ua_guests_family:
    next: [sa_ask_plan_ok, sa_look_forward]
    direct:
      - Let's invite my family.
      - I'd like to bring my parents.
      - My relatives should come too.
    indirect:
      - The whole family is in town.
      - Mum keeps asking about you.
      - My sister would hate to miss it.
  ua_guests_none:
    next: [sa_ask_plan_ok, sa_look_forward]
    direct:
      - No guests, please.
      - Let's not invite anyone else.
      - Just the two of us.
      - No, thank you.
    indirect:
      - I like to keep things simple.
      - I'm worn out.
      - I have something private to tell you.
      - I'm short of money.
  sa_ask_plan_ok:
    next: [ua_confirm_plan, ua_call_off_lunch]
    direct:
      - Do you agree with the plan?
      - Is that all correct?
      - Can you confirm our lunch?
    indirect:
      - Speak now if you have second thoughts.
      - One word from you and it's settled.
      - I'm about to write it down in ink.
  ua_confirm_plan:
    next: [sa_look_forward]
    direct:
      - Yes, that's right.
      - That works for me.
      - I agree with the plan.
      - That's fine.
      - Yes, please.
    indirect:
      - I wouldn't change a thing.
      - I can hardly wait.
      - It's already in my diary.
  ua_call_off_lunch:
    next: [sa_regret_refusal]
    direct:
      - No, let's call it off.
      - I have to cancel our lunch.
      - Sorry, I'm pulling out.
    indirect:
      - Something has just come up.
      - I've lost my appetite.
      - I'm having second thoughts.
      - I'm snowed under with work.
      - I'm short of money.
  sa_look_forward:
    next: [ua_thank_friend, ua_goodbye_friend]
    direct:
      - I'm looking forward to it.
      - I'm glad we're having lunch.
      - Great, I'm excited about our meal.
    indirect:
      - I can hardly wait.
      - My mouth is watering already.
      - Then it's all settled.
      - You've made my day.
  ua_thank_friend:
    next: [sa_goodbye_friend]
    direct:
      - Thank you.
      - Thanks a lot.
      - Thanks for the invitation.
    indirect:
      - That's very kind of you.
      - You've made my day.
      - I owe you one.
      - It means a lot that you thought of me.
  ua_goodbye_friend:
    next: [sa_goodbye_friend]
    direct:
      - Goodbye.
      - Bye for now.
      - See you.
    indirect:
      - I have to run.
      - I won't keep you any longer.
      - I have a train to catch.
      - Take care.
  sa_goodbye_friend:
    next: []
    direct:
      - Goodbye.
      - Bye for now.
      - See you.
    indirect:
      - Take care.
      - Enjoy the rest of your day.
      - I won't keep you any longer.
      - I have to run.
