"""The real bots that swaps are measured on, by their paths in the bots' folder."""

from __future__ import annotations

from pathlib import Path

ENGLISH_BOTS = {
    "financial-demo": "financial-demo",
    "helpdesk-assistant": "helpdesk-assistant",
    "rasa-calm-demo": "rasa-calm-demo",
    "rasa-demo": "rasa-demo",
    "retail-demo": "retail-demo",
    "covidflow (en)": "covidflow/core/domain/domain.en.yml",
}
OTHER_BOTS = {
    "virtual-coach (nl)": "virtual-coach-rasa/Rasa_Bot",
    "ptbr-boilerplate (pt)": "rasa-ptbr-boilerplate/bot",
    "covidflow (fr)": "covidflow/core/domain/domain.fr.yml",
}
CORPORA = Path(__file__).parents[2] / "corpora"
