# Asking whether the bot helped, and for ratings and feedback. Model-written.
version: 1
acts:
  ask_if_that_helped:
    about: Asks whether the last reply helped. Yes means that it did.
    neutral:
      - Did that help?
      - Was that helpful?
      - Did you find that useful?
      - Did you find that helpful?
      - Has that helped?
      - Was that useful to you?
    formal:
      - Was that of assistance?
      - Did that prove helpful?
      - May I ask whether that was helpful?
    also:
      - Did that help you?
      - Did this help?
      - Did this help you?
      - Does that help?
      - Does this help?
      - Was this helpful?
      - Was it helpful?
      - Was that useful?
      - Was this useful?
      - Did you find this helpful?
      - Is this helpful?
  ask_if_information_helped:
    about: Asks whether the information given was helpful. Yes means that it was.
    neutral:
      - Was this information helpful?
      - Did you find that information useful?
      - Did the information help you?
      - Has this information been helpful?
      - Was that information useful to you?
    also:
      - Was that information helpful?
      - Was the information helpful?
      - Was this information useful?
      - Did you find this information helpful?
      - Did this information help?
  ask_if_question_answered:
    about: Asks whether the user's question was answered. Yes means that it was.
    neutral:
      - Did that answer your question?
      - Has your question been answered?
      - Did you get an answer to your question?
      - Was I able to answer your question?
      - Does that cover what you were asking?
      - Did that tell you what you wanted to know?
    also:
      - Does that answer your question?
      - Did this answer your question?
      - Does this answer your question?
      - Did I answer your question?
      - Have I answered your question?
      - Was your question answered?
  ask_if_problem_solved:
    about: Asks whether the last step solved the problem. Yes means that it did.
    neutral:
      - Did that solve the problem?
      - Has that fixed the issue?
      - Did that resolve the issue?
      - Did that take care of the issue for you?
      - Has that solved your problem?
    also:
      - Did that solve your problem?
      - Did this solve your problem?
      - Did this solve the problem?
      - Did that fix the problem?
      - Did that fix the issue?
      - Did that resolve your issue?
      - Did this resolve your issue?
      - Does that solve your problem?
  ask_if_found_what_sought:
    about: Asks whether the user found what they wanted. Yes means that they did.
    neutral:
      - Did you find what you were looking for?
      - Were you able to find what you needed?
      - Have you found what you wanted?
      - Did you manage to find what you were after?
      - Did you find what you needed?
    also:
      - Did you find what you're looking for?
      - Have you found what you were looking for?
      - Were you able to find what you were looking for?
  ask_if_that_is_clear:
    about: Asks whether the explanation was understandable. Yes means that it was.
    neutral:
      - Does that make sense?
      - Was that clear?
      - Did I explain that clearly?
      - Is that all clear?
      - Did that make sense to you?
    also:
      - Does this make sense?
      - Did that make sense?
      - Is that clear?
      - Is this clear?
      - {text: "Make sense?", register: casual}
  ask_to_rate_experience:
    about: Asks the user to rate their experience.
    neutral:
      - How would you rate your experience?
      - Please rate your experience.
      - What rating would you give your experience?
      - Could you give your experience a rating?
      - Let me know how you'd rate your experience.
    also:
      - How do you rate your experience?
      - Rate your experience.
      - Could you rate your experience?
      - Can you rate your experience?
  ask_to_rate_conversation:
    about: Asks the user to rate the conversation.
    neutral:
      - How would you rate this conversation?
      - Please rate this conversation.
      - What rating would you give our chat?
      - Could you give this conversation a rating?
      - Let me know how you'd rate our conversation.
    also:
      - How would you rate our conversation?
      - How would you rate this chat?
      - Please rate our conversation.
      - Please rate this chat.
      - Rate this conversation.
  ask_if_any_feedback:
    about: Asks whether the user has feedback. Yes means that they do.
    neutral:
      - Do you have any feedback?
      - Is there any feedback you'd like to share?
      - Would you like to give some feedback?
      - Do you have any feedback to share?
      - Would you like to leave some feedback?
    also:
      - Any feedback?
      - Do you have feedback?
      - Would you like to give feedback?
      - Would you like to leave feedback?
      - Would you like to provide feedback?
      - Do you want to give feedback?
  ask_if_any_suggestions:
    about: Asks whether the user has suggestions. Yes means that they do.
    neutral:
      - Do you have any suggestions?
      - Is there anything you'd suggest?
      - Would you like to make a suggestion?
      - Are there any suggestions you want to share?
      - Do you have any suggestions to share?
    also:
      - Any suggestions?
      - Do you have suggestions?
      - Do you have a suggestion?
      - {text: "Got any suggestions?", register: casual}
  ask_how_bot_can_improve:
    about: Asks openly how the bot could do better.
    neutral:
      - How can I improve?
      - What could I do better?
      - What can I do to improve?
      - Please tell me how I could do better.
      - What would you suggest I improve?
    also:
      - How could I improve?
      - What can I do better?
      - How can I do better?
      - What can I improve?
  feedback_helps_us_improve:
    about: Says that the user's feedback helps the organization improve.
    neutral:
      - Your feedback helps us improve.
      - We use your feedback to get better.
      - Your feedback helps us do a better job.
      - Hearing what you think helps us make improvements.
      - It helps us improve when you share your feedback.
    also:
      - Your feedback helps us to improve.
      - Your feedback helps us get better.
      - Your feedback will help us improve.
      - Your feedback will help us to improve.
  feedback_helps_me_improve:
    about: Says that the user's feedback helps the bot improve.
    neutral:
      - Your feedback helps me improve.
      - I use your feedback to get better.
      - Your feedback helps me do a better job.
      - Hearing what you think helps me get better.
      - It helps me improve when you share your feedback.
    also:
      - Your feedback helps me to improve.
      - Your feedback helps me get better.
      - Your feedback will help me improve.
  feedback_matters_to_us:
    about: Says that the user's feedback is important to the organization.
    neutral:
      - Your feedback is important to us.
      - We value your feedback.
      - What you think matters to us.
      - We care about your feedback.
      - Your feedback means a lot to us.
    also:
      - Your feedback is very important to us.
      - Your feedback is valuable to us.
      - Your feedback matters to us.
      - Your opinion matters to us.
  hope_that_helped:
    about: Expresses the hope that the reply was helpful.
    neutral:
      - I hope that helps.
      - Hopefully that's useful to you.
      - I hope you find that helpful.
      - I hope that was helpful.
      - Hope that's helpful.
    also:
      - Hope that helps.
      - Hope this helps.
      - I hope this helps.
      - I hope that helped.
      - I hope this was helpful.
      - Hope that helped.
      - Hope this was helpful.
      - Hope that was helpful.
      - I hope this helped.
