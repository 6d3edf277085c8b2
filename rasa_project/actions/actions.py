"""The demo bot's custom actions."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import AllSlotsReset
from rasa_sdk.executor import CollectingDispatcher

PRICES = {"small": 8, "medium": 11, "large": 14}
DELIVERY_FEE = 2


class PlaceOrder(Action):
    def name(self) -> str:
        return "action_place_order"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[dict[str, Any]]:
        size = tracker.get_slot("size").lower()
        price = PRICES.get(size, PRICES["medium"]) + (0 if size == "large" else DELIVERY_FEE)
        # A response sent by name goes through the NLG, so it varies like any other.
        dispatcher.utter_message(response="utter_order_placed", price=price)
        return []


class ForgetOrder(Action):
    def name(self) -> str:
        return "action_forget_order"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[dict[str, Any]]:
        return [AllSlotsReset()]
