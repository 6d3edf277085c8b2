version: "3.1"

responses:
  utter_faq/hours:
    - text: Please note that we are open every day from 11 am to 10 pm.
  utter_faq/menu:
    - text: You can choose cheese, mushroom, pepperoni, ham or veggie. Small is $8, medium $11 and large $14.
  utter_faq/delivery:
    - text: Your pizza should arrive within 30 minutes of ordering.
