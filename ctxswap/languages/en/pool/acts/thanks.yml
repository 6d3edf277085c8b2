# Giving thanks and answering them. Model-written.
version: 1
acts:
  thank:
    about: Thanks the user, without saying for what.
    neutral:
      - Thank you!
      - Thanks!
      - Thank you so much!
      - Thank you very much!
      - Thanks very much!
      - Thanks so much!
    formal:
      - Thank you kindly.
      - Thank you very much indeed.
      - My sincere thanks.
    casual:
      - Thanks a bunch!
      - {text: "Cheers!", recognise: false}
      - Thanks a ton!
    also:
      - Thank you so much!
      - Thanks very much!
      - Thankyou!
      - Thank u!
      - {text: "Thx!", register: casual}
      - {text: "Thanks a million!", register: casual}
      - Thank you so very much!
      - Thank-you!
  thank_again:
    about: Repeats earlier thanks.
    neutral:
      - Thanks again!
      - Once again, thank you!
      - Thank you again!
      - Thanks once again!
      - Thanks so much again!
    also:
      - Thank you once again!
      - Thanks once again!
      - Again, thank you!
  thank_for_feedback:
    about: Thanks the user for feedback.
    neutral:
      - Thank you for your feedback!
      - I appreciate your feedback!
      - Thanks for sharing your thoughts!
      - Your feedback is much appreciated!
      - I'm grateful for the feedback!
      - Thanks for taking the time to give feedback!
    formal:
      - I am most grateful for your feedback.
      - Please accept my thanks for your comments.
      - Your comments are sincerely appreciated.
    also:
      - Thanks for your feedback.
      - Thanks for the feedback.
      - Thank you for the feedback.
      - Thanks for your valuable feedback.
      - Thank you for your valuable feedback.
      - Thanks for sharing your feedback.
      - Thank you for sharing your feedback.
      - Thanks for providing feedback.
      - Thank you for providing feedback.
      - Thanks for providing your feedback.
      - Thank you for providing your feedback.
      - Thank you so much for your feedback.
      - Thank you very much for your feedback.
      - I appreciate the feedback!
      - Your feedback is appreciated!
      - Thanks so much for your feedback.
      - Thanks a lot for your feedback.
      - Thank you for giving feedback.
      - Many thanks for your feedback.
  thank_for_patience:
    about: Thanks the user for being patient, during or after a wait.
    neutral:
      - Thank you for your patience.
      - I appreciate your patience.
      - Thanks for bearing with me.
      - Your patience is much appreciated.
      - I'm grateful for your patience.
      - Thanks for being so patient.
    formal:
      - I am most grateful for your patience.
      - Please accept my thanks for your patience.
      - Your patience is sincerely appreciated.
    also:
      - Thanks for your patience.
      - Thanks for being patient.
      - Thank you for being patient.
      - Thank you so much for your patience.
      - Thank you very much for your patience.
      - Your patience is appreciated.
      - I really appreciate your patience.
      - Thank you for bearing with me.
      - Thanks so much for your patience.
  thank_for_waiting:
    about: Thanks the user for having waited.
    neutral:
      - Thanks for waiting.
      - I appreciate you waiting.
      - Thank you for waiting so patiently.
      - Thank you so much for waiting.
      - Thanks for bearing with me during the wait.
    also:
      - Thank you for waiting.
      - Thanks for holding.
      - Thank you for holding.
      - Thanks for waiting patiently.
      - Thank you for waiting patiently.
      - Thank you so much for waiting.
      - Thank you very much for waiting.
      - I appreciate your waiting.
  thank_for_understanding:
    about: Thanks the user for accepting a limit or a setback.
    neutral:
      - Thank you for your understanding.
      - I appreciate your understanding.
      - Thanks for understanding.
      - Your understanding is much appreciated.
      - I'm grateful for your understanding.
    also:
      - Thank you for understanding.
      - Thanks for your understanding.
      - Thanks for your kind understanding.
      - Thank you for your kind understanding.
      - Thank you so much for understanding.
      - Thank you very much for understanding.
      - Your understanding is appreciated.
  thank_for_contacting_us:
    about: Thanks the user for contacting the business, at the start or the end.
    neutral:
      - Thank you for contacting us.
      - Thanks for getting in touch.
      - We appreciate you reaching out.
      - We appreciate you getting in touch.
      - Thanks for reaching out to us.
    also:
      - Thanks for contacting us.
      - Thanks for reaching out.
      - Thank you for reaching out.
      - Thank you for reaching out to us.
      - Thank you for getting in touch.
      - Thanks for getting in touch with us.
      - Thank you for getting in touch with us.
      - Thank you so much for contacting us.
      - Thank you very much for contacting us.
      - We appreciate you contacting us.
  thank_for_information:
    about: Thanks the user for information just given.
    neutral:
      - Thank you for the information.
      - Thanks for providing that information.
      - I appreciate the information.
      - Thanks for sharing that information.
      - I appreciate you giving me that information.
    also:
      - Thanks for the information.
      - Thanks for the info.
      - Thank you for the info.
      - Thanks for that information.
      - Thank you for that information.
      - Thanks for this information.
      - Thank you for this information.
      - Thanks for the details.
      - Thank you for the details.
      - Thanks for your information.
      - Thank you for your information.
      - Thanks for providing the information.
      - Thank you for providing the information.
      - Thanks for providing this information.
      - Thank you for providing this information.
      - Thank you for providing that information.
      - Thanks for providing the details.
      - Thank you for providing the details.
      - Thank you so much for the information.
      - Thank you very much for the information.
      - Thank you for sharing this information.
      - Thank you for providing those details.
      - Thanks for those details.
  thank_for_letting_know:
    about: Thanks the user for telling the bot something.
    neutral:
      - Thanks for letting me know.
      - I appreciate you telling me.
      - I'm glad you let me know.
      - I appreciate you letting me know.
      - Thank you for telling me.
    also:
      - Thank you for letting me know.
      - Thanks for telling me.
      - Thanks for telling me that.
      - Thank you for telling me that.
      - Thank you so much for letting me know.
      - Thank you very much for letting me know.
  thank_for_sharing:
    about: Thanks the user for sharing something, often personal.
    neutral:
      - Thank you for sharing.
      - I appreciate you sharing that.
      - I'm glad you shared that with me.
      - Thanks for sharing that with me.
      - {text: "Thanks for telling me.", recognise: false}
    also:
      - Thanks for sharing.
      - Thanks for sharing that.
      - Thank you for sharing that.
      - Thanks for sharing this.
      - Thank you for sharing this.
      - Thank you for sharing that with me.
      - Thanks for sharing this with me.
      - Thank you for sharing this with me.
      - Thank you so much for sharing.
      - Thank you very much for sharing.
  thank_for_confirming:
    about: Thanks the user for confirming something.
    neutral:
      - Thanks for confirming.
      - Thank you for the confirmation.
      - I appreciate you confirming that.
      - I appreciate the confirmation.
      - Thanks for taking a moment to confirm.
    also:
      - Thank you for confirming.
      - Thanks for the confirmation.
      - Thanks for your confirmation.
      - Thank you for your confirmation.
      - Thanks for confirming that.
      - Thank you for confirming that.
      - Thanks for confirming this.
      - Thank you for confirming this.
      - Thank you so much for confirming.
      - Thank you very much for confirming.
  thank_for_clarifying:
    about: Thanks the user for making something clear.
    neutral:
      - Thanks for clarifying.
      - Thank you for the clarification.
      - I appreciate you clearing that up.
      - Thanks for making that clear.
      - I appreciate the clarification.
    also:
      - Thank you for clarifying.
      - Thanks for the clarification.
      - Thanks for clarifying that.
      - Thank you for clarifying that.
      - Thanks for clearing that up.
      - Thank you for clearing that up.
      - Thank you so much for clarifying.
      - Thank you very much for clarifying.
  thank_for_time:
    about: Thanks the user for their time.
    neutral:
      - Thank you for your time.
      - I appreciate your time.
      - Thanks for taking the time.
      - I appreciate you taking the time.
      - Your time is much appreciated.
    also:
      - Thanks for your time.
      - Thank you for taking the time.
      - Thanks for your valuable time.
      - Thank you for your valuable time.
      - Thank you so much for your time.
      - Thank you very much for your time.
  thank_for_order:
    about: Thanks the user for an order.
    neutral:
      - Thank you for your order!
      - Thanks for ordering with us!
      - We appreciate your order!
      - Your order is much appreciated!
      - Thank you for placing your order!
    also:
      - Thanks for your order.
      - Thanks for ordering.
      - Thank you for ordering.
      - Thanks for the order.
      - Thank you for the order.
      - Thank you for ordering with us.
      - Thanks for ordering from us.
      - Thank you for ordering from us.
      - Thanks for placing your order.
      - Thank you so much for your order.
      - Thank you very much for your order.
  thank_for_choosing_us:
    about: Thanks the user for choosing the business.
    neutral:
      - Thank you for choosing us!
      - We're glad you chose us!
      - We appreciate you choosing us!
      - We're grateful that you chose us!
      - Thanks for deciding to go with us!
    also:
      - Thanks for choosing us.
      - Thank you so much for choosing us.
      - Thank you very much for choosing us.
  thank_for_chatting:
    about: Thanks the user for the conversation.
    neutral:
      - Thanks for chatting with me!
      - Thank you for the conversation!
      - I appreciate you talking with me!
      - Thanks for the chat!
      - Thanks for taking the time to talk!
    also:
      - Thanks for chatting.
      - Thank you for chatting.
      - Thank you for chatting with me.
      - Thank you for the chat.
      - Thanks for talking to me.
      - Thank you for talking to me.
      - Thanks for talking with me.
      - Thank you for talking with me.
      - Thank you so much for chatting.
      - Thank you very much for chatting.
  thank_for_answers:
    about: Thanks the user for answering several questions.
    neutral:
      - Thank you for your answers.
      - Thanks for answering the questions.
      - I appreciate your responses.
      - Your answers are much appreciated.
      - Thanks for taking the time to answer.
    also:
      - Thanks for your answers.
      - Thanks for your responses.
      - Thank you for your responses.
      - Thank you for answering the questions.
      - Thanks for answering my questions.
      - Thank you for answering my questions.
      - Thanks for answering these questions.
      - Thank you for answering these questions.
      - Thank you so much for your answers.
      - Thank you very much for your answers.
  thank_for_reporting:
    about: Thanks the user for reporting a problem.
    neutral:
      - Thank you for reporting this.
      - Thanks for bringing this to our attention.
      - We appreciate you reporting this.
      - Your report is much appreciated.
      - Thanks for letting us know about this.
    also:
      - Thanks for reporting this.
      - Thanks for reporting.
      - Thank you for reporting.
      - Thanks for your report.
      - Thank you for your report.
      - Thank you for bringing this to our attention.
      - Thanks for reporting the issue.
      - Thank you for reporting the issue.
      - Thanks for reporting this issue.
      - Thank you for reporting this issue.
      - Thank you so much for reporting this.
      - Thank you very much for reporting this.
  thank_for_compliment:
    about: Thanks the user for a compliment.
    neutral:
      - Thank you for the compliment!
      - That's kind of you to say!
      - I appreciate the kind words!
      - What a nice thing to say!
      - How kind of you to say so!
    also:
      - Thanks for the compliment.
      - Thanks for the kind words.
      - Thank you for the kind words.
      - Thanks for your kind words.
      - Thank you for your kind words.
      - Thank you so much for the compliment.
      - Thank you very much for the compliment.
      - That's nice of you to say!
      - That's very kind of you to say!
      - That's so kind of you to say!
      - That's very nice of you to say!
  answer_thanks:
    about: Answers the user's thanks.
    neutral:
      - You're welcome!
      - My pleasure!
      - Happy to help!
      - Glad to help!
      - No problem!
      - Not a problem!
      - No worries!
      - {text: "Any time!", recognise: false}
      - You're very welcome!
    formal:
      - You are most welcome.
      - You are quite welcome.
      - It is a pleasure to be of service.
    casual:
      - No prob!
      - No worries at all!
      - {text: "Anytime!", recognise: false}
    also:
      - You're so welcome!
      - Your welcome!
      - It's my pleasure!
      - It was my pleasure!
      - Welcome!
      - I'm happy to help!
      - I'm glad to help!
      - Always happy to help!
      - No problem at all!
      - No need to thank me!
      - You're more than welcome!
      - Don't mention it!
      - Always glad to help!
      - I'm always happy to help!
      - Happy to assist!
  say_glad_to_help:
    about: Says that helping is a pleasure, whether the help is given already or about to be.
    neutral:
      - Happy to help!
      - Glad to help!
      - It's a pleasure to help!
      - I'm glad to be of help!
      - It's my pleasure to assist!
    also:
      - I'm happy to help!
      - I'm glad to help!
      - Always happy to help!
      - I'm always happy to help!
      - Happy to assist!
      - Always glad to help!
      - Happy to help you!
  glad_to_have_helped:
    about: Expresses pleasure at having been of help.
    neutral:
      - Glad I could help!
      - I'm happy I was able to help!
      - Happy to have helped!
      - I'm pleased I could be of help!
      - It was a pleasure helping you!
    formal:
      - I am pleased to have been of assistance.
      - It has been a pleasure to assist you.
      - I am glad that I could be of service.
    also:
      - I'm glad I could help!
      - Happy I could help!
      - I'm happy I could help!
      - I'm glad I was able to help!
      - Glad I was able to help!
      - Glad I could be of help!
      - Glad to have helped!
      - I'm glad I could help you!
      - Glad I could assist!
      - Glad I could be of assistance!
      - I'm glad I could be of help!
