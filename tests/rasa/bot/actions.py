from rasa_sdk import Action

from ctxswap.rasa import VariedResponseAction, utter


class Confirm(Action):
    def name(self):
        return "action_confirm"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_confirm", km=4)
        return []


class ThankTwice(Action):
    def name(self):
        return "action_thank_twice"

    def run(self, dispatcher, tracker, domain):
        utter(dispatcher, tracker, "Thank you!")
        utter(dispatcher, tracker, "Thank you!")
        return []


class AnythingElse(VariedResponseAction):
    response = "utter_anything_else"
