# Logging in, verification, passwords, saved details and subscriptions. Model-written.
version: 1
acts:
  logged_in:
    about: Confirms that the user has just been logged in.
    neutral:
      - You're now logged in.
      - Your login was successful.
      - You've signed in successfully.
      - You're logged in now.
      - You're now signed in to your account.
    also:
      - Login successful.
      - Logged in successfully.
      - Successfully logged in.
      - You have successfully logged in.
      - You have logged in successfully.
      - You are successfully logged in.
      - You are now signed in.
      - You have been logged in.
      - You have successfully signed in.
      - Login was successful.
  logged_out:
    about: Confirms that the user has just logged out.
    neutral:
      - You've now been logged out.
      - You're now signed out.
      - You've signed out successfully.
      - You're logged out now.
      - You're now logged out of your account.
    also:
      - Logout successful.
      - Logged out successfully.
      - Successfully logged out.
      - You are now logged out.
      - You have successfully logged out.
      - You have been successfully logged out.
      - You have been logged out successfully.
  log_in_first:
    about: Tells the user to log in before going on.
    neutral:
      - Please log in first.
      - You'll need to sign in to continue.
      - Before going any further, please log in.
      - To continue, please sign in to your account.
      - You need to be logged in to continue.
    formal:
      - Kindly log in before proceeding.
      - You are required to sign in before continuing.
      - In order to proceed, please log in to your account.
    also:
      - Please login first.
      - Please sign in first.
      - Please log in to continue.
      - Please login to continue.
      - Please sign in to continue.
      - You need to log in first.
      - You need to login first.
      - You must log in first.
      - You need to sign in first.
      - You must be logged in to continue.
  please_log_in:
    about: Asks the user to log in.
    neutral:
      - Please log in.
      - Please sign in to your account.
      - Could you log in, please?
      - Please go ahead and sign in.
      - You'll need to log in to your account.
    also:
      - Please login.
      - Please sign in.
      - Please log in to your account.
      - Please login to your account.
  authentication_failed:
    about: Says that the user could not be authenticated.
    neutral:
      - Authentication failed.
      - Authentication didn't succeed.
      - Authentication was not successful.
      - The authentication attempt failed.
      - Authentication was unsuccessful.
    also:
      - Authentication has failed.
      - Authentication unsuccessful.
      - Authentication was not successful.
      - User authentication failed.
      - Failed to authenticate.
  login_failed:
    about: Says that logging in did not work, without a reason.
    neutral:
      - Login failed.
      - The login attempt failed.
      - It wasn't possible to sign you in.
      - Your attempt to log in was unsuccessful.
      - That login didn't work.
    also:
      - Login unsuccessful.
      - Log in failed.
      - Sign in failed.
      - Unable to log in.
      - Your login failed.
  identity_verified:
    about: Confirms that the user's identity has been verified.
    neutral:
      - Your identity has been verified.
      - You've passed the identity check.
      - The identity check was successful.
      - Your identity is now confirmed.
      - Your identity was verified successfully.
    also:
      - Identity verified.
      - Identity confirmed.
      - Your identity is verified.
      - Your identity has been confirmed.
      - Your identity has been successfully verified.
      - Identity verification successful.
  need_to_verify_identity:
    about: The bot says that it has to verify who the user is.
    neutral:
      - I need to verify your identity.
      - I'll have to confirm who you are.
      - I'll need to check your identity.
      - I need to make sure it's really you.
      - I have to verify your identity.
    also:
      - I'll need to verify your identity.
      - I need to confirm your identity.
      - I need to verify who you are.
  need_to_verify_identity_first:
    about: The bot says that it has to verify who the user is before going on.
    neutral:
      - First, I need to verify your identity.
      - Before we continue, I have to confirm who you are.
      - I'll need to check your identity before we go on.
      - To go any further, I need to make sure it's really you.
      - I need to confirm your identity first.
    also:
      - I need to verify your identity first.
      - I'll need to verify your identity first.
      - Before we proceed, I need to verify your identity.
      - Before we continue, I need to verify your identity.
  verification_code_sent:
    about: Says that a verification code has been sent, without naming the sender or the channel.
    neutral:
      - A verification code has been sent.
      - You've been sent a verification code.
      - Your verification code is on its way.
      - There's a verification code on its way to you.
      - Your verification code has been sent out.
    also:
      - Verification code sent.
      - A verification code has been sent to you.
      - The verification code has been sent.
      - Your verification code has been sent.
  check_your_inbox:
    about: Asks the user to look in their inbox.
    neutral:
      - Please check your inbox.
      - Take a look in your inbox.
      - Be sure to check your inbox.
      - Have a look in your inbox.
      - Go ahead and check your inbox.
    also:
      - Check your inbox.
      - Please check your email inbox.
      - Check your email inbox.
  check_spam_folder:
    about: Asks the user to look in their spam folder.
    neutral:
      - Please check your spam folder.
      - Take a look in your spam folder.
      - Be sure to check your spam folder.
      - Please have a look in your spam folder.
      - Make sure you look in your spam folder.
    also:
      - Check your spam folder.
      - Please check your junk folder.
      - Make sure to check your spam folder.
      - Don't forget to check your spam folder.
  check_spam_if_missing:
    about: Tells the user to look in the spam folder if an email does not show up.
    neutral:
      - If you don't see it, check your spam folder.
      - Take a look in your spam folder if you can't find it.
      - If it isn't in your inbox, try your spam folder.
      - If it doesn't show up, please look in your spam folder.
      - Be sure to check your spam folder if you don't see it.
    also:
      - If you don't see it, please check your spam folder.
      - If you can't find it, check your spam folder.
      - If you don't receive it, please check your spam folder.
      - Check your spam folder if you don't see it.
  password_was_reset:
    about: Confirms that the password has been reset.
    neutral:
      - Your password has been reset.
      - The password reset was successful.
      - Your password reset is complete.
      - Your password was successfully reset.
      - The password reset went through.
    also:
      - Password reset successful.
      - Password reset successfully.
      - Your password was reset.
      - Your password has been reset successfully.
      - Your password has been successfully reset.
  account_is_locked:
    about: Says that the user's account is locked.
    neutral:
      - Your account is locked.
      - There's a lock on your account.
      - Your account has been locked.
      - A lock has been placed on your account.
      - Your account is currently locked.
    also:
      - Account locked.
  user_details_saved:
    about: Confirms that the user's details have been saved.
    neutral:
      - Your details have been saved.
      - Your information was saved successfully.
      - The details you provided have been saved.
      - Your information has been saved.
      - Your details are now saved.
    also:
      - Details saved.
      - Your details are saved.
      - Your details have been saved successfully.
      - Your information has been saved successfully.
  user_details_updated:
    about: Confirms that the user's details have been updated.
    neutral:
      - Your details have been updated.
      - The update to your information was successful.
      - Your information was updated successfully.
      - The update to your details is complete.
      - Your information is now updated.
    also:
      - Details updated.
      - Your information has been updated.
      - Your details have been updated successfully.
      - Your details have been successfully updated.
      - Your information has been updated successfully.
  now_subscribed:
    about: Confirms that the user has just been subscribed.
    neutral:
      - You're now subscribed.
      - You've subscribed successfully.
      - Your subscription has been set up.
      - You've been subscribed.
      - Your subscription was successful.
    also:
      - You have successfully subscribed.
      - You have been successfully subscribed.
      - Successfully subscribed.
      - Subscribed successfully.
      - Subscription successful.
  now_unsubscribed:
    about: Confirms that the user has just been unsubscribed.
    neutral:
      - You've been unsubscribed.
      - {text: "You're no longer subscribed.", recognise: false}
      - You've unsubscribed successfully.
      - Your request to unsubscribe has been completed.
      - You are now unsubscribed.
    also:
      - You have successfully unsubscribed.
      - You have been successfully unsubscribed.
      - Successfully unsubscribed.
      - Unsubscribed successfully.
  offer_to_subscribe:
    about: Asks whether the user wants to subscribe (yes means subscribe).
    neutral:
      - Would you like to subscribe?
      - Do you want to become a subscriber?
      - Would you like to sign up as a subscriber?
      - Do you want to subscribe?
      - Would you like to go ahead and subscribe?
    also:
      - Want to subscribe?
      - Do you wish to subscribe?
  offer_newsletter:
    about: Asks whether the user wants the newsletter (yes means subscribe).
    neutral:
      - Would you like to subscribe to our newsletter?
      - Do you want to receive our newsletter?
      - Would you like to sign up for our newsletter?
      - Do you want to get our newsletter?
      - Would you like to be signed up for our newsletter?
    also:
      - Do you want to subscribe to our newsletter?
      - Do you want to subscribe to the newsletter?
      - Do you want to sign up for our newsletter?
      - Would you like to receive our newsletter?
