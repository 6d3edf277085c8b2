# Asking for the user's details and about their problem. Model-written.
version: 1
acts:
  ask_user_name:
    about: Asks for the user's name.
    neutral:
      - What's your name?
      - Could you tell me your name?
      - May I have your name?
      - Please let me know your name.
      - Can I get your name, please?
    formal:
      - Would you kindly tell me your name?
      - May I ask you to provide your name?
      - Please be so kind as to provide your name.
    also:
      - What is your name, please?
      - Your name, please?
      - Please tell me your name.
      - Tell me your name.
      - Can you tell me your name?
      - Can you please tell me your name?
      - Could you please tell me your name?
      - Can I have your name?
      - Can I have your name, please?
      - Can I get your name?
      - May I have your name, please?
      - May I know your name?
      - May I know your name, please?
      - May I ask your name?
      - Please provide your name.
      - Could I have your name?
      - Could I get your name?
      - Can I know your name?
      - Please share your name.
      - Could you please provide your name?
  ask_what_to_call_user:
    about: Asks what the user would like to be called.
    neutral:
      - What should I call you?
      - What would you like to be called?
      - How would you like me to address you?
      - What name do you like to go by?
      - Please tell me what to call you.
    also:
      - What can I call you?
      - What shall I call you?
      - What may I call you?
      - What would you like me to call you?
      - How should I call you?
      - How should I address you?
      - What do you want me to call you?
  ask_first_name:
    about: Asks for the user's first name.
    neutral:
      - What's your first name?
      - Could you tell me your first name?
      - May I have your first name?
      - Please let me know your first name.
      - I'll need your first name, please.
    also:
      - Your first name, please?
      - Please tell me your first name.
      - Please provide your first name.
      - Can I have your first name?
      - Can I get your first name?
      - Can you tell me your first name?
      - May I know your first name?
  ask_last_name:
    about: Asks for the user's last name.
    neutral:
      - What's your last name?
      - Could you tell me your last name?
      - May I have your last name?
      - Please let me know your last name.
      - I'll need your last name, please.
    also:
      - What is your surname?
      - What is your family name?
      - Your last name, please?
      - Please tell me your last name.
      - Please provide your last name.
      - Can I have your last name?
      - Can you tell me your last name?
      - May I have your surname?
  ask_full_name:
    about: Asks for the user's full name.
    neutral:
      - What's your full name?
      - Could you give me your name in full?
      - May I have your full name?
      - Please let me know your full name.
      - I'll need your full name, please.
    also:
      - Your full name, please?
      - Please tell me your full name.
      - Please provide your full name.
      - Can I have your full name?
      - Could you tell me your full name?
      - May I know your full name?
  ask_user_age:
    about: Asks how old the user is.
    neutral:
      - How old are you?
      - What's your age?
      - Could you tell me how old you are?
      - May I ask your age?
      - Please let me know your age.
    formal:
      - Would you kindly state your age?
      - May I ask how old you are?
      - Please be so kind as to provide your age.
    also:
      - Your age, please?
      - Please tell me your age.
      - Please provide your age.
      - Can you tell me your age?
      - Could you tell me your age?
      - May I know your age?
  ask_date_of_birth:
    about: Asks for the user's full date of birth.
    neutral:
      - What's your date of birth?
      - Could you tell me your date of birth?
      - Can I get your date of birth, please?
      - May I have your birth date?
      - Please let me know your date of birth.
    also:
      - What is your birth date?
      - What is your birthdate?
      - What is your DOB?
      - Your date of birth, please?
      - Please provide your date of birth.
      - Please tell me your date of birth.
      - Can I have your date of birth?
      - May I have your date of birth?
      - Can you tell me your date of birth?
      - Could you please provide your date of birth?
  ask_where_user_lives:
    about: Asks where the user lives.
    neutral:
      - Where do you live?
      - Could you tell me where you live?
      - Whereabouts do you live?
      - May I ask where you live?
      - Please let me know where you live.
    also:
      - Where are you living?
      - Where do you reside?
      - Please tell me where you live.
      - Can you tell me where you live?
  ask_user_location:
    about: Asks where the user is located.
    neutral:
      - Where are you located?
      - What's your location?
      - Could you tell me where you're located?
      - May I ask where you're located?
      - Please let me know your location.
    also:
      - Your location, please?
      - Please tell me your location.
      - Please provide your location.
      - Can you tell me your location?
      - Could you tell me your location?
      - May I know your location?
  ask_email_address:
    about: Asks for the user's email address.
    neutral:
      - What's your email address?
      - Could you give me your email address?
      - May I have your email address?
      - Please let me know your email address.
      - Could you tell me your email address?
      - Can I get your email?
    formal:
      - Would you kindly provide your email address?
      - May I ask you for your email address?
      - Please be so kind as to share your email address.
    also:
      - What is your email?
      - What is your e-mail address?
      - What is your email ID?
      - Your email address, please?
      - Please provide your email.
      - Please provide your email address.
      - Please tell me your email address.
      - Please share your email address.
      - Can I have your email?
      - Can I have your email address?
      - Can I get your email address?
      - Could you please provide your email address?
      - Could you provide your email address?
      - Can you provide your email address?
      - May I know your email address?
      - Could I have your email address?
  ask_phone_number:
    about: Asks for the user's phone number.
    neutral:
      - What's your phone number?
      - Could you give me your phone number?
      - May I have your telephone number?
      - Please let me know your phone number.
      - I'll need your phone number, please.
      - Can I get your phone number, please?
    formal:
      - Would you kindly provide your telephone number?
      - May I ask you for your telephone number?
      - Please be so kind as to share your telephone number.
    also:
      - What is your telephone number?
      - Your phone number, please?
      - Please provide your phone number.
      - Please tell me your phone number.
      - Please share your phone number.
      - Can I have your phone number?
      - Can I get your phone number?
      - May I have your phone number?
      - Could you please provide your phone number?
      - Could you provide your phone number?
      - Can you provide your phone number?
      - May I know your phone number?
      - Could I have your phone number?
  ask_user_job:
    about: Asks what the user does for a living.
    neutral:
      - What do you do for a living?
      - What's your occupation?
      - Could you tell me what your job is?
      - What's your job?
      - Please let me know what you do for work.
    also:
      - What is your job?
      - What is your profession?
      - What do you do for work?
      - Please tell me your occupation.
  ask_user_company:
    about: Asks for the name of the user's company.
    neutral:
      - What's the name of your company?
      - May I have your company name?
      - Could you tell me your company's name?
      - What is your company called?
      - Please let me know the name of your company.
    also:
      - What is your company name?
      - What is your company's name?
      - Please provide your company name.
  ask_to_describe_problem:
    about: Asks the user to describe their problem.
    neutral:
      - Please describe the problem.
      - Could you explain the issue you're having?
      - Tell me about the problem you're facing.
      - Could you describe the problem?
      - Can you tell me about the issue?
      - Please give me a description of the issue.
    formal:
      - Kindly describe the issue you are experiencing.
      - May I ask you to explain the nature of the problem?
      - Would you be so kind as to provide a description of the issue?
    also:
      - Please describe your problem.
      - Please describe your issue.
      - Please describe the issue.
      - Describe your problem.
      - Describe your issue.
      - Can you describe the problem?
      - Can you describe the issue?
      - Could you please describe the issue?
      - Please explain your problem.
      - Please describe the issue you are facing.
  ask_to_describe_problem_briefly:
    about: Asks for a short description of the user's problem.
    neutral:
      - Please briefly describe the problem.
      - Could you sum up the issue in a few words?
      - Please give me a quick summary of the problem.
      - Please give me a short description of the issue.
      - Can you tell me briefly what the problem is?
    also:
      - Please briefly describe your issue.
      - Please describe your issue briefly.
      - Briefly describe your problem.
      - Can you briefly describe the issue?
      - Please provide a brief description of the issue.
  ask_what_the_problem_is:
    about: Asks what the user's problem is.
    neutral:
      - What seems to be the problem?
      - What issue are you having?
      - Could you tell me what the problem is?
      - What are you having trouble with?
      - Please let me know what the issue is.
    also:
      - What seems to be the issue?
      - What seems to be the trouble?
      - What problem are you having?
      - What problem are you facing?
      - What issue are you facing?
      - What issue are you experiencing?
      - What problem are you experiencing?
      - Can you tell me what the problem is?
  ask_when_it_started:
    about: Asks when something, such as a fault or a symptom, began.
    neutral:
      - When did it start?
      - Could you tell me when it began?
      - When did this start?
      - Can you tell me when it started?
      - Please let me know when it started.
    also:
      - When did it begin?
      - When did this begin?
  ask_what_happened:
    about: Asks the user to say what happened.
    neutral:
      - {text: "What happened?", recognise: false}
      - Could you tell me what happened?
      - Please describe what happened.
      - Can you explain what happened?
      - Please let me know what happened.
    also:
      - Tell me what happened.
      - Please tell me what happened.
      - Can you tell me what happened?
      - Can you describe what happened?
  ask_for_the_reason:
    about: Asks for the reason for something just mentioned.
    neutral:
      - What's the reason?
      - Could you tell me the reason?
      - May I ask what the reason is?
      - Please let me know the reason.
      - Can you give me the reason?
    also:
      - Please provide a reason.
      - Please provide the reason.
      - Please tell me the reason.
      - Please state the reason.
      - Can you tell me the reason?
      - May I know the reason?
  ask_how_to_contact_user:
    about: Asks how the business can reach the user.
    neutral:
      - How can we contact you?
      - What's a good way for us to reach you?
      - Could you tell us how to get in touch with you?
      - Please let us know how we can reach you.
      - How can we get in touch with you?
    also:
      - How can we reach you?
      - How do we contact you?
      - How do we reach you?
  ask_preferred_contact_method:
    about: Asks which way of being contacted the user prefers.
    neutral:
      - How would you like to be contacted?
      - What's your preferred contact method?
      - Which contact method works best for you?
      - Please let me know how you prefer to be reached.
      - Could you tell me how you'd like to be contacted?
    also:
      - How would you prefer to be contacted?
      - How do you want to be contacted?
      - What is your preferred method of contact?
