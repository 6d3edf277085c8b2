# Payments, transfers and cards. Model-written.
version: 1
acts:
  ask_payment_method:
    about: Asks how the user wants to pay.
    neutral:
      - How would you like to pay?
      - Which payment method do you want to use?
      - How will you be paying?
      - Please tell me how you'd like to pay.
      - What form of payment would you like to use?
      - Let me know how you'd prefer to pay.
    formal:
      - How do you wish to pay?
      - May I ask which method of payment you would prefer?
      - Kindly indicate how you wish to pay.
    also:
      - How do you want to pay?
      - How would you prefer to pay?
      - What payment method would you like to use?
      - Which payment method would you like to use?
      - How would you like to make the payment?
      - Which payment method do you prefer?
      - How are you paying?
      - What payment method do you want to use?
  ask_payment_amount:
    about: Asks how much the user wants to pay.
    neutral:
      - How much would you like to pay?
      - What amount do you want to pay?
      - Could you tell me how much you want to pay?
      - Please tell me the amount you'd like to pay.
      - How much will you be paying?
    also:
      - How much do you want to pay?
      - What amount would you like to pay?
      - How much money do you want to pay?
      - What is the amount you want to pay?
  ask_transfer_amount:
    about: Asks how much money the user wants to transfer.
    neutral:
      - How much would you like to transfer?
      - What amount do you want to transfer?
      - How much should the transfer be for?
      - Please tell me the amount you want to transfer.
      - What's the amount you'd like to transfer?
    also:
      - How much do you want to transfer?
      - How much money do you want to transfer?
      - How much money would you like to transfer?
      - What amount would you like to transfer?
      - What amount do you want to transfer?
  ask_money_recipient:
    about: Asks who should receive the money.
    neutral:
      - Who would you like to send money to?
      - Who should receive the money?
      - Who is the money going to?
      - Please tell me who you're sending the money to.
      - Could you tell me who you want to send money to?
    formal:
      - To whom would you like to send the money?
      - May I ask who is to receive the funds?
      - Kindly tell me to whom the funds should be sent.
    also:
      - Who do you want to send money to?
      - Who do you want to transfer money to?
      - Who would you like to transfer money to?
      - To whom do you want to send money?
      - To whom do you want to transfer money?
      - Who do you want to send the money to?
      - Who are you sending money to?
  ask_transfer_source_account:
    about: Asks which account a transfer should come from.
    neutral:
      - Which account would you like to transfer from?
      - Which account should the transfer come from?
      - Please tell me which account you're transferring from.
      - What's the source account for this transfer?
      - From which account do you want to make the transfer?
    also:
      - Which account do you want to transfer from?
      - From which account would you like to transfer?
      - What account would you like to transfer from?
      - Which account are you transferring from?
  ask_transfer_target_account:
    about: Asks which account a transfer should go to.
    neutral:
      - Which account would you like to transfer to?
      - Which account should receive the transfer?
      - Please tell me which account you're transferring to.
      - What's the destination account for this transfer?
      - To which account do you want to make the transfer?
    also:
      - Which account do you want to transfer to?
      - To which account would you like to transfer?
      - What account would you like to transfer to?
      - Which account are you transferring to?
  ask_whether_to_proceed_with_payment:
    about: Asks yes or no whether the pending payment should be made.
    neutral:
      - Would you like to proceed with the payment?
      - Do you want to go ahead with the payment?
      - Are you happy to go ahead with this payment?
      - Is it okay to put the payment through?
      - Would you like to continue with this payment?
    also:
      - Do you want to proceed with the payment?
      - Would you like to proceed with this payment?
      - Do you want to continue with the payment?
      - Proceed with the payment?
  payment_succeeded:
    about: Says that the payment succeeded.
    neutral:
      - Your payment was successful.
      - Your payment has gone through.
      - The payment was completed successfully.
      - You've successfully made your payment.
      - Your payment is complete.
    also:
      - Payment successful.
      - The payment was successful.
      - Your payment went through.
      - Payment complete.
      - Payment completed successfully.
      - Your payment has been completed.
      - Your payment is successful.
      - Your payment has been successful.
      - Payment was successful.
  payment_failed:
    about: Says that the payment failed, without giving a cause.
    neutral:
      - Your payment failed.
      - The payment didn't go through.
      - Your payment couldn't be completed.
      - The payment attempt was unsuccessful.
      - It wasn't possible to complete your payment.
    also:
      - Payment failed.
      - The payment failed.
      - Your payment has failed.
      - Your payment was unsuccessful.
      - Your payment was not successful.
      - Your payment didn't go through.
      - Payment unsuccessful.
  payment_declined:
    about: Says that the payment was declined.
    neutral:
      - Your payment was declined.
      - The payment wasn't accepted.
      - Your payment came back as declined.
      - Your payment attempt was declined.
      - The payment has been declined.
    also:
      - Payment declined.
      - The payment was declined.
      - Your payment has been declined.
      - Your payment was rejected.
  insufficient_funds:
    about: Says that the user has too little money for what was asked.
    neutral:
      - You don't have enough funds.
      - You have insufficient funds.
      - {text: "There aren't enough funds available.", recognise: false}
      - Your available funds are insufficient.
      - You don't have sufficient funds.
    also:
      - Insufficient funds.
      - Not enough funds.
  money_transfer_complete:
    about: Says that the user's transfer has been completed.
    neutral:
      - Your transfer is complete.
      - The transfer has gone through.
      - Your transfer was successful.
      - Your transfer has been completed.
      - The transfer has been completed successfully.
    also:
      - Transfer complete.
      - Transfer completed.
      - The transfer is complete.
      - Transfer successful.
      - The transfer was successful.
  card_blocked:
    about: Says that a block has been put on the user's card.
    neutral:
      - Your card has been blocked.
      - A block has been placed on your card.
      - A block has been put on your card.
      - Your card is now blocked.
      - {text: "A block is now in place on your card.", recognise: false}
    also:
      - The card has been blocked.
      - Card blocked.
  ask_which_card_to_block:
    about: Asks which card should be blocked.
    neutral:
      - Which card would you like to block?
      - Which of your cards should be blocked?
      - Please tell me which card to block.
      - Which card needs to be blocked?
      - Could you tell me which card you want to block?
    also:
      - Which card do you want to block?
      - What card would you like to block?
      - Which card should be blocked?
      - Which of your cards would you like to block?
