"""A tracker as JSON, filled with the events that Rasa would record."""

from ctxswap import Conversation
from ctxswap.picking.tracker import parse_data_of


class Dialogue:
    def __init__(self, swapper, channel="collector"):
        self.swapper, self.channel, self.events, self.slots = swapper, channel, [], {}
        self.parse_data, self.message = {}, None

    def event(self, kind, **fields):
        self.events.append({"event": kind, **fields})
        return self

    def user(self, intent=None, text="..."):
        self.parse_data = parse_data_of(intent) if intent else {"intent": {"name": None}}
        return self.event("action", name="action_listen").event("user", text=text, parse_data=self.parse_data)

    def action(self, name):
        return self.event("action", name=name)

    def set(self, **slots):
        self.slots |= slots
        for name, value in slots.items():
            self.event("slot", name=name, value=value)
        return self

    def conversation(self):
        state = {"sender_id": "ana", "slots": self.slots, "events": self.events, "latest_message": self.parse_data}
        return Conversation.from_tracker_state(state, self.swapper.config.memory)

    def bot(self, response, by=None, **metadata):
        """`by` is the action that sends it, or False if that is in the tracker already."""
        self.message = self.swapper.respond(response, self.conversation(), self.channel)
        if by is not False:
            self.action(by or response.partition("/")[0])
        self.event(
            "bot", text=self.message.get("text"), metadata={**self.message, "utter_action": response, **metadata}
        )
        return self.message.get("text")

    def fallback(self, response="utter_default"):
        return self.user("nlu_fallback").bot(response)

    def answer(self, response, intent="ask", text="..."):
        return self.user(intent, text).bot(response)

    def ask(self, slot, error=None, text="?", **also):
        """A form asks for the slot: for the first time, or after its validator has refused an answer."""
        self.user("inform", text)
        if self.slots.get("requested_slot") == slot:
            self.set(**{slot: text}).action("form")
            if error:
                self.bot(error, by=False)
            self.set(**{slot: None}, **also)
        else:
            self.action("form").event("active_loop", name="form")
        return self.set(requested_slot=slot).bot(f"utter_ask_{slot}", by=False)

    @property
    def situation(self):
        return self.message["ctxswap"]["situation"], self.message["ctxswap"]["attempt"]
