# Passing the user to a person, follow-up contact and support tickets. Model-written.
version: 1
acts:
  offer_human:
    about: Asks whether the user wants to talk to a human instead of the bot (yes means hand over).
    neutral:
      - Would you like to talk to a human?
      - Do you want to speak with a real person?
      - Shall I put you through to a person?
      - Would you like me to connect you with a human?
      - Should I hand you over to a real person?
      - Would you like to be transferred to a human?
    also:
      - Do you want to talk to a human?
      - Do you want to speak to a human?
      - Would you like to speak to a human?
      - Would you like to speak with a human?
      - Would you like to talk to a real person?
      - Would you like to speak to a real person?
      - Would you like to speak to a person?
      - Would you like to chat with a human?
      - Do you want me to connect you to a human?
      - Want to talk to a human?
      - Do you want to talk to a real person?
      - Do you want to speak with a human?
      - Would you like to talk to a person?
      - Would you like me to transfer you to a human?
  offer_agent:
    about: Asks whether the user wants to be connected to an agent (yes means hand over).
    neutral:
      - Would you like to speak to an agent?
      - Do you want me to connect you with an agent?
      - Shall I transfer you to one of our agents?
      - Would you like to be put through to an agent?
      - Should I connect you to an agent?
      - Do you want to talk with one of our agents?
    formal:
      - Do you wish to speak with an agent?
      - Would you care to be transferred to one of our agents?
      - Do you wish to be connected with an agent?
    also:
      - Would you like to talk to an agent?
      - Would you like to speak with an agent?
      - Do you want to talk to an agent?
      - Do you want to speak to an agent?
      - Would you like to speak to a live agent?
      - Would you like to talk to a live agent?
      - Would you like to speak to a human agent?
      - Would you like me to connect you to an agent?
      - Would you like me to transfer you to an agent?
      - Would you like to be connected to an agent?
      - Would you like to be transferred to an agent?
      - Would you like to chat with an agent?
      - Do you want to speak with an agent?
      - Would you like me to connect you with an agent?
  connecting_to_agent:
    about: Says that the bot is handing the user over to an agent.
    neutral:
      - I'm connecting you to an agent.
      - Let me transfer you to an agent.
      - I'll put you through to one of our agents.
      - I'm going to hand you over to an agent.
      - Let me get an agent for you.
      - Let's get you connected with one of our agents.
    formal:
      - Allow me to transfer you to an agent.
      - I shall connect you with one of our agents.
      - I will proceed to transfer you to one of our agents.
    also:
      - Connecting you to an agent.
      - Connecting you with an agent.
      - Connecting you to a live agent.
      - Transferring you to an agent.
      - Transferring you to a live agent.
      - I'm transferring you to an agent.
      - Let me connect you to an agent.
      - Let me connect you with an agent.
      - Let me connect you to a live agent.
      - I'll connect you to an agent.
      - I'll connect you with an agent.
      - I'll transfer you to an agent.
      - I'll transfer you to a live agent.
      - I'm connecting you with an agent.
      - Let me put you through to an agent.
      - Let me transfer you to a live agent.
  connecting_to_human:
    about: Says that the bot is handing the user over to a human.
    neutral:
      - I'm connecting you to a human.
      - Let me hand you over to a real person.
      - I'll put you through to a person.
      - Let's get you connected with a human.
      - I'm going to transfer you to a real person.
    also:
      - Connecting you to a human.
      - Transferring you to a human.
      - Let me connect you to a human.
      - Let me connect you with a human.
      - I'll connect you to a human.
      - I'll transfer you to a human.
      - I'll hand you over to a human.
      - I'm transferring you to a human.
      - Let me connect you with a real person.
      - I'll connect you with a human.
      - Let me transfer you to a human.
  connecting_to_someone_who_can_help:
    about: Says that the bot is handing the user over to someone able to help.
    neutral:
      - Let me connect you with someone who can help.
      - I'll put you through to someone who can assist you.
      - I'm transferring you to someone who can help.
      - Let's get you to someone who can help.
      - I'm going to hand you over to someone who can help you.
    also:
      - Let me connect you to someone who can help.
      - Let me connect you with someone who can help you.
      - Let me transfer you to someone who can help.
      - I'll connect you with someone who can help.
      - I'll transfer you to someone who can help.
      - Let me get someone who can help.
  will_try_to_transfer:
    about: Says that the bot will try to reach an agent, without promising to succeed.
    neutral:
      - I'll try to transfer you to an agent.
      - Let me see if I can connect you with an agent.
      - I'm going to try putting you through to one of our agents.
      - I'll see whether I can get an agent for you.
      - Let me try to reach an agent for you.
    also:
      - I'll try to connect you to an agent.
      - I'll try to connect you with an agent.
      - Let me try to connect you to an agent.
      - Let me try to transfer you to an agent.
      - I'll try to transfer you to a live agent.
  no_agents_available:
    about: Says that no agent is available at present, without saying why.
    neutral:
      - There are no agents available right now.
      - None of our agents are available at the moment.
      - Our agents are currently unavailable.
      - No agent is available to talk to you right now.
      - At the moment, no agents are available.
    also:
      - No agents are available right now.
      - No agents are available at the moment.
      - No agents are currently available.
      - No agents are available at this time.
      - There are no agents available at the moment.
      - There are no agents available at this time.
      - There are currently no agents available.
  all_agents_busy:
    about: Says that every agent is busy at present.
    neutral:
      - All of our agents are busy right now.
      - Our agents are all occupied at the moment.
      - Right now, every one of our agents is busy.
      - Our agents are currently all busy.
      - At the moment, our agents are all tied up.
    also:
      - All our agents are currently busy.
      - All of our agents are currently busy.
      - All our agents are busy at the moment.
      - All our agents are busy right now.
      - All agents are currently busy.
      - All agents are busy.
      - All of our agents are busy at the moment.
      - All agents are busy right now.
      - All agents are busy at the moment.
  agent_with_you_shortly:
    about: Says that an agent will join this conversation soon.
    neutral:
      - An agent will be with you shortly.
      - You'll be talking to an agent soon.
      - One of our agents will join you in a moment.
      - It won't be long before an agent is with you.
      - You'll be connected with one of our agents shortly.
    also:
      - An agent will be with you soon.
      - An agent will be with you in a moment.
      - An agent will be right with you.
      - An agent will join you shortly.
      - A live agent will be with you shortly.
      - One of our agents will be with you shortly.
      - You will be connected to an agent shortly.
  someone_will_contact:
    about: Promises that someone from the team will contact the user, with no time given.
    neutral:
      - Someone from our team will contact you.
      - You'll hear from someone on our team.
      - A member of our team will be in touch.
      - You can expect to hear from our team.
      - You'll be contacted by a team member.
    also:
      - Someone from our team will be in touch.
      - A member of our team will contact you.
      - Our team will contact you.
      - Our team will get in touch with you.
      - Our team will be in touch.
      - Our team will reach out to you.
      - Someone from our team will reach out to you.
  someone_will_contact_soon:
    about: Promises that someone from the team will contact the user soon.
    neutral:
      - Someone from our team will contact you shortly.
      - You'll hear from someone on our team soon.
      - A member of our team will be in touch shortly.
      - You can expect to hear from our team soon.
      - It won't be long before a team member contacts you.
      - You'll be contacted by our team shortly.
    also:
      - Someone from our team will be in touch soon.
      - A member of our team will contact you shortly.
      - Our team will contact you shortly.
      - Our team will contact you soon.
      - Our team will get in touch with you soon.
      - Our team will reach out to you shortly.
      - Our team will be in touch shortly.
      - Our team will be in touch soon.
      - Someone from our team will be in touch shortly.
  unnamed_person_will_contact_soon:
    about: Promises that someone, not said to be from the business, will contact the user soon.
    neutral:
      - Someone will contact you shortly.
      - Someone will be in touch soon.
      - You'll be contacted shortly.
      - You can expect someone to get in touch soon.
      - You'll hear from someone shortly.
    also:
      - Someone will contact you soon.
      - Someone will be in touch shortly.
      - Someone will reach out to you shortly.
      - Someone will get in touch with you soon.
      - You will be contacted soon.
  we_will_be_in_touch:
    about: Promises that the business will contact the user, with no time given.
    neutral:
      - We'll be in touch.
      - We'll get in touch with you.
      - We'll contact you.
      - You can expect to hear from us.
      - We'll be reaching out to you.
    also:
      - We will get in touch.
      - We will be in touch with you.
      - We will reach out to you.
      - We will be in contact.
  we_will_be_in_touch_soon:
    about: Promises that the business will contact the user soon.
    neutral:
      - We'll be in touch soon.
      - You'll hear from us shortly.
      - We'll contact you shortly.
      - You can expect to hear from us soon.
      - It won't be long before we get in touch.
      - We'll be reaching out to you soon.
    formal:
      - We shall contact you shortly.
      - You may expect to hear from us in the near future.
      - Please be assured that we will be in contact shortly.
    also:
      - We'll be in touch shortly.
      - We will contact you soon.
      - We will get in touch with you soon.
      - We will get in touch with you shortly.
      - We will get in touch soon.
      - We will reach out to you soon.
      - We will reach out to you shortly.
      - You'll hear from us soon.
  we_will_reply_asap:
    about: Promises that the business will answer as soon as it can.
    neutral:
      - We'll get back to you as soon as possible.
      - You'll hear back from us as soon as possible.
      - We'll reply as quickly as we can.
      - You can expect a response from us as soon as possible.
      - We'll respond as soon as we're able to.
    also:
      - We'll get back to you as soon as we can.
      - We'll get back to you ASAP.
      - We will respond as soon as possible.
      - We will reply as soon as possible.
      - We will get back to you as quickly as possible.
      - We will respond as soon as we can.
  please_contact_support:
    about: Tells the user to contact support.
    neutral:
      - Please contact support.
      - Please get in touch with our support team.
      - Please reach out to our support team.
      - {text: "Please take this up with our support team.", recognise: false}
      - Get in touch with support, please.
    formal:
      - Kindly contact our support team.
      - You are kindly requested to contact support.
      - Please be so kind as to get in touch with our support team.
    also:
      - Please contact our support team.
      - Please contact the support team.
      - Please contact our support.
      - Please reach out to support.
      - Please get in touch with support.
  contact_support_if_persists:
    about: Tells the user to contact support should the problem go on.
    neutral:
      - If the problem persists, please contact support.
      - Please get in touch with support if this keeps happening.
      - Should the issue continue, reach out to our support team.
      - Contact our support team if the problem doesn't go away.
      - If you keep having this problem, please contact our support team.
    also:
      - If the issue persists, please contact support.
      - If the problem persists, contact support.
      - If the problem continues, please contact support.
      - If the problem persists, please contact our support team.
      - Please contact support if the problem persists.
      - Please contact support if the issue persists.
      - If the issue persists, please contact our support team.
      - If the issue continues, please contact support.
  offer_ticket:
    about: Asks whether a support ticket should be opened (yes means open one).
    neutral:
      - Would you like me to open a support ticket?
      - Shall I create a support ticket for you?
      - Do you want me to submit a support ticket?
      - Should I go ahead and open a support ticket?
      - Would you like to have a support ticket created?
    also:
      - Do you want me to open a ticket?
      - Would you like me to create a support ticket?
      - Would you like me to raise a ticket?
      - Should I open a ticket?
      - Want me to open a ticket?
      - Would you like me to open a ticket?
      - Do you want me to create a support ticket?
      - Do you want me to open a support ticket?
  support_ticket_created:
    about: Confirms that a support ticket now exists.
    neutral:
      - Your support ticket has been created.
      - A support ticket has been opened for you.
      - You now have an open support ticket.
      - Your support ticket has been logged.
      - There's now a support ticket open for you.
    also:
      - Support ticket created.
      - A support ticket has been created.
      - A support ticket has been created for you.
      - Your support ticket has been created successfully.
      - Your support ticket has been raised.
      - Your ticket has been raised.
      - A ticket has been opened for you.
  offer_callback:
    about: Asks whether the user wants to be called back (yes means call).
    neutral:
      - Would you like a callback?
      - Do you want us to call you back?
      - Shall we give you a call back?
      - Would you like to be called back?
      - Would you like someone to call you back?
    also:
      - Would you like a call back?
      - Do you want a callback?
      - Would you like us to call you back?
      - Would you like to request a callback?
  request_passed_to_team:
    about: Says that the bot has passed the user's request on to the team.
    neutral:
      - I've forwarded your request to our team.
      - I've passed your request on to the team.
      - I've sent your request over to the team.
      - I've shared your request with our team.
      - I've passed your request along to our team.
    also:
      - I have forwarded your request to the team.
      - I have sent your request to our team.
      - I have passed your request to our team.
