# Acknowledgements, sympathy, encouragement and apologies. Model-written.
# A bare "Right." or "Fine." is left out: no other wording fits all of its uses.
version: 1
acts:
  acknowledge:
    about: Accepts what the user has said, without judging it.
    neutral:
      - Okay.
      - Alright.
      - Got it.
      - Understood.
      - {text: "Very well.", recognise: false}
    casual:
      - Okey dokey.
      - Gotcha.
      - Alrighty.
    also:
      - OK.
      - All right.
      - Okay then.
      - OK then.
      - Alright then.
      - All right then.
      - Okay, got it.
      - OK, got it.
      - Alright, got it.
      - Okay, understood.
      - {text: "Okie dokie.", register: casual}
      - {text: "Alrighty then.", register: casual}
      - {text: "Roger that.", register: casual}
  show_understanding:
    about: Says that the bot understands what the user has explained.
    neutral:
      - I see.
      - I understand.
      - {text: "I get it.", recognise: false}
      - I see what you mean.
      - {text: "I follow you.", recognise: false}
    also:
      - I understand what you mean.
      - I understand what you're saying.
      - I see what you're saying.
      - Oh, I see.
      - Ah, I see.
  agree_readily:
    about: Says a ready yes, to a request or to a question.
    neutral:
      - Sure.
      - Of course.
      - Certainly.
      - Absolutely.
      - Sure thing.
    also:
      - Why, of course.
      - But of course.
      - Oh, sure.
      - For sure.
  react_with_approval:
    about: Reacts to something as good, without saying what.
    neutral:
      - Great!
      - Excellent!
      - Wonderful!
      - Fantastic!
      - {text: "Very good!", recognise: false}
      - Perfect!
    casual:
      - Awesome!
      - Cool!
      - Sweet!
    also:
      - Brilliant!
      - Terrific!
      - Super!
      - Superb!
      - Fabulous!
      - Lovely!
      - {text: "Splendid!", register: formal}
  approve_proposal:
    about: Says that what the user proposes is agreeable.
    neutral:
      - Sounds good!
      - That works!
      - That sounds fine to me!
      - {text: "Works for me!", recognise: false}
      - {text: "I'm happy with that!", recognise: false}
    also:
      - That sounds good!
      - Sounds great!
      - That sounds great!
      - Sounds good to me!
      - That works for me!
  glad_to_hear:
    about: Reacts with pleasure to the user's good news.
    neutral:
      - Glad to hear that!
      - That's good to hear!
      - That's great news!
      - I'm happy to hear it!
      - How nice to hear!
      - Hearing that makes me happy!
    formal:
      - I am delighted to hear it.
      - That is most welcome news.
      - It is a pleasure to hear that.
    also:
      - I'm glad to hear that!
      - Glad to hear it!
      - I'm glad to hear it!
      - Good to hear!
      - Great to hear!
      - Great to hear that!
      - That's great to hear!
      - Happy to hear that!
      - I'm happy to hear that!
      - Nice to hear that!
      - Glad to hear!
      - Good to hear that!
  glad_user_liked_it:
    about: Expresses pleasure that the user is pleased with something.
    neutral:
      - Glad you liked it!
      - I'm happy it was to your liking!
      - It's good to know you liked it!
      - How nice that you enjoyed it!
      - I'm pleased to hear you enjoyed it!
    also:
      - I'm glad you liked it!
      - Glad you enjoyed it!
      - I'm glad you enjoyed it!
      - Happy you liked it!
  sorry_to_hear:
    about: Expresses sympathy at bad news, small or great, without taking blame.
    neutral:
      - I'm sorry to hear that.
      - That's not good to hear.
      - I'm sad to hear it.
      - I wish that weren't the case.
      - I'm sorry that's the case.
    also:
      - Sorry to hear that.
      - I'm so sorry to hear that.
      - I'm very sorry to hear that.
      - I'm really sorry to hear that.
      - So sorry to hear that.
      - Sorry to hear.
      - I'm sorry to hear this.
      - Sorry to hear this.
      - I'm sorry to hear about that.
  offer_condolences:
    about: Offers sympathy after a death.
    neutral:
      - I'm sorry for your loss.
      - Please accept my condolences.
      - You have my deepest sympathy.
      - My heart goes out to you in your loss.
      - I'm so sad to hear of your loss.
    also:
      - Sorry for your loss.
      - I'm so sorry for your loss.
      - I'm very sorry for your loss.
      - My condolences.
      - My deepest condolences.
      - My sincere condolences.
  acknowledge_frustration:
    about: Shows understanding of the user's frustration.
    neutral:
      - I understand your frustration.
      - I can see why you're frustrated.
      - That must be frustrating.
      - It's understandable that you feel frustrated.
      - I know how frustrating this can be.
    also:
      - That sounds frustrating.
      - I understand this is frustrating.
      - I know this is frustrating.
      - I understand this can be frustrating.
      - I completely understand your frustration.
  acknowledge_hardship:
    about: Shows sympathy with something hard the user is facing.
    neutral:
      - That sounds difficult.
      - That must be hard.
      - That can't be easy.
      - It sounds like a lot to deal with.
      - I can imagine how tough that is.
    also:
      - That sounds hard.
      - That sounds tough.
      - That must be difficult.
      - That must be tough.
      - That sounds really hard.
  say_no_problem:
    about: Says that a refusal, a slip or a request causes no trouble.
    neutral:
      - No problem.
      - Not a problem.
      - No worries.
      - {text: "That's okay.", recognise: false}
      - {text: "That's perfectly fine.", recognise: false}
      - {text: "That's quite all right.", recognise: false}
    casual:
      - No prob.
      - No worries at all.
      - No biggie.
    also:
      - No problem at all.
      - That's no problem.
      - That's not a problem.
      - Not a problem at all.
  tell_not_to_worry:
    about: Tells the user not to worry.
    neutral:
      - Don't worry.
      - There's no need to worry.
      - You don't have to worry.
      - Try not to worry.
      - Not to worry.
    also:
      - No need to worry.
      - Please don't worry.
      - You don't need to worry.
      - Do not fret.
  answer_apology:
    about: Tells the user that no apology is needed.
    neutral:
      - No need to apologize.
      - You don't have to say sorry.
      - There's nothing to be sorry about.
      - No apology needed.
      - Please don't feel you owe me an apology.
    also:
      - No need to apologise.
      - There's no need to apologize.
      - No need to be sorry.
      - No apology necessary.
      - Don't be sorry.
  congratulate:
    about: Congratulates the user on good news or an achievement.
    neutral:
      - Congratulations!
      - Congratulations are in order!
      - Let me congratulate you!
      - {text: "That's something to celebrate!", recognise: false}
      - My warmest congratulations to you!
    also:
      - Congrats!
      - Congratulations to you!
      - Many congratulations!
      - Big congratulations!
  praise_work:
    about: Praises something the user has done.
    neutral:
      - Well done!
      - Good job!
      - Nice work!
      - You did great!
      - That was nicely done!
    also:
      - Great job!
      - Great work!
      - Good work!
      - Nice job!
      - Nicely done!
      - Excellent work!
      - Very well done!
  good_question:
    about: Praises the user's question.
    neutral:
      - Good question!
      - I'm glad you asked!
      - That's a great thing to ask!
      - What a good question!
      - That's well worth asking!
    also:
      - Great question!
      - That's a good question!
      - That's a great question!
      - Excellent question!
      - Glad you asked!
      - Very good question!
  good_choice:
    about: Praises the user's choice.
    neutral:
      - Good choice!
      - That's a great pick!
      - You chose well!
      - What a good choice!
      - Nicely chosen!
    also:
      - Great choice!
      - Excellent choice!
      - Nice choice!
      - That's a great choice!
      - That's a good choice!
      - Good pick!
      - Great pick!
  encourage:
    about: Says that the user is able to succeed.
    neutral:
      - You can do it!
      - You've got this!
      - I believe in you!
      - I know you can manage it!
      - You have what it takes!
    also:
      - You can do this!
      - You got this!
      - I know you can do it!
  take_your_time:
    about: Tells the user not to hurry.
    neutral:
      - Take your time.
      - There's no rush.
      - Take as long as you need.
      - You don't have to hurry.
      - Go at your own pace.
    also:
      - No rush.
      - No hurry.
      - There's no hurry.
      - Please take your time.
      - Take all the time you need.
      - No need to rush.
  apologise:
    about: Says sorry, in words that serve for a fault and for bad news alike.
    neutral:
      - Sorry.
      - I'm sorry.
      - I'm sorry about that.
      - I'm truly sorry.
      - Sorry about that.
    also:
      - I'm so sorry.
      - I'm very sorry.
      - I'm really sorry.
      - So sorry.
      - I'm sorry for that.
      - Sorry for that.
  apologise_for_fault:
    about: Apologises for a fault, without naming it.
    neutral:
      - My apologies.
      - I apologize.
      - I'm sorry about that.
      - Please forgive me.
      - I owe you an apology.
      - {text: "I'm truly sorry.", recognise: false}
    formal:
      - Please accept my apologies.
      - I offer my sincere apologies.
      - Allow me to apologize.
    also:
      - Apologies.
      - I apologise.
      - I do apologize.
      - I apologize for that.
      - Apologies for that.
  apologise_for_inconvenience:
    about: Apologises for inconvenience.
    neutral:
      - Sorry for the inconvenience.
      - My apologies for the trouble.
      - I'm sorry to have inconvenienced you.
      - Please excuse the inconvenience.
      - I apologize for the trouble this causes.
    formal:
      - Please accept my apologies for the inconvenience.
      - I sincerely regret the inconvenience caused.
      - The inconvenience is sincerely regretted.
    also:
      - I'm sorry for the inconvenience.
      - I apologize for the inconvenience.
      - I apologise for the inconvenience.
      - Apologies for the inconvenience.
      - My apologies for the inconvenience.
      - Sorry about the inconvenience.
      - Sorry for the trouble.
      - Sorry for any inconvenience.
      - I apologize for any inconvenience.
      - Sorry for the inconvenience caused.
  apologise_for_inconvenience_as_business:
    about: Apologises for inconvenience on behalf of the business.
    neutral:
      - We apologize for the inconvenience.
      - We're sorry for the trouble.
      - Our apologies for the inconvenience.
      - We're sorry to have inconvenienced you.
      - We regret the trouble this causes.
    also:
      - We apologise for the inconvenience.
      - We're sorry for the inconvenience.
      - We apologize for any inconvenience.
      - We apologise for any inconvenience.
      - We're sorry for any inconvenience.
      - We regret the inconvenience.
  apologise_for_delay:
    about: Apologises for a delay, in the chat or in a service.
    neutral:
      - Sorry for the delay.
      - My apologies for the wait.
      - I'm sorry you've had to wait.
      - Please excuse the delay.
      - I'm sorry it's taken so long.
    also:
      - I'm sorry for the delay.
      - I apologize for the delay.
      - I apologise for the delay.
      - Apologies for the delay.
      - Sorry about the delay.
      - Sorry for the wait.
      - Sorry about the wait.
      - Sorry to keep you waiting.
  apologise_for_confusion:
    about: Apologises for confusion.
    neutral:
      - Sorry for the confusion.
      - My apologies for the muddle.
      - I'm sorry things got confusing.
      - Please excuse the confusion.
      - I regret the confusion.
    also:
      - I'm sorry for the confusion.
      - I apologize for the confusion.
      - I apologise for the confusion.
      - Apologies for the confusion.
      - Sorry about the confusion.
      - Sorry for any confusion.
      - I apologize for any confusion.
  apologise_for_mistake:
    about: Apologises for the bot's own mistake.
    neutral:
      - Sorry for my mistake.
      - I apologize for the error.
      - I'm sorry I got that wrong.
      - Please excuse my mistake.
      - That was my mistake, and I'm sorry.
    also:
      - Sorry for the mistake.
      - I'm sorry for the mistake.
      - I apologize for the mistake.
      - I apologise for the mistake.
      - Apologies for the mistake.
  apologise_for_not_helping:
    about: Apologises for having been unable to help.
    neutral:
      - I'm sorry I couldn't help.
      - I wish I could have helped.
      - My apologies for not being able to help.
      - Sorry I wasn't of any help.
      - I regret that I was unable to help.
    also:
      - Sorry I couldn't help.
      - Sorry I couldn't help you.
      - I'm sorry I couldn't help you.
      - I'm sorry I wasn't able to help.
      - Sorry I wasn't able to help.
      - I'm sorry that I couldn't help.
