# Asking after the user's health and wishing them well, with no medical advice. Model-written.
version: 1
acts:
  ask_how_user_feels:
    about: Asks how the user is feeling.
    neutral:
      - How are you feeling?
      - Please tell me how you are feeling.
      - May I ask how you're feeling?
      - Could you tell me how you're feeling?
      - {text: "Let me know how you're feeling.", recognise: false}
    also:
      - Tell me how you are feeling.
      - Can you tell me how you are feeling?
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
      - Are there any other symptoms?
      - Are you experiencing any additional symptoms?
      - Have you noticed any other symptoms?
      - Are you having any other symptoms?
    also:
      - Any other symptoms?
      - Are you experiencing any other symptoms?
      - Do you have other symptoms?
  ask_symptom_duration:
    about: Asks for how long the user has had the symptoms.
    neutral:
      - How long have you had these symptoms?
      - How long have the symptoms been going on?
      - Please tell me how long you've had the symptoms.
      - How long have you been experiencing these symptoms?
      - Could you tell me how long you've been having these symptoms?
    also:
      - How long have you had the symptoms?
      - For how long have you had these symptoms?
      - How long have you been having these symptoms?
  ask_whether_feeling_better:
    about: Asks yes or no whether the user feels better.
    neutral:
      - Are you feeling better?
      - Do you feel any better?
      - Are you feeling any better?
      - Would you say you're feeling better?
      - Do you feel better?
    also:
      - Feeling better?
      - Feeling any better?
  wish_quick_recovery:
    about: Wishes an unwell user a quick recovery.
    neutral:
      - Get well soon!
      - Wishing you a speedy recovery!
      - I hope you recover quickly!
      - Best wishes for a quick recovery!
      - Hope you get well soon!
    also:
      - I hope you get well soon!
      - I wish you a speedy recovery!
      - Wish you a speedy recovery!
      - Wishing you a quick recovery!
  hope_user_feels_better:
    about: Hopes that the user soon feels better, in body or in mood.
    neutral:
      - I hope you feel better soon.
      - Feel better soon!
      - I hope you start feeling better soon.
      - I hope it won't be long until you feel better.
      - Hoping you feel better soon.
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
      - I'm happy to hear you're feeling better.
      - It's nice to know you're feeling better.
      - It's great that you're feeling better.
    also:
      - Glad you're feeling better.
      - I'm glad you feel better.
      - Glad to hear you're feeling better.
      - I'm glad to hear that you are feeling better.
      - I'm happy you're feeling better.
