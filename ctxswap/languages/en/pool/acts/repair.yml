# Misunderstandings, limits and retries. Model-written.
version: 1
acts:
  not_understood:
    about: Says that the bot did not understand the user's last message.
    neutral:
      - I didn't quite understand that.
      - I'm not sure I follow.
      - I didn't get that.
      - I'm not sure what you mean.
      - I couldn't work out what you meant.
      - I'm having trouble understanding that.
      - I wasn't able to understand that.
    formal:
      - I was unable to understand your message.
      - I am not certain that I understand.
      - I did not fully understand what you meant.
    casual:
      - You've lost me.
      - Not sure what you mean there.
      - Didn't quite get that.
    also:
      - I didn't understand.
      - I didn't understand that.
      - I don't understand.
      - I don't understand that.
      - I didn't understand you.
      - I don't quite understand.
      - I didn't quite get that.
      - I didn't catch that.
      - I didn't quite catch that.
      - I couldn't understand that.
      - I'm not sure I understand.
      - I'm not sure I understood that.
      - I don't understand what you mean.
      - I didn't understand what you said.
      - I didn't understand your message.
      - I don't follow.
      - I don't know what you mean.
      - {text: "Didn't get that.", register: casual}
      - I'm having trouble understanding.
      - I didn't quite understand.
      - I couldn't understand.
      - I couldn't understand you.
      - I don't understand you.
      - I didn't get you.
      - I'm not sure I understood.
      - I'm not sure I understood you.
      - I'm not sure what you meant.
      - I don't think I understand.
      - I didn't understand what you meant.
      - I'm having trouble understanding you.
  question_not_understood:
    about: Says that the bot did not understand the user's question.
    neutral:
      - I didn't understand your question.
      - I'm not sure what you're asking.
      - I didn't quite follow your question.
      - I'm having trouble understanding your question.
      - I couldn't work out what you were asking.
    also:
      - I don't understand your question.
      - I didn't understand the question.
      - I don't understand the question.
      - I couldn't understand your question.
      - I didn't get your question.
      - I'm not sure I understand your question.
      - I didn't quite understand your question.
  request_not_understood:
    about: Says that the bot did not understand the user's request.
    neutral:
      - I didn't understand your request.
      - I'm not sure what you're asking for.
      - I didn't quite follow your request.
      - I'm having trouble understanding your request.
      - I couldn't work out what you were asking for.
    also:
      - I don't understand your request.
      - I couldn't understand your request.
      - I didn't understand that request.
      - I'm not sure I understand your request.
      - {text: "I was unable to understand your request.", register: formal}
  still_not_understood:
    about: Says that the bot does not understand, after an earlier failure.
    neutral:
      - I still don't understand.
      - I'm still not sure what you mean.
      - I'm still having trouble understanding.
      - I'm still not sure I follow.
      - I still can't work out what you mean.
    also:
      - I still didn't understand.
      - I still don't understand that.
      - I still didn't get that.
      - I still didn't catch that.
      - I'm still not sure I understand.
      - {text: "I still don't get it.", register: casual}
  own_misunderstanding_possible:
    about: Allows that the bot may have misunderstood.
    neutral:
      - I may have misunderstood.
      - Maybe I didn't understand you correctly.
      - It's possible that I misunderstood you.
      - I might not have understood what you meant.
      - Perhaps I misinterpreted what you said.
    also:
      - I might have misunderstood.
      - I may have misunderstood you.
      - Maybe I misunderstood.
      - Perhaps I misunderstood.
  ask_to_rephrase:
    about: Asks the user to say the same thing in other words.
    neutral:
      - Could you rephrase?
      - Can you put that another way?
      - Could you word that differently?
      - Could you please rephrase that?
      - Please try saying that a different way.
    formal:
      - Would you kindly rephrase that?
      - May I ask you to express that differently?
      - Would you be so kind as to reword that?
    also:
      - Can you rephrase?
      - Could you rephrase that?
      - Can you please rephrase that?
      - Please rephrase.
      - Can you rephrase that?
      - Could you please rephrase?
      - Could you please rephrase that?
      - Can you please rephrase?
      - Could you rephrase that, please?
      - Could you rephrase it?
      - Please rephrase that.
      - Please try rephrasing.
      - Can you try rephrasing?
      - Could you try rephrasing that?
      - Can you say that another way?
      - Could you say that differently?
      - {text: "Mind rephrasing?", register: casual}
      - Can you rephrase it?
      - Can you please rephrase it?
      - Can you rephrase that, please?
      - Try rephrasing.
      - Could you try rephrasing?
      - Can you try rephrasing that?
      - Could you say that another way?
      - Can you say that differently?
      - Can you say that in a different way?
      - Could you reword that?
      - Could you put that another way?
  ask_to_rephrase_question:
    about: Asks the user to put their question in other words.
    neutral:
      - Could you rephrase your question?
      - Can you put your question another way?
      - Please try asking in different words.
      - Could you please word your question differently?
      - Could you ask that in a different way?
    formal:
      - Would you kindly rephrase your question?
      - May I ask you to express your question differently?
      - Would you be so kind as to put your question in other words?
    also:
      - Can you rephrase your question?
      - Please rephrase your question.
      - Could you please rephrase your question?
      - Can you please rephrase your question?
      - Could you rephrase the question?
      - Can you rephrase the question?
      - Try rephrasing your question.
      - Please try rephrasing your question.
      - Can you try asking it a different way?
  ask_to_rephrase_request:
    about: Asks the user to put their request in other words.
    neutral:
      - Could you rephrase your request?
      - Can you put your request another way?
      - Please try rewording your request.
      - Could you please word your request differently?
      - Try describing what you need in a different way.
    also:
      - Can you rephrase your request?
      - Please rephrase your request.
      - Could you please rephrase your request?
      - Can you please rephrase your request?
      - Please try rephrasing your request.
  ask_to_repeat:
    about: Asks the user to say the same thing again.
    neutral:
      - Could you repeat that?
      - Can you say that again?
      - Please say that one more time.
      - Could you please repeat what you said?
      - Could you tell me that again?
    formal:
      - Would you kindly repeat that?
      - May I ask you to say that once more?
      - Would you be so kind as to repeat what you said?
    also:
      - Can you repeat that?
      - Could you please repeat that?
      - Can you please repeat that?
      - Could you repeat that, please?
      - Can you repeat?
      - Could you repeat?
      - Could you please repeat?
      - Please repeat.
      - Please repeat that.
      - Could you say that again?
      - Please say that again.
      - Can you say that one more time?
      - Can you please repeat?
      - Can you repeat that, please?
      - Could you please say that again?
  ask_to_repeat_question:
    about: Asks the user to put the same question again.
    neutral:
      - Could you repeat your question?
      - Can you ask me that again?
      - Please ask your question one more time.
      - Could you please repeat the question?
      - What was your question again?
    also:
      - Can you repeat your question?
      - Please repeat your question.
      - Could you repeat the question?
      - Can you repeat the question?
      - Could you please repeat your question?
  ask_to_be_specific:
    about: Asks the user to be more specific.
    neutral:
      - Could you be more specific?
      - Can you tell me more precisely what you mean?
      - Please try to be a little more specific.
      - Could you please be a bit more specific?
      - Could you put that in more specific terms?
    also:
      - Can you be more specific?
      - Please be more specific.
      - Could you please be more specific?
      - Can you please be more specific?
      - Could you be a bit more specific?
      - Can you be a little more specific?
      - Could you be more precise?
  ask_for_more_detail:
    about: Asks the user to add detail to what they said.
    neutral:
      - Could you give me more details?
      - Can you tell me a bit more?
      - Please go into a little more detail.
      - Could you say a little more?
      - Could you expand on that?
    formal:
      - Would you kindly provide further details?
      - May I ask you to elaborate?
      - I would be grateful if you could go into more detail.
    also:
      - Can you give me more details?
      - Could you provide more details?
      - Can you provide more details?
      - Please provide more details.
      - Could you please provide more details?
      - Can you tell me more?
      - Could you tell me more?
      - Please tell me more.
      - Can you elaborate?
      - Could you elaborate?
      - Could you please elaborate?
      - Can you give me more detail?
      - Can you please provide more details?
      - Can you please elaborate?
      - Please elaborate.
  ask_to_clarify:
    about: Asks the user to explain what they meant.
    neutral:
      - Could you clarify?
      - Can you explain what you mean?
      - What do you mean by that?
      - Please help me understand what you mean.
      - Could you please clarify what you meant?
    also:
      - Can you clarify?
      - Could you please clarify?
      - Can you please clarify?
      - Please clarify.
      - Could you clarify that?
      - Could you clarify what you mean?
      - What do you mean?
  ask_for_simpler_words:
    about: Asks the user to say the same thing more simply.
    neutral:
      - Could you put that more simply?
      - Please try using simpler words.
      - Can you say that in a simpler way?
      - Could you please use simpler wording?
      - Try rephrasing that in simpler terms.
    also:
      - Can you put that more simply?
      - Please use simpler words.
      - Try using simpler words.
      - Could you say that more simply?
  ask_for_shorter_message:
    about: Asks the user to say the same thing more briefly.
    neutral:
      - Could you say that in fewer words?
      - Please try a shorter message.
      - Can you put that more briefly?
      - Could you please shorten your message?
      - Try sending me a shorter version of that.
    also:
      - Can you say that in fewer words?
      - Please try using fewer words.
      - Try using fewer words.
      - Please shorten your message.
  unsure_how_to_respond:
    about: Says that the bot is unsure how to respond to the last message.
    neutral:
      - I'm not sure how to respond to that.
      - I don't quite know what to say to that.
      - I'm unsure how to reply to that.
      - I don't really know how to respond to that.
      - That's one I'm not sure how to respond to.
    also:
      - I'm not sure how to respond.
      - I don't know how to respond to that.
      - I'm not sure how to reply to that.
      - I'm not sure what to say to that.
      - I'm not sure how to answer that.
  unsure_how_to_help:
    about: Says that the bot is unsure how to help with the matter.
    neutral:
      - I'm not sure how to help with that.
      - I don't quite know how I can help there.
      - I'm unsure what I can do to help with that.
      - It isn't clear to me how to help with that.
      - That's something I'm not sure how to help with.
    also:
      - I'm not sure how to help you with that.
      - I'm not sure how I can help with that.
      - I don't know how to help with that.
  answer_not_known:
    about: Says that the bot does not know the answer.
    neutral:
      - I don't know the answer to that.
      - I don't have an answer for you on that.
      - That's a question I don't have the answer to.
      - I don't have the answer to that one.
      - {text: "That's one I don't know.", recognise: false}
    also:
      - I don't know the answer.
      - I don't know the answer to that question.
      - I don't know the answer to your question.
      - I don't have an answer for that.
      - I don't have an answer to that.
      - I don't have the answer to that question.
  answer_not_known_yet:
    about: Says that the bot does not know the answer yet.
    neutral:
      - I don't know the answer to that yet.
      - I don't yet have an answer for you on that.
      - That's a question I don't know the answer to yet.
      - I don't have the answer to that one yet.
      - That's one I don't have an answer to yet.
    also:
      - I don't know the answer yet.
      - I don't have an answer for that yet.
      - I don't have an answer to that yet.
  cannot_answer:
    about: Says that the bot cannot answer, without giving a reason.
    neutral:
      - I can't answer that.
      - That's not a question I can answer.
      - I'm not able to give you an answer to that.
      - That's one I'm unable to answer.
      - I'm unable to answer that question.
    also:
      - I can't answer that question.
      - I can't answer this question.
      - I can't answer your question.
      - I'm unable to answer that.
      - I'm not able to answer that question.
  cannot_help_with_that:
    about: Says that the bot cannot help with the matter.
    neutral:
      - I can't help with that.
      - That's not something I can help with.
      - I'm not able to assist you with that.
      - That's something I'm unable to help with.
      - I'm unable to help with that.
    formal:
      - I am unable to assist with that matter.
      - That is not a matter I am able to assist with.
      - I am not in a position to offer assistance with that.
    also:
      - I can't help you with that.
      - I can't help with this.
      - I can't help you with this.
      - I can't assist with that.
      - I can't assist you with that.
      - I'm not able to help with that.
      - I'm unable to help you with that.
      - That's not something I can help you with.
      - I'm not able to help you with that.
      - I'm unable to assist with that.
      - I'm not able to assist with that.
  cannot_help_with_that_yet:
    about: Says that the bot cannot help with the matter yet.
    neutral:
      - I can't help with that yet.
      - That's not something I can help with yet.
      - I'm not yet able to assist you with that.
      - That's something I can't help with just yet.
      - I'm not able to help with that yet.
    also:
      - I can't help you with that yet.
      - I can't help with this yet.
      - I can't assist with that yet.
  cannot_help_with_that_now:
    about: Says that the bot cannot help with the matter at present.
    neutral:
      - I can't help with that right now.
      - That's not something I can help with at the moment.
      - I'm currently unable to assist you with that.
      - I'm not able to help with that at the moment.
      - I'm unable to help with that at this time.
    also:
      - I can't help you with that right now.
      - I can't help with that at the moment.
      - I can't help you with that at the moment.
      - I'm unable to help with that right now.
  cannot_do_that:
    about: Says that the bot cannot do what was asked.
    neutral:
      - I can't do that.
      - That's not something I can do.
      - I'm not able to do what you're asking.
      - It isn't possible for me to do that.
      - I'm unable to do that.
    also:
      - I can't do this.
      - I'm not able to do that.
      - I can't do that for you.
  cannot_do_that_yet:
    about: Says that the bot cannot do what was asked yet.
    neutral:
      - I can't do that yet.
      - That's not something I can do yet.
      - I'm not yet able to do what you're asking.
      - I'm not able to do that yet.
      - That's something I can't do just yet.
    also:
      - I can't do this yet.
      - I'm unable to do that yet.
      - I can't do that just yet.
      - I don't know how to do that yet.
  request_out_of_scope:
    about: Says that the matter lies outside what the bot is for.
    neutral:
      - That's outside my scope.
      - That isn't something I'm set up to handle.
      - That's beyond what I can help with.
      - I'm not designed to handle that.
      - That falls outside what I can help with.
    formal:
      - That matter falls outside my scope.
      - I am not equipped to address that matter.
      - That is beyond the scope of the assistance I can provide.
    also:
      - That's out of my scope.
      - That's beyond my scope.
      - This is outside my scope.
      - This is out of my scope.
      - That's outside of my scope.
      - That's outside the scope of what I can help with.
  no_information_on_that:
    about: Says that the bot has no information on the subject.
    neutral:
      - I don't have any information on that.
      - I have no information about that.
      - That's not something I have information about.
      - I don't have any information available on that.
      - That's something I have no information on.
    also:
      - I don't have information on that.
      - I don't have information about that.
      - I don't have any information about that.
      - I have no information on that.
      - I don't have information on that topic.
  ask_to_try_again:
    about: Asks the user to make another attempt, with no time given.
    neutral:
      - Please try again.
      - Give it another try, please.
      - Could you try again?
      - Could you please give it another try?
      - Please give that another try.
      - Can you try that again?
    formal:
      - Kindly try again.
      - May I ask you to try again?
      - Would you be so kind as to try once more?
    casual:
      - Give it another shot.
      - Give it another go.
      - Mind trying that again?
    also:
      - Try again.
      - Try again, please.
      - Can you try again?
      - Could you please try again?
      - Can you please try again?
      - Please retry.
      - Please try that again.
      - Please try one more time.
      - Give it another try.
      - Can you try that again?
      - Could you try that again?
      - Please try it again.
      - Please give it another try.
      - Could you try once more?
  ask_to_try_again_later:
    about: Asks the user to make another attempt later.
    neutral:
      - Please try again later.
      - Give it another try later, please.
      - Could you try again at a later time?
      - Could you please give it another try later on?
      - Please wait a while and try again.
      - Can you try again later on?
    formal:
      - Kindly try again at a later time.
      - May I ask you to try again later?
      - Would you be so kind as to try again later?
    also:
      - Try again later.
      - Try again later, please.
      - Please try later.
      - Can you try again later?
      - Could you try again later?
      - Could you please try again later?
      - Please retry later.
      - Please try again at a later time.
      - Please try again after some time.
      - Please try again after sometime.
      - Please try after some time.
      - Can you please try again later?
  ask_to_try_again_shortly:
    about: Asks the user to make another attempt after a very short wait.
    neutral:
      - Please try again in a moment.
      - Wait a moment and then give it another try.
      - Could you try again in a moment?
      - Give it a moment, then try again.
      - Please give it another try in a moment.
    also:
      - Try again in a moment.
      - Please try again shortly.
      - Please try again in a few moments.
      - Please wait a moment and try again.
  ask_to_try_again_in_minutes:
    about: Asks the user to make another attempt in a few minutes.
    neutral:
      - Please try again in a few minutes.
      - Wait a few minutes and then give it another try.
      - Could you try again in a few minutes?
      - Give it a few minutes, then try again.
      - Please give it another try in a few minutes.
    also:
      - Try again in a few minutes.
      - Please wait a few minutes and try again.
      - Please try again after a few minutes.
