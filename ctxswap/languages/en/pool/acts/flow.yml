# Starting, confirming, waiting, choosing and finishing. Model-written.
version: 1
acts:
  propose_to_start:
    about: Announces that the bot and the user now begin.
    neutral:
      - Let's get started.
      - Let's begin.
      - {text: "Time to get started.", recognise: false}
      - Let's go ahead and begin.
      - Let's start.
      - {text: "Let's get going.", recognise: false}
    casual:
      - Let's dive in.
      - Let's get the ball rolling.
      - Let's jump right in.
    also:
      - Let's get started then.
      - Let's start now.
  propose_to_continue:
    about: Announces that the bot and the user go on with the task.
    neutral:
      - Let's continue.
      - Let's keep going.
      - Let's carry on.
      - Let's proceed.
      - Let's go on.
    also:
      - Let's go on.
      - Let's continue then.
  propose_to_start_over:
    about: Announces that the bot and the user begin again from the start.
    neutral:
      - Let's start over.
      - Let's go back to the beginning.
      - Let's start again from the beginning.
      - Let's begin again.
      - {text: "Let's start from the top.", recognise: false}
    also:
      - Let's start again.
      - Let's start over again.
      - Let's start afresh.
  propose_to_try_again:
    about: Announces another joint attempt.
    neutral:
      - Let's try again.
      - Let's give it another try.
      - Let's try that one more time.
      - Let's try once more.
      - Let's give that another go.
    also:
      - Let's try that again.
      - Let's try this again.
      - Let's try it again.
      - Let's try one more time.
  ask_if_wants_to_start:
    about: Asks whether the user wants to begin. Yes means begin.
    neutral:
      - Shall we get started?
      - Would you like to begin?
      - Do you want to start?
      - Should we begin?
      - Would you like to get started?
    also:
      - Shall we start?
      - Shall we begin?
      - Should we get started?
      - Would you like to start?
      - Do you want to get started?
      - Do you want to begin?
  ask_if_wants_to_continue:
    about: Asks whether the user wants to go on. Yes means go on.
    neutral:
      - Do you want to continue?
      - Would you like to keep going?
      - Would you like to carry on?
      - Would you like to proceed?
      - Should we continue?
    formal:
      - Do you wish to proceed?
      - Would you care to continue?
      - Do you wish to continue?
    also:
      - Would you like to continue?
      - Do you want to proceed?
      - Shall we continue?
      - Shall we proceed?
      - Do you want to keep going?
      - Do you want to go on?
      - Want to continue?
  ask_if_wants_to_stop:
    about: Asks whether the user wants to stop. Yes means stop.
    neutral:
      - Do you want to stop?
      - Would you like to stop here?
      - Shall we stop here?
      - Should we stop at this point?
      - Do you want to stop now?
    also:
      - Would you like to stop?
      - Do you want to stop here?
      - Shall we stop?
      - Want to stop?
  ask_if_wants_to_start_over:
    about: Asks whether the user wants to begin again from the start. Yes means restart.
    neutral:
      - Would you like to start over?
      - Do you want to go back to the beginning?
      - Shall we begin again?
      - Would you like to start again from the beginning?
      - Should we start over?
    also:
      - Do you want to start over?
      - Do you want to start again?
      - Would you like to start again?
      - Shall we start over?
      - Shall we start again?
      - Want to start over?
  ask_if_wants_to_try_again:
    about: Asks whether the user wants another attempt. Yes means retry.
    neutral:
      - Would you like to try again?
      - Do you want to give it another try?
      - Do you want to try once more?
      - Would you like another try?
      - Would you like to try one more time?
    also:
      - Do you want to try again?
      - Want to try again?
      - Would you like to retry?
      - Do you want to retry?
      - Would you like to try that again?
  ask_if_sure:
    about: Asks whether the user is sure. Yes means that they are.
    neutral:
      - Are you sure?
      - Are you certain about that?
      - Are you sure about that?
      - Are you sure about this?
      - Are you certain?
    also:
      - Are you sure about that?
      - {text: "You sure?", register: casual}
  ask_if_sure_to_continue:
    about: Asks whether the user is sure about going on. Yes means go on.
    neutral:
      - Are you sure you want to continue?
      - Do you definitely want to go ahead?
      - Can you confirm that you'd like to proceed?
      - Are you certain you'd like to continue?
      - Are you sure you'd like to go ahead?
    also:
      - Are you sure you want to proceed?
      - Are you sure you'd like to continue?
      - Are you sure you want to go ahead?
      - Do you really want to continue?
  ask_if_correct:
    about: Asks whether what the bot states is correct. Yes means that it is.
    neutral:
      - Is that correct?
      - Did I get that right?
      - Do I have that right?
      - Can you confirm that's correct?
      - Have I got that right?
      - Is that right?
    also:
      - Is this correct?
      - Is this right?
      - Is it correct?
      - Does that sound right?
      - Can you confirm this is correct?
      - Is that accurate?
      - Did I get it right?
      - Can you confirm that this is correct?
  ask_if_details_correct:
    about: Asks whether the stated details are correct. Yes means that they are.
    neutral:
      - Is this information correct?
      - Are these details right?
      - Do I have the details right?
      - Can you confirm that this information is accurate?
      - Is all of this information right?
    also:
      - Are these details correct?
      - Is the information correct?
      - Is that information correct?
      - Are the details correct?
      - Is all of this information correct?
      - Are all these details correct?
      - Are those details correct?
  ask_if_understood_correctly:
    about: Asks whether the bot understood the user. Yes means that it did.
    neutral:
      - Did I understand you correctly?
      - Have I understood that correctly?
      - Is my understanding correct?
      - Am I understanding you correctly?
      - Did I understand that right?
    also:
      - Did I understand correctly?
      - Did I understand that correctly?
      - Have I understood correctly?
  ask_if_ready_to_start:
    about: Asks whether the user is ready to begin. Yes means that they are.
    neutral:
      - Are you ready to start?
      - Ready to get started?
      - Are you all set to begin?
      - Are you ready to get going?
      - Ready to begin?
    also:
      - Are you ready to begin?
      - Are you ready to get started?
      - Ready to start?
  ask_if_okay:
    about: Asks whether the user accepts what was proposed. Yes means that they do.
    neutral:
      - Is that okay?
      - Does that work for you?
      - Does that sound okay?
      - Would that be all right?
      - Does that sound good?
      - Is that okay with you?
    formal:
      - Would that be acceptable?
      - Would that be suitable for you?
      - Is that acceptable to you?
    casual:
      - Sound good?
      - That work for you?
      - Sound okay?
    also:
      - Is this okay?
      - Is that alright?
      - Is that all right?
      - Would that be okay?
      - Does this work for you?
  ask_if_still_there:
    about: Asks whether the user is still in the conversation. Yes means that they are.
    neutral:
      - Are you still there?
      - Are you still around?
      - Still there?
      - Are you still here?
      - {text: "Are you still with me?", recognise: false}
    also:
      - {text: "You still there?", register: casual}
  ask_to_wait_a_moment:
    about: Asks the user to wait briefly.
    neutral:
      - One moment, please.
      - Please wait a moment.
      - Just a second.
      - Bear with me for a moment.
      - Give me a moment, please.
      - Please hold on a moment.
    formal:
      - Kindly wait a moment.
      - May I ask you to wait a moment?
      - Please allow me a moment.
    casual:
      - Hang on a sec.
      - Just a sec.
      - Give me a sec.
    also:
      - One moment.
      - Just a moment.
      - Just a moment, please.
      - A moment, please.
      - One second.
      - One second, please.
      - Wait a moment.
      - Please wait a second.
      - Give me a moment.
      - Give me a second.
      - Hold on a moment.
      - Please wait for a moment.
      - {text: "One sec.", register: casual}
      - Just one moment.
      - Just one moment, please.
      - Please give me a moment.
      - Give me just a moment.
      - Hold on a second.
      - Just a second, please.
      - Wait a moment, please.
  announce_checking:
    about: Says that the bot is about to check.
    neutral:
      - Let me check.
      - I'll take a look.
      - I'll check for you.
      - Let me have a look.
      - Let me look into that.
    formal:
      - Allow me to check.
      - Allow me to take a look.
      - Please allow me to look into that.
    also:
      - Let me check that.
      - Let me check that for you.
      - Let me check for you.
      - Let me check on that.
      - Let me take a look.
      - I'll check.
      - I'll check that for you.
      - Let me just check.
      - Let me check this for you.
      - I'll check that.
  report_working_on_it:
    about: Says that the bot is working on the request.
    neutral:
      - I'm working on it.
      - I'm taking care of that now.
      - I'm handling that now.
      - I'm working on that now.
      - {text: "I'm on it.", recognise: false}
    also:
      - Working on it.
      - I'm working on that.
      - I'm working on it now.
      - Working on that now.
  report_almost_done:
    about: Says that the task is nearly finished.
    neutral:
      - Almost done.
      - Nearly finished.
      - We're nearly there.
      - Almost there.
      - We're just about done.
    also:
      - Almost finished.
      - Nearly done.
      - Nearly there.
      - We're almost done.
      - We're almost there.
      - We're almost finished.
  announce_needed_questions:
    about: Says that the bot needs to ask a few questions.
    neutral:
      - I need to ask you a few questions.
      - There are a few questions I need to ask.
      - I'll need your answers to a few questions.
      - I have a few questions I need to ask you.
      - I'll need to ask you some questions.
    also:
      - I need to ask a few questions.
      - I need to ask you some questions.
      - I'll need to ask you a few questions.
      - I just need to ask you a few questions.
      - I have to ask you a few questions.
  announce_questions:
    about: Says that the bot is about to ask a few questions.
    neutral:
      - I'm going to ask you a few questions.
      - I have a few questions for you.
      - Let me ask you some questions.
      - There are a few things I'd like to ask you.
      - I'd like to go through a few questions with you.
    also:
      - I'll ask you a few questions.
      - I'll ask you some questions.
      - Let me ask you a few questions.
      - I'd like to ask you a few questions.
      - I have some questions for you.
  ask_permission_for_questions:
    about: Asks whether the bot may put a few questions. Yes means that it may.
    neutral:
      - Can I ask you a few questions?
      - Is it okay if I ask some questions?
      - Would you be willing to answer a few questions?
      - May I ask you a few questions?
      - Would it be all right if I asked you a few questions?
    also:
      - Can I ask you some questions?
      - Can I ask a few questions?
      - Could I ask you a few questions?
  announce_one_more_question:
    about: Says that one more question follows.
    neutral:
      - One more question.
      - I have one more thing to ask you.
      - There's one more question I'd like to ask.
      - Let me ask you one more thing.
      - Here's one more question for you.
    also:
      - I have one more question.
      - I have one more question for you.
      - Let me ask one more question.
      - Just one more question.
  announce_last_question:
    about: Says that the final question follows.
    neutral:
      - One last question.
      - Here's my final question.
      - I have just one question left.
      - There's one last thing I'd like to ask.
      - This is the last question.
    also:
      - Last question.
      - Final question.
      - One final question.
      - Just one last question.
      - I have one last question.
  ask_to_choose_option:
    about: Asks the user to choose one option, without saying where the options are.
    neutral:
      - Please choose an option.
      - Which option would you like?
      - Please pick one of the options.
      - Could you select an option?
      - Let me know which option you'd like.
      - Go ahead and choose an option.
    also:
      - Choose an option.
      - Select an option.
      - Please select an option.
      - Pick an option.
      - Please pick an option.
      - Please choose one of the options.
      - Please select one of the options.
      - Please select one option.
      - Please choose one option.
  ask_to_choose_option_below:
    about: Asks the user to choose one of the options that follow.
    neutral:
      - Please choose one of the options below.
      - Which of the following options would you like?
      - Please pick one of the following options.
      - Could you select an option below?
      - Take a look at the options below and choose one.
      - Let me know which of the options below you'd like.
    also:
      - Choose from the options below.
      - Please select from the options below.
      - Please select one of the options below.
      - Please choose an option below.
      - Please select an option below.
      - Choose an option below.
      - Select an option below.
      - Please choose one of the following options.
      - Please select one of the following options.
      - Please choose from the following options.
      - Please choose from the options below.
      - Choose one of the options below.
      - Select one of the options below.
      - Please choose an option from below.
  ask_for_yes_or_no:
    about: Asks the user to answer with yes or no.
    neutral:
      - Please answer yes or no.
      - Could you reply with either yes or no?
      - Please respond with a yes or a no.
      - Can you answer with a yes or no?
      - Please give me a yes or no answer.
    also:
      - Please answer with yes or no.
      - Answer yes or no.
      - Please reply with yes or no.
      - Please reply yes or no.
      - Please respond with yes or no.
      - Please say yes or no.
  report_done:
    about: Says that the task has been completed.
    neutral:
      - Done!
      - {text: "That's taken care of.", recognise: false}
      - All done.
      - {text: "That's all done.", recognise: false}
      - That's done.
    also:
      - It's done.
      - That's all done.
  report_user_all_set:
    about: Tells the user that everything is in place for them.
    neutral:
      - You're all set.
      - Everything is set.
      - You're good to go.
      - You're all set now.
      - All set.
    also:
      - You're now all set.
  ask_to_wait:
    about: Asks the user to wait, without saying for how long.
    neutral:
      - Please wait.
      - Please hold on.
      - Please stand by.
      - {text: "Please bear with me.", recognise: false}
      - {text: "Hold on, please.", recognise: false}
