"""The NLU component that turns a fallback into small talk when the match is reliable."""

# Rasa compares these annotations at run time, and knows only the old spellings.
# ruff: noqa: UP006, UP035, UP045
import logging
from typing import Any, Dict, List, Optional

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from ctxswap.errors import CtxswapError, suggest
from ctxswap.picking.tracker import SMALL_TALK_KEY
from ctxswap.smalltalk import Matcher, read_lexicon
from ctxswap.smalltalk.matcher import DEFAULT_PRECISION

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class SmallTalk(GraphComponent):
    """Reads its lexicon when the model is loaded, so that an edit needs no training."""

    @classmethod
    def required_components(cls) -> List[type]:
        return [FallbackClassifier]

    @staticmethod
    def get_default_config() -> Dict[str, Any]:
        return {
            "lexicon": "builtin",
            "encoder": "infersent",
            "precision": DEFAULT_PRECISION,
            "threshold": None,
            "intent": "small_talk",
        }

    def __init__(self, config: Dict[str, Any]) -> None:
        known = self.get_default_config()
        for key in sorted(set(config) - set(known)):
            remedy = suggest(key, known, f"Its keys are: {', '.join(known)}.")
            raise CtxswapError(f"config.yml: ctxswap.rasa.SmallTalk has no key {key!r}.", remedy)
        sources = config["lexicon"] if isinstance(config["lexicon"], list) else [config["lexicon"]]
        lexicon = read_lexicon(*map(str, sources))
        for warning in lexicon.warnings:
            logger.warning("%s", warning)
        self._matcher = Matcher(
            lexicon, config["encoder"], precision=config["precision"], threshold=config["threshold"]
        )
        self._intent, self._failed = config["intent"], False

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SmallTalk":
        return cls(config)

    def process(self, messages: List[Message], tracker: Optional[DialogueStateTracker] = None) -> List[Message]:
        if tracker is not None and tracker.active_loop_name:
            return messages  # whatever the user says now may be the form's answer
        for message in messages:
            try:
                if (message.get("intent") or {}).get("name") == "nlu_fallback":
                    self._classify(message)
            except Exception as error:  # the bot's own fallback is always a safe reply
                if not self._failed:
                    self._failed = True
                    logger.warning("ctxswap's small talk failed, so the bot falls back: %r", error)
        return messages

    def _classify(self, message: Message) -> None:
        match = self._matcher.match(message.get("text") or "")
        if not match.accepted:
            return
        intent = {"name": self._intent, "confidence": 1.0}
        message.set("intent", intent, add_to_output=True)
        message.set("intent_ranking", [intent, *(message.get("intent_ranking") or [])[1:]], add_to_output=True)
        topic = match.topic
        found = {
            "question": match.question,
            "score": match.score,
            "answers": list(topic.answers),
            "response": topic.response,
        }
        message.set(SMALL_TALK_KEY, found, add_to_output=True)
