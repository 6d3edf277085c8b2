from rasa_sdk import Action, FormValidationAction

from ctxswap.rasa import utter


class ValidateSignUp(FormValidationAction):
    def name(self):
        return "validate_sign_up_form"

    def validate_name(self, value, dispatcher, tracker, domain):
        if len(value) < 2:
            dispatcher.utter_message(response="utter_too_short")
        accepted = len(value) > 1 and value.isalpha()
        return {"name": value if accepted else None, "tries": (tracker.get_slot("tries") or 0) + 1}

    def validate_postcode(self, value, dispatcher, tracker, domain):
        return {"postcode": value if value.isdigit() else None}

    def validate_size(self, value, dispatcher, tracker, domain):
        return {"size": value if value in ("small", "medium", "large") else None}

    def validate_code(self, value, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_bad_code")
        return {"code": None}


class ValidateShop(FormValidationAction):
    def name(self):
        return "validate_shop_form"

    def validate_item(self, value, dispatcher, tracker, domain):
        return {"item": None} | ({"items": [*(tracker.get_slot("items") or ()), value]} if value.isalpha() else {})


class AskItem(Action):
    def name(self):
        return "action_ask_item"

    def run(self, dispatcher, tracker, domain):
        utter(dispatcher, tracker, "What goes into the basket?", domain=domain)
        return []


class Pay(Action):
    def name(self):
        return "action_pay"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_paid")
        return []
