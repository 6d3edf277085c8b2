# A model-written domain for testing.
version: "3.1"
responses:
  utter_greet:
    - text: "Hi {first_name}, I'm the People Team assistant. What do you need help with?"
  utter_capabilities:
    - text: "I can help you:\n• request time off\n• find payslips\n• submit expenses\n• look up policies"
  utter_ask_employee_id:
    - text: "What's your employee ID?"
  utter_ask_leave_type:
    - text: "What type of leave is this?"
      buttons:
        - title: "Vacation"
          payload: "/leave_vacation"
        - title: "Sick"
          payload: "/leave_sick"
        - title: "Unpaid"
          payload: "/leave_unpaid"
  utter_ask_start:
    - text: "When does your leave start?"
  utter_ask_end:
    - text: "And what is your last day off?"
  utter_ask_manager:
    - text: "Who is your line manager?"
  utter_ask_note:
    - text: "Would you like to add a note for your manager? Type \"skip\" if not."
  utter_leave_summary:
    - text: "Just to confirm: {leave_type} from {start} to {end} ({days} days). Should I submit it?"
  utter_leave_submitted:
    - text: "Your request has been sent to {manager} for approval."
  utter_leave_balance:
    - text: "You have {days} days of PTO remaining this year."
  utter_not_enough:
    - text: "It looks like you don't have enough days left for that."
  utter_bad_dates:
    - text: "The end date can't be before the start date. Let's try that again."
  utter_withdrawn:
    - text: "OK, I've withdrawn the request."
  utter_carry_over:
    - text: "You can carry over up to 5 days. They expire on March 31. Anything above that is forfeited."
  utter_sick:
    - text: "Sorry you're not well. I've logged today as a sick day. Feel better!"
  utter_parental:
    - text: "Primary caregivers get 16 weeks of paid leave and secondary caregivers get 6. You should tell your manager at least 30 days in advance. See the [parental leave policy](https://intranet.example.com/parental) for details."
  utter_bereavement:
    - text: "I'm very sorry for your loss. You can take up to 5 paid days, no paperwork needed."
  utter_holiday:
    - text: "The next company holiday is {holiday} on {date}."
  utter_payday:
    - text: "We get paid on the 25th. If that falls on a weekend, it's the Friday before."
  utter_payslip:
    - text: "Here's your payslip for {month}: [download]({url})"
  utter_bank_details:
    - text: "For security reasons I can't change bank details. You'll need to do that yourself under *Profile > Payment*."
  utter_salary:
    - text: "I'm not able to discuss other people's compensation."
  utter_ask_expense_amount:
    - text: "How much was the expense?"
  utter_ask_cost_center:
    - text: "Please provide your cost center."
  utter_ask_receipt:
    - text: "Do you have a receipt?"
  utter_upload:
    - text: "Great, go ahead and upload it (PDF or JPG, max 5MB)."
  utter_expense_done:
    - text: "Expense {expense_id} submitted. You'll be reimbursed with your next paycheck"
  utter_benefits:
    - text: "Open enrollment runs Nov 1–15. Outside that window you can only make changes after a qualifying life event, e.g. marriage or a new baby."
  utter_retirement:
    - text: "We match 401(k) contributions up to 4%."
  utter_remote:
    - text: "You can work remotely up to 3 days a week. Working from abroad needs seperate approval."
  utter_ask_address:
    - text: "What is your new home address?"
  utter_address_updated:
    - text: "Thanks, your address has been updated."
  utter_letter:
    - text: "I will email you an employment verification letter within 1 business day."
  utter_referral:
    - text: "Know someone great? Refer them on the [careers page](https://example.com/careers) and get $1,500 if they're hired :tada:"
  utter_onboarding:
    - text: "Welcome to the team! Make sure to finish your I-9 and security training in your first week."
  utter_review:
    - text: "Self-reviews are due {date}. Don't leave it to the last minute ;)"
  utter_complaint:
    - text: "Thank you for speaking up. We take this seriously. Do you want to stay anonymous?"
      buttons:
        - title: "Yes"
          payload: "/affirm"
        - title: "No"
          payload: "/deny"
  utter_resign:
    - text: "Your notice period is {weeks} weeks. Please talk to your manager before submitting anything."
  utter_it:
    - text: "That's one for IT. Try #it-help on Slack."
  utter_escalate:
    - text: "Let me loop in someone from HR. They usually reply within 24 hours."
  utter_error:
    - text: "Something went wrong on our end. Please try again in a few minutes."
  utter_default:
    - text: "I'm not sure I follow. Can you give me a bit more detail?"
  utter_thanks:
    - text: "Happy to help."
  utter_goodbye:
    - text: "Have a good rest of your day!"
