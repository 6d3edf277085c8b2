# Failures, invalid input and empty results. Model-written.
version: 1
acts:
  something_went_wrong:
    about: Reports a failure without naming a cause or a culprit.
    neutral:
      - Something went wrong.
      - An error occurred.
      - {text: "There was a problem.", recognise: false}
      - Something didn't work properly.
      - There was an error.
      - An error has occurred.
    formal:
      - An error has been encountered.
      - {text: "A problem has arisen.", recognise: false}
      - Please be advised that an error has occurred.
    also:
      - Something has gone wrong.
      - An error occured.
      - There has been an error.
      - A problem occurred.
      - Some error occurred.
      - Error occurred.
      - Something went wrong there.
      - An error has occured.
  something_seems_wrong:
    about: Reports, with a hedge, that there has been a failure.
    neutral:
      - It looks like something went wrong.
      - {text: "There seems to have been a problem.", recognise: false}
      - An error appears to have occurred.
      - Something doesn't seem to have worked.
      - It seems there was an error.
    also:
      - Looks like something went wrong.
      - It seems something went wrong.
      - It seems like something went wrong.
      - Something seems to have gone wrong.
      - It looks like there was an error.
      - It seems that something went wrong.
      - It looks like something has gone wrong.
      - Looks like there was an error.
  error_on_our_end:
    about: Reports a failure on the side of the business.
    neutral:
      - Something went wrong on our end.
      - There was a problem on our side.
      - An error occurred at our end.
      - We ran into a problem on our side.
      - Something didn't work properly on our end.
    also:
      - Something went wrong on our side.
      - Something went wrong at our end.
      - Something has gone wrong on our end.
      - There was an error on our end.
      - There was a problem on our end.
      - An error occurred on our end.
  bot_hit_error:
    about: The bot says that it ran into an error.
    neutral:
      - I ran into an error.
      - I hit an error.
      - I got an error.
      - I encountered an error.
      - {text: "I've run into a problem.", recognise: false}
    also:
      - I've encountered an error.
      - I've run into an error.
  error_on_my_end:
    about: The bot says that the failure was on its own side.
    neutral:
      - Something went wrong on my end.
      - There was an error on my side.
      - A problem came up on my end.
      - I ran into a problem on my side.
      - Something didn't work properly on my end.
    also:
      - Something went wrong on my side.
      - Something went wrong at my end.
      - There was an error on my end.
      - There was a problem on my end.
  unexpected_error:
    about: Reports an error that was not expected.
    neutral:
      - An unexpected error occurred.
      - Something went wrong unexpectedly.
      - {text: "There was an unexpected problem.", recognise: false}
      - There was an unexpected error.
      - An unexpected error came up.
    also:
      - An unexpected error has occurred.
      - Unexpected error.
      - Something unexpected went wrong.
      - An unexpected error occured.
  we_have_technical_problem:
    about: Says that the business is having technical trouble at present.
    neutral:
      - We're experiencing technical difficulties.
      - We have a technical problem at the moment.
      - There's a technical issue on our end.
      - We're running into technical problems right now.
      - Right now we're dealing with some technical trouble.
    also:
      - We are currently experiencing technical difficulties.
      - We are experiencing some technical difficulties.
      - We are experiencing technical issues.
      - We are having technical difficulties.
      - We are having some technical issues.
      - We are having a technical problem.
      - We are facing some technical issues.
  bot_has_technical_problem:
    about: The bot says that it is having technical trouble at present.
    neutral:
      - I'm having technical difficulties.
      - I have a technical problem at the moment.
      - There's a technical issue on my end.
      - I'm dealing with a technical problem right now.
      - Right now I'm running into some technical issues.
    also:
      - I'm experiencing technical difficulties.
      - I'm experiencing some technical difficulties.
      - I'm having some technical difficulties.
      - I'm having technical issues.
      - I'm having some technical issues.
  service_unavailable_now:
    about: Says that the service cannot be used at present.
    neutral:
      - The service is currently unavailable.
      - This service isn't available right now.
      - At the moment, the service is unavailable.
      - It's not possible to use this service right now.
      - The service can't be accessed at the moment.
    also:
      - Service is currently unavailable.
      - This service is currently unavailable.
      - The service is not available at the moment.
      - The service is not available right now.
      - The service is unavailable at this time.
  service_temporarily_unavailable:
    about: Says that the service cannot be used and that this is temporary.
    neutral:
      - The service is temporarily unavailable.
      - This service isn't available for the time being.
      - There's a temporary interruption to the service.
      - The service is unavailable for now.
      - Access to the service is temporarily unavailable.
    also:
      - Service temporarily unavailable.
      - Service is temporarily unavailable.
      - This service is temporarily unavailable.
      - Our service is temporarily unavailable.
  invalid_input:
    about: Says that what the user entered is not valid.
    neutral:
      - That input isn't valid.
      - What you entered is not valid.
      - That's not a valid entry.
      - The input you provided is invalid.
      - Your entry is invalid.
    also:
      - Invalid input.
      - Invalid entry.
      - That's not a valid input.
      - Your input is invalid.
      - Your input is not valid.
      - The input is invalid.
  invalid_option:
    about: Says that the user's choice is not among the valid options.
    neutral:
      - That's not a valid option.
      - {text: "That isn't one of the options.", recognise: false}
      - Your selection isn't valid.
      - You've selected an invalid option.
      - The option you chose is invalid.
    also:
      - Invalid option.
      - Invalid choice.
      - Invalid selection.
      - Invalid option selected.
      - That's not a valid choice.
      - This is not a valid option.
      - That option is not valid.
  ask_for_valid_option:
    about: Asks the user to choose an option that is valid.
    neutral:
      - Please choose a valid option.
      - Could you pick one of the valid options?
      - Please make a valid selection.
      - You'll need to select a valid option.
      - Make sure you pick a valid option.
    also:
      - Please select a valid option.
      - Please pick a valid option.
      - Select a valid option.
      - Choose a valid option.
  invalid_email:
    about: Says that the email address given is not valid.
    neutral:
      - That email address isn't valid.
      - That's not a valid email address.
      - The email address you gave is invalid.
      - That's an invalid email address.
      - The email address provided isn't valid.
    also:
      - Invalid email.
      - Invalid email address.
      - That's not a valid email.
      - This is not a valid email address.
      - This email is not valid.
      - The email address is invalid.
      - The email address you entered is invalid.
      - The email address you entered is not valid.
      - That email address is invalid.
      - This email address is not valid.
      - That email is not valid.
  email_seems_invalid:
    about: Says, with a hedge, that the email address given is not valid.
    neutral:
      - That doesn't look like a valid email address.
      - That email address doesn't seem to be valid.
      - It looks like that email address is invalid.
      - The email address you gave appears to be invalid.
      - That email address doesn't look valid.
    also:
      - That doesn't look like a valid email.
      - This doesn't look like a valid email address.
      - That doesn't seem to be a valid email address.
      - That doesn't appear to be a valid email address.
  invalid_phone_number:
    about: Says that the phone number given is not valid.
    neutral:
      - That phone number isn't valid.
      - That's not a valid phone number.
      - The phone number you gave is invalid.
      - That's an invalid phone number.
      - The phone number provided isn't valid.
    also:
      - Invalid phone number.
      - This is not a valid phone number.
      - The phone number is invalid.
      - The phone number you entered is invalid.
      - The phone number you entered is not valid.
      - That phone number is invalid.
      - This phone number is not valid.
  invalid_date:
    about: Says that the date given is not valid.
    neutral:
      - That date isn't valid.
      - That's not a valid date.
      - The date you gave is invalid.
      - That's an invalid date.
      - The date provided isn't valid.
    also:
      - Invalid date.
      - This is not a valid date.
      - The date is invalid.
      - The date you entered is invalid.
      - The date you entered is not valid.
      - That date is invalid.
      - This date is not valid.
  invalid_code:
    about: Says that the code given is not valid.
    neutral:
      - That code isn't valid.
      - That's not a valid code.
      - The code you gave is invalid.
      - That's an invalid code.
      - The code provided isn't valid.
    also:
      - Invalid code.
      - This code is not valid.
      - The code is invalid.
      - The code you entered is invalid.
      - The code you entered is not valid.
      - That code is invalid.
      - This code is invalid.
  no_results:
    about: Says, impersonally, that a search gave no results.
    neutral:
      - No results were found.
      - The search didn't return any results.
      - {text: "There are no results.", recognise: false}
      - Nothing came up in the search.
      - The search came back empty.
    also:
      - No results.
      - No results found.
      - No result found.
      - Nothing found.
      - Nothing was found.
      - No matches found.
      - No matching results found.
      - Your search returned no results.
      - No results were returned.
      - The search returned no results.
      - No matches were found.
  bot_found_nothing:
    about: The bot says that it looked and found nothing.
    neutral:
      - I couldn't find anything.
      - I didn't get any results.
      - My search came up empty.
      - I searched but didn't find anything.
      - Nothing came up when I searched.
      - I wasn't able to find any results.
    also:
      - I didn't find anything.
      - I couldn't find any results.
      - I didn't find any results.
      - I found no results.
      - I was unable to find anything.
      - I wasn't able to find anything.
  bot_could_not_find_that:
    about: The bot says that it could not find the thing asked for.
    neutral:
      - I couldn't find that.
      - I wasn't able to locate that.
      - I looked but couldn't find it.
      - That didn't come up when I searched.
      - I was unable to find that.
    also:
      - I couldn't find it.
      - I didn't find that.
      - I wasn't able to find that.
      - I couldn't find what you're looking for.
  request_not_processed:
    about: Says, impersonally, that the request could not be processed.
    neutral:
      - Your request could not be processed.
      - It wasn't possible to process your request.
      - Your request wasn't processed successfully.
      - Processing of your request failed.
      - The attempt to process your request was unsuccessful.
    also:
      - The request could not be processed.
      - Request could not be processed.
      - Unable to process your request.
      - Unable to process request.
      - Failed to process your request.
  request_timed_out:
    about: Says that the request ran past its time limit.
    neutral:
      - The request timed out.
      - Your request took too long and timed out.
      - A timeout occurred during your request.
      - The request timed out before it could finish.
      - The request didn't finish within the time limit.
    also:
      - Request timed out.
      - Your request timed out.
      - Your request has timed out.
      - The request has timed out.
      - Request timeout.
  check_and_try_again:
    about: Asks the user to check for a mistake and then try again.
    neutral:
      - Please check and try again.
      - Could you check and give it another try?
      - Please take another look, then try again.
      - Once you've checked, please try again.
      - Please check, then try once more.
    formal:
      - Kindly check and try again.
      - May I ask you to check and then make another attempt?
      - Please be so kind as to check before trying again.
    also:
      - Check and try again.
      - Please check it and try again.
      - Please double check and try again.
      - Please double-check and try again.
      - Please check and retry.
      - Could you check and try again?
