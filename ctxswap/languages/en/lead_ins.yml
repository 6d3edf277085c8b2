# Model-written. By purpose, attempt and register; the first that fits the turn and is fresh goes out.
# None blames, scolds, promises, claims to understand or guesses at feelings. From the fourth attempt on, none apologises.

# A fallback. These take the place of its own "I didn't understand", or stand before a text that has none.
not_understood:
  2:
    neutral: ["Sorry, I'm still not following.", "I'm still not sure what you mean."]
    formal: ["I am sorry, I still do not understand.", "I am still not sure what you mean."]
    casual: ["Sorry, I'm still not getting it.", "I'm still not sure what you mean."]
  3:
    neutral: ["I'm afraid I'm still having trouble understanding.", "I still can't quite make that out."]
    formal: ["I am afraid I am still having difficulty understanding.", "I am still unable to make that out."]
    casual: ["I'm still a bit lost, I'm afraid.", "I still can't quite make that out."]
  4+:
    neutral: ["I didn't manage to understand that one either.", "I'm still not quite there."]
    formal: ["I was unable to understand that message either.", "I have still not managed to understand."]
# In place of "I can't help with that."
no_answer:
  2:
    neutral: ["Sorry, I don't have an answer for that either.", "I don't have an answer for that either."]
    formal: ["I am sorry, I do not have an answer to that either.", "I do not have an answer to that either."]
  3:
    neutral: ["I'm afraid I'm still not sure what you need.", "I'm still not sure what you need."]
    formal: ["I am afraid I am still not sure what you need.", "I am still not sure what you need."]
    casual: ["I'm still drawing a blank, I'm afraid.", "I'm still drawing a blank."]
  4+:
    neutral: ["I haven't found an answer to that one either.", "That one is beyond me too."]
    formal: ["I have not found an answer to that either.", "I am still unable to help with that."]
# In place of "Could you rephrase?", and after a fallback that says nothing else.
rephrase:
  2:
    neutral: ["Could you try putting it a different way?"]
    formal: ["Could you please try putting it a different way?"]
    casual: ["Could you try saying it another way?"]
  3:
    neutral: ["Could you try just a few key words?"]
    formal: ["Could you please try just a few key words?"]
    casual: ["Maybe try just a few key words?"]
  4+: ["A short, simple message works best for me.", "Could you try it in other words?"]
# Before a fallback whose own admission has to stay, and could not take the word "still".
patience:
  2: ["Let's give this another try.", "Thanks for trying again."]
  3: ["Thanks for bearing with me.", "Let's have another go."]
  4+: ["Thank you for your patience.", "Let's keep trying."]
still: {1+: still}

# A question, when nothing in the turn has told of the trouble yet.
refused:
  2:
    neutral: ["Sorry, I didn't quite get that.", "Sorry, I didn't quite follow.", "I didn't quite get that."]
    formal: ["I am sorry, I did not quite understand that.", "I did not quite understand that."]
    casual: ["Sorry, I didn't quite catch that.", "Sorry, I missed that.", "I didn't quite catch that."]
  3:
    neutral: ["I'm sorry to keep asking, but I still didn't get that.", "I'm still not quite getting it."]
    formal: ["I am sorry to keep asking, but I have still not understood.", "I have still not quite understood."]
  4+:
    neutral: ["I couldn't use that one either.", "That one didn't work for me either."]
    formal: ["I was unable to use that answer either.", "I am still unable to process that answer."]
# The same question, after a validator's message or a fallback.
ask_anew:
  2:
    neutral: ["Let's try that again.", "Here's my question once more."]
    formal: ["Let us try that again.", "Here is the question once more."]
  3:
    neutral: ["Let's give it another try.", "Thanks for bearing with me."]
    formal: ["Let us make another attempt.", "Thank you for bearing with me."]
    casual: ["Let's give it another go.", "Thanks for sticking with me."]
  4+: ["Thank you for your patience.", "Let's have another try."]
