# A model-written domain for testing.
version: "3.1"
responses:
  utter_greet:
    - text: "Hi! I am the student helpdesk bot of Westbrook University. Ask me about admissions, courses, fees or exams."
  utter_ask_name:
    - text: "What is your name?"
  utter_nice_to_meet:
    - text: "Nice to meet you {name}!"
  utter_ask_student_id:
    - text: "Please enter your student ID"
  utter_ask_email:
    - text: "Kindly provide your university email address."
  utter_ask_level:
    - text: "Are you looking for undergraduate or postgraduate programs ?"
      buttons:
        - title: "UG"
          payload: "/level_ug"
        - title: "PG"
          payload: "/level_pg"
  utter_ask_department:
    - text: "Which department are you in?"
  utter_ask_semester:
    - text: "Enter your semester (1-8)"
  utter_ask_course_code:
    - text: "What is the course code?"
  utter_ask_gpa:
    - text: "Can you tell me your current GPA?"
  utter_invalid_id:
    - text: "Invalid ID. It should be 8 digits."
  utter_admissions:
    - text: "Admissions for the fall intake are open till 30 June. You can apply online at [Admissions](https://example.edu/apply). The application fee is $60 and is non-refundable."
  utter_documents:
    - text: "Following documents are required:\n1) Transcripts\n2) Two recommendation letters\n3) Statement of purpose\n4) Passport copy"
  utter_english:
    - text: "International students need IELTS 6.5 or TOEFL 90. This is waived if your previous degree was taught in English."
  utter_status:
    - text: "Your application is currently {status}. We will notify you by email once a decision is made."
  utter_eligible:
    - text: "Congratulations! You are eligible for {program}."
  utter_not_eligible:
    - text: "Sorry, you do not meet the minimum requirement for this program."
  utter_fees:
    - text: "The tuition fee for {program} is {fee} per semester. Hostel and mess charges are extra."
  utter_installments:
    - text: "Yes, you can pay in 3 installments. Please contact the accounts office for more details."
  utter_scholarship:
    - text: "We offer merit based and need based scholarships. Would you like to know more about them?"
  utter_enrolled:
    - text: "You have been successfully enrolled in {course}."
  utter_course_full:
    - text: "This course is full. Do you want to join the waitlist?"
      buttons:
        - title: "Yes"
          payload: "/affirm"
        - title: "No"
          payload: "/deny"
  utter_prerequisite:
    - text: "You need to complete {prerequisite} before taking this course."
  utter_drop:
    - text: "Courses can be dropped in the first two weeks without penalty. After that a W will appear on your transcript."
  utter_timetable:
    - text: "Here is your timetable: {link}"
  utter_exams:
    - text: "Exam schedule is not published yet. Please check back later."
  utter_results:
    - text: "Let me fetch your results."
  utter_attendance:
    - text: "Your attendance is {percent}%. You should have atleast 75% to sit the exam."
  utter_transcript:
    - text: "Your transcript request has been submitted. It takes 5 working days."
  utter_library:
    - text: "The library is open 8am to midnight, and 24/7 during exams 📚. You can borrow up to 6 books at a time."
  utter_housing:
    - text: "On-campus accomodation is guaranteed for first years. Make sure you apply before 1 August."
  utter_wifi:
    - text: "Connect to eduroam and log in with your student email and password."
  utter_password:
    - text: "Forgot your password? Reset it [here](https://example.edu/reset)."
  utter_id_card:
    - text: "If you have lost your ID card, visit Room 104 in the Admin Block. Replacement costs $15."
  utter_counselling:
    - text: "It sounds like you are going through a hard time. Our counsellors are free and confidential. You don't have to deal with this alone."
  utter_clubs:
    - text: "There are 80+ clubs on campus! Check out the full list on the Student Union page."
  utter_placements:
    - text: "The Career Centre helps with CVs, internships and mock interviews. No appointment needed."
  utter_contact:
    - text: "For further queries mail us at helpdesk@example.edu"
  utter_helpful:
    - text: "Did that help you?"
      buttons:
        - title: "👍"
          payload: "/affirm"
        - title: "👎"
          payload: "/deny"
  utter_happy:
    - text: "Great, carry on!"
  utter_feedback:
    - text: "Thank you for your valuable feedback."
  utter_default:
    - text: "Sorry i am not able to understand. Please rephrase your question."
  utter_out_of_scope:
    - text: "I don't have information about that yet. I am still learning."
  utter_iamabot:
    - text: "I am a bot, built by the CS department."
  utter_goodbye:
    - text: "Bye, all the best for your studies!"
