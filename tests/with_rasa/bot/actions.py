from rasa_sdk import Action


class Confirm(Action):
    def name(self):
        return "action_confirm"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_confirm", km=4)
        return []
