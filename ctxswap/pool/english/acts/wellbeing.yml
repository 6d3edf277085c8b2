# Asking after the user's health and wishing them well, with no medical advice. Model-written.
version: 1
acts:
  ask_how_user_feels:
    about: Asks how the user is feeling.
    neutral:
      - How are you feeling?
      - Please tell me how you feel.
      - How would you say you're feeling?
      - Could you describe how you feel?
      - {text: "Let me know how you're feeling.", recognise: false}
    also:
      - Tell me how you are feeling.
      - Can you tell me how you are feeling?
      - Please tell me how you are feeling.
      - Could you tell me how you're feeling?
  ask_symptoms:
    about: Asks which symptoms the user has.
    neutral:
      - What symptoms do you have?
      - Please tell me your symptoms.
      - What are your symptoms?
      - Could you tell me which symptoms you're experiencing?
      - Let me know what symptoms you're having.
    also:
      - What symptoms are you experiencing?
      - What symptoms are you having?
      - Which symptoms do you have?
      - Tell me your symptoms.
      - Can you tell me your symptoms?
      - Please tell me what symptoms you have.
  ask_whether_other_symptoms:
    about: Asks yes or no whether the user has further symptoms.
    neutral:
      - Do you have any other symptoms?
      - Are there other symptoms as well?
      - Are you experiencing any additional symptoms?
      - Have you noticed any other symptoms?
      - Is there any other symptom you're having?
    also:
      - Any other symptoms?
      - Are there any other symptoms?
      - Are you experiencing any other symptoms?
      - Do you have other symptoms?
  ask_symptom_duration:
    about: Asks for how long the user has had the symptoms.
    neutral:
      - How long have you had these symptoms?
      - How long have the symptoms been going on?
      - Please tell me how long you've had the symptoms.
      - How long ago did these symptoms start?
      - How long has it been since the symptoms began?
    also:
      - How long have you been experiencing these symptoms?
      - How long have you had the symptoms?
      - For how long have you had these symptoms?
      - How long have you been having these symptoms?
  ask_whether_feeling_better:
    about: Asks yes or no whether the user feels better.
    neutral:
      - Are you feeling better?
      - Do you feel any better?
      - Has the way you feel improved?
      - Would you say you're feeling better?
      - Is there any improvement in how you feel?
    also:
      - Do you feel better?
      - Are you feeling any better?
      - Feeling better?
      - Feeling any better?
  wish_quick_recovery:
    about: Wishes an unwell user a quick recovery.
    neutral:
      - Get well soon!
      - Wishing you a speedy recovery!
      - I hope you recover quickly!
      - Here's to a quick recovery!
      - I hope it won't be long before you're well!
    also:
      - I hope you get well soon!
      - Hope you get well soon!
      - I wish you a speedy recovery!
      - Wish you a speedy recovery!
      - Wishing you a quick recovery!
  hope_user_feels_better:
    about: Hopes that the user soon feels better, in body or in mood.
    neutral:
      - I hope you feel better soon.
      - Feel better soon!
      - Here's hoping you're soon feeling better.
      - I hope it won't be long until you feel better.
      - Hopefully you'll be feeling better before long.
    also:
      - Hope you feel better soon.
      - I hope you will feel better soon.
      - I hope you're feeling better soon.
      - I hope that you feel better soon.
  glad_user_feels_better:
    about: Expresses pleasure that the user feels better.
    neutral:
      - I'm glad you're feeling better.
      - It's good to hear that you feel better.
      - Knowing you feel better makes me happy.
      - How nice that you're feeling better!
      - It's great news that you feel better.
    also:
      - Glad you're feeling better.
      - I'm glad you feel better.
      - Glad to hear you're feeling better.
      - I'm glad to hear that you are feeling better.
      - I'm happy you're feeling better.
