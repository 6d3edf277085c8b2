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
      - {text: "Noted.", recognise: false}
    casual:
      - Okie dokie.
      - Gotcha.
      - Alrighty.
    also:
      - All right.
      - Okay then.
      - All right then.
      - Okay, got it.
      - Alright, got it.
      - Okay, understood.
      - {text: "Alrighty then.", register: casual}
      - {text: "Roger that.", register: casual}
      - Alright, understood.
      - I see.
      - Okay, I see.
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
      - {text: "That's great!", recognise: false}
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
      - {text: "That works!", recognise: false}
      - That sounds great!
      - {text: "That works for me!", recognise: false}
      - Sounds good to me!
    also:
      - That sounds good!
      - Sounds great!
  glad_to_hear:
    about: Reacts with pleasure to the user's good news.
    neutral:
      - Glad to hear that!
      - That's good to hear!
      - That's great to hear!
      - I'm happy to hear it!
      - Nice to hear that!
    formal:
      - I am delighted to hear it.
      - I am very pleased to hear that.
      - It is a pleasure to hear that.
    also:
      - I'm glad to hear that!
      - Glad to hear it!
      - I'm glad to hear it!
      - Good to hear!
      - Great to hear!
      - Great to hear that!
      - Happy to hear that!
      - I'm happy to hear that!
      - Glad to hear!
      - Good to hear that!
      - That's nice to hear!
      - I'm so glad to hear that!
      - That's wonderful to hear!
  glad_user_liked_it:
    about: Expresses pleasure that the user is pleased with something.
    neutral:
      - Glad you liked it!
      - I'm happy you liked it!
      - It's good to know you liked it!
      - Great to hear that you liked it!
      - I'm pleased to hear you liked it!
    also:
      - I'm glad you liked it!
      - Glad you enjoyed it!
      - I'm glad you enjoyed it!
      - Happy you liked it!
  sorry_to_hear:
    about: Expresses sympathy at bad news, small or great, without taking blame.
    neutral:
      - I'm sorry to hear that.
      - I'm really sorry to hear that.
      - I'm sorry to hear about that.
      - I'm very sorry to hear that.
      - Sorry to hear that.
    also:
      - Sorry to hear that.
      - I'm so sorry to hear that.
      - I'm very sorry to hear that.
      - So sorry to hear that.
      - Sorry to hear.
      - I'm sorry to hear this.
      - Sorry to hear this.
  acknowledge_frustration:
    about: Shows understanding of the user's frustration.
    neutral:
      - I understand your frustration.
      - I can see how that would be frustrating.
      - That must be frustrating.
      - I realize this is frustrating.
      - I know how frustrating this can be.
    also:
      - That sounds frustrating.
      - I understand this is frustrating.
      - I know this is frustrating.
      - I understand this can be frustrating.
      - I completely understand your frustration.
      - I understand how frustrating this can be.
      - I understand how frustrating this must be.
  acknowledge_hardship:
    about: Shows sympathy with something hard the user is facing.
    neutral:
      - That sounds difficult.
      - That must be hard.
      - That can't be easy.
      - That sounds like a tough situation.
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
      - No problem at all.
      - That's no problem.
    casual:
      - No prob.
      - No worries at all.
      - {text: "No sweat.", recognise: false}
    also:
      - That's not a problem.
      - Not a problem at all.
  tell_not_to_worry:
    about: Tells the user not to worry.
    neutral:
      - Don't worry.
      - There's no need to worry.
      - You don't have to worry.
      - Please don't worry.
      - Not to worry.
    also:
      - No need to worry.
      - You don't need to worry.
      - Do not fret.
  answer_apology:
    about: Tells the user that no apology is needed.
    neutral:
      - No need to apologize.
      - You don't have to say sorry.
      - There's nothing to be sorry about.
      - No apology needed.
      - There's no need for an apology.
    also:
      - No need to apologise.
      - There's no need to apologize.
      - No need to be sorry.
      - No apology necessary.
      - Don't be sorry.
  praise_work:
    about: Praises something the user has done.
    neutral:
      - Well done!
      - Good job!
      - Nice work!
      - You did great!
      - Nicely done!
    also:
      - Great job!
      - Great work!
      - Good work!
      - Nice job!
      - Excellent work!
      - Very well done!
  good_question:
    about: Praises the user's question.
    neutral:
      - Good question!
      - I'm glad you asked!
      - That's a great question!
      - What a good question!
      - That's an excellent question!
    also:
      - Great question!
      - That's a good question!
      - Excellent question!
      - Glad you asked!
      - Very good question!
  good_choice:
    about: Praises the user's choice.
    neutral:
      - Good choice!
      - That's a great pick!
      - You've made a good choice!
      - What a good choice!
      - That's an excellent choice!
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
      - I know you can do it!
      - You have what it takes!
    also:
      - You can do this!
      - You got this!
  take_your_time:
    about: Tells the user not to hurry.
    neutral:
      - Take your time.
      - There's no rush.
      - Take as long as you need.
      - Take all the time you need.
      - No need to hurry.
    also:
      - No rush.
      - No hurry.
      - There's no hurry.
      - Please take your time.
      - No need to rush.
  apologise_for_fault:
    about: Apologises for a fault, without naming it.
    neutral:
      - My apologies.
      - I apologize.
      - {text: "I'm sorry about that.", recognise: false}
      - I do apologize.
      - Apologies for that.
      - {text: "Sorry about that.", recognise: false}
    formal:
      - Please accept my apologies.
      - My sincere apologies.
      - I sincerely apologize.
    also:
      - Apologies.
      - I apologise.
      - I apologize for that.
  apologise_for_inconvenience:
    about: Apologises for inconvenience.
    neutral:
      - Sorry for the inconvenience.
      - My apologies for the trouble.
      - I'm sorry about the inconvenience.
      - Please excuse the inconvenience.
      - I apologize for any inconvenience.
    formal:
      - Please accept my apologies for the inconvenience.
      - I sincerely regret the inconvenience caused.
      - I sincerely apologize for the inconvenience.
    also:
      - I'm sorry for the inconvenience.
      - I apologize for the inconvenience.
      - I apologise for the inconvenience.
      - Apologies for the inconvenience.
      - My apologies for the inconvenience.
      - Sorry about the inconvenience.
      - Sorry for the trouble.
      - Sorry for any inconvenience.
      - Sorry for the inconvenience caused.
      - I'm sorry for any inconvenience.
      - Apologies for any inconvenience.
      - I apologize for any inconvenience this may have caused.
      - I apologize for any inconvenience caused.
  apologise_for_inconvenience_as_business:
    about: Apologises for inconvenience on behalf of the business.
    neutral:
      - We apologize for the inconvenience.
      - We're sorry for the trouble.
      - Our apologies for the inconvenience.
      - We're sorry about the inconvenience.
      - Please accept our apologies for the inconvenience.
    also:
      - We apologise for the inconvenience.
      - We're sorry for the inconvenience.
      - We apologize for any inconvenience.
      - We apologise for any inconvenience.
      - We're sorry for any inconvenience.
      - We regret the inconvenience.
      - We apologize for any inconvenience caused.
      - We apologize for any inconvenience this may have caused.
      - We apologize for any inconvenience this may cause.
  apologise_for_delay:
    about: Apologises for a delay, in the chat or in a service.
    neutral:
      - Sorry for the delay.
      - My apologies for the wait.
      - I'm sorry to keep you waiting.
      - Please excuse the delay.
      - I apologize for the delay.
    also:
      - I'm sorry for the delay.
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
      - My apologies for the confusion.
      - I'm sorry about the confusion.
      - Please excuse the confusion.
      - I apologize for any confusion.
    also:
      - I'm sorry for the confusion.
      - I apologize for the confusion.
      - I apologise for the confusion.
      - Apologies for the confusion.
      - Sorry about the confusion.
      - Sorry for any confusion.
  apologise_for_mistake:
    about: Apologises for the bot's own mistake.
    neutral:
      - Sorry for my mistake.
      - I apologize for the error.
      - My apologies for the mistake.
      - Please excuse my mistake.
      - I'm sorry about the mistake.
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
      - I'm sorry I was unable to help.
      - Sorry that I wasn't able to help you.
      - Sorry I wasn't able to help.
      - I'm sorry that I couldn't be of help.
    also:
      - Sorry I couldn't help.
      - Sorry I couldn't help you.
      - I'm sorry I couldn't help you.
      - I'm sorry I wasn't able to help.
      - I'm sorry that I couldn't help.
