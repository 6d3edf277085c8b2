# A model-written domain for testing.
version: "3.1"
responses:
  utter_greet:
    - text: "Good day. You have reached the virtual reception of Elm Road Medical Centre."
  utter_disclaimer:
    - text: "Please note that I am not a doctor and cannot provide a diagnosis. In an emergency, call 999."
  utter_ask_reason:
    - text: "What is the reason for your visit?"
  utter_ask_new_patient:
    - text: "Have you been to this practice before?"
      buttons:
        - title: "Yes"
          payload: "/affirm"
        - title: "No"
          payload: "/deny"
  utter_ask_full_name:
    - text: "May I have the patient's full name?"
  utter_ask_dob:
    - text: "Please provide your date of birth (DD/MM/YYYY)."
  utter_ask_phone:
    - text: "What is the best number to reach you on?"
  utter_ask_nhs_number:
    - text: "Do you have your NHS number to hand?"
  utter_ask_doctor:
    - text: "Which doctor would you like to see?"
  utter_ask_day:
    - text: "What day suits you best?"
  utter_ask_visit_type:
    - text: "Would you prefer a telephone or face-to-face appointment?"
      buttons:
        - title: "Telephone"
          payload: "/choose_phone"
        - title: "Face to face"
          payload: "/choose_visit"
  utter_ask_symptoms:
    - text: "Please describe your symptoms in a few words."
  utter_ask_duration:
    - text: "How long have you had these symptoms?"
  utter_ask_pain:
    - text: "On a scale of 0 to 10, how bad is the pain?"
  utter_ask_allergies:
    - text: "Do you have any allergies?"
  utter_ask_medication:
    - text: "Are you currently taking any medication?"
  utter_ask_consent:
    - text: "Do you consent to us storing this information in your medical record?"
  utter_emergency:
    - text: "Your symptoms may need urgent attention. Call 999 or go to A&E now. Do not drive yourself."
  utter_sympathy:
    - text: "I am sorry that you are feeling unwell."
  utter_slot_offer:
    - text: "The next available appointment is with Dr. {doctor} on {date} at {time}. Shall I book it?"
  utter_booked:
    - text: "Thank you, {name}. Your appointment has been booked. Please arrive 10 minutes early."
  utter_no_slots:
    - text: "I'm afraid Dr. {doctor} is fully booked this week."
  utter_cancelled:
    - text: "Your appointment on {date} has been cancelled."
  utter_rescheduled:
    - text: "I have moved your appointment to {date}. You will recieve a text message shortly."
  utter_invalid_dob:
    - text: "That does not appear to be a valid date. Please try again."
  utter_not_found:
    - text: "We could not match those details to a patient record. Please ring reception on 01632 960123."
  utter_hours:
    - text: "Our opening hours are:\nMon-Fri 8:00-18:30\nSat 9:00-12:00\nClosed on Sundays and bank holidays"
  utter_location:
    - text: "We are at 14 Elm Road, opposite the library. Parking is limited. The number 12 bus stops outside."
  utter_prescription:
    - text: "You can order repeat prescriptions through the [patient portal](https://example.org/portal). Please allow two working days."
  utter_prescription_sent:
    - text: "Your prescription has been sent to {pharmacy}."
  utter_results:
    - text: "I am unable to share test results over chat. A member of staff will contact you if anything needs following up."
  utter_fasting:
    - text: "You should not eat for 10 hours before your blood test. You can drink water. Continue taking your usual tablets unless told otherwise."
  utter_bring:
    - text: "Remember to bring:\n1. Photo ID\n2. A list of your medicines\n3. Any hospital letters"
  utter_register:
    - text: "To register, you need to complete the [new patient form](https://example.org/register). Proof of address is not required."
  utter_flu:
    - text: "Flu jabs are free if you are over 65 or pregnant. Would you like to book one?"
  utter_sick_note:
    - text: "You do not need a fit note for the first 7 days of illness."
  utter_late:
    - text: "If you are more than 10 minutes late we may have to rebook you"
  utter_interpreter:
    - text: "We can arrange an interpreter. Which language do you need?"
  utter_privacy:
    - text: "Your information is kept confidential and is only seen by the practice team."
  utter_wait:
    - text: "One moment please while I look at the diary."
  utter_callback:
    - text: "A nurse will call you back before {time}."
  utter_default:
    - text: "I am sorry, I did not understand. Could you put that another way?"
  utter_anything_else:
    - text: "Do you need help with anything else today?"
  utter_thanks:
    - text: "Not at all. Glad to be of help."
  utter_goodbye:
    - text: "Take care, and get well soon."