# In place of "What is your name?" and "Please enter your name."
detail:
  2:
    neutral: ["Could you tell me <detail> again?"]
    formal: ["Could you please tell me <detail> again?"]
  3:
    neutral: ["Could you try sending just <detail> on its own?"]
    formal: ["Could you please send just <detail> on its own?"]
  4+: ["Could you try <detail> once more?", "Could I ask for <detail> again?"]
detail_to_enter:
  2:
    neutral: ["Could you enter <detail> again?"]
    formal: ["Could you please enter <detail> again?"]
  3:
    neutral: ["Could you try entering just <detail> on its own?"]
    formal: ["Could you please enter just <detail> on its own?"]
  4+: ["Could you try <detail> once more?", "Could I ask you to enter <detail> again?"]
# What would work, after the question.
named_buttons:
  2: ["You can choose <choices>."]
  3+: ["It works best if you just pick <choices>."]
buttons:
  2: ["You can choose from the options shown."]
  3+: ["The easiest way is to pick one of those options."]
choices:
  2: ["You can choose <choices>."]
  3+: ["Just reply with <choices>."]
wants_yes_or_no:
  2: ["A simple yes or no is fine."]
  3+: ["Just reply with “yes” or “no”."]
wants_if_any:
  2: ["If not, just say no."]
  3+: ["A few words are plenty, or simply “no”."]
wants_description: {3+: "A sentence or two in your own words is plenty."}
wants_email:
  2: ["It should look something like name@example.com."]
  3+: ["Just the address on its own is enough."]
wants_number: {3+: "Just the number is enough."}
wants_amount: {3+: "Just the amount is enough."}
wants_name: {3+: "Just the name is enough."}
wants_thing: {3+: "Just the <detail> is enough."}
other_words: {3: "A short, simple answer works best for me."}
quoted: {1+: “<choices>”}
last_choice: {1+: or}

resumed:
  1+:
    neutral: ["Now, back to where we were.", "Let's pick up where we left off.", "Now let's carry on."]
    formal: ["Let us return to where we were.", "Let us continue where we left off."]
    casual: ["Now, back to where we were.", "Let's get back to it.", "Let's pick up where we left off."]

# An answer. Those after it take its place for a long answer, and for the answers that their cues tell.
said_again:
  2:
    neutral: ["Of course, I can repeat that.", "I can repeat that for you."]
    formal: ["Certainly, I can repeat that.", "I can repeat that for you."]
    casual: ["Sure, I can repeat that.", "I can repeat that for you."]
  3+:
    neutral: ["Here's the same information once more, in case it helps.", "Let's go through it once more."]
    formal: ["It is no trouble to go over that again.", "Here is the same information once more, in case it helps."]
at_length:
  2:
    neutral: ["Of course, here's that information again.", "Here's that information again for you."]
    formal: ["Certainly, here is that information again.", "Here is that information again for you."]
  3+: ["Here's the same information once more, in case it helps.", "Let's go through it once more."]
recaps:
  2: ["Here's where things stand.", "Here's a recap."]
  3+: ["Here's a recap once more.", "This is still where things stand."]
declines:
  2: ["I'm afraid that's still the case.", "That's still the case."]
  3+: ["Nothing has changed there.", "The answer is still the same."]
gives_link:
  2: ["Of course, here's the link again.", "Here's the link again for you."]
  3+: ["No problem, here's that link once more.", "Here's the same link once more, in case it helps."]
gives_steps:
  2: ["Of course, here are the steps again.", "Here are the steps again for you."]
  3+: ["Let's go through the steps once more.", "Here are the same steps once more, in case they help."]
gives_list:
  2: ["Of course, here's the list again.", "Here's the list again for you."]
  3+: ["Let's go through the list once more.", "Here's the same list once more, in case it helps."]

# After a short answer and a long one, either of which may have missed the question.
if_misread:
  2:
    neutral: ["If you meant something else, just let me know."]
    formal: ["If you meant something else, please let me know."]
if_incomplete:
  2:
    neutral: ["If that doesn't cover it, let me know what you're looking for."]
    formal: ["If that does not cover it, please let me know what you are looking for."]

# In place of "Great!", for an annoyed user.
plain:
  1+: ["Okay.", "All right."]
