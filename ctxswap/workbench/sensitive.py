"""Texts that look legal or medical, and so may be worth a lock. A word list: it proposes, and a person decides."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ctxswap.bot.eligibility import Variation
from ctxswap.placeholders import PLACEHOLDER
from ctxswap.responses import text_of

# English first, then Dutch, German, French, Spanish and Portuguese.
_WORDS = {
    "legal": r"""terms (?:of (?:service|use|sale)|(?:and|&) conditions)|(?:our|the|these) terms(?! of)|t&cs?|gdpr
        |privacy\w*|ccpa|hipaa|consent\w*|disclaimers?|liab(?:le|ilit\w+)|warrant(?:y|ies)|legally|(?:un)?lawful
        |legal (?:advice|notices?|reasons?|rights?|terms|age|action|requirements?|obligations?|information|purposes)
        |by law|lawyers?|attorneys?|copyright\w*|indemn\w+|jurisdiction|arbitration|statutory|all rights reserved
        |regulat(?:ed|ory|ions?)|you (?:hereby )?agree (?:to|that)|personal (?:data|information)|data protection
        |cookie policy|binding|(?-i:APR)|(?:financial|investment|tax) advice|capital (?:is )?at risk|fdic
        |(?:may|will) be (?:recorded|monitored)|right to (?:cancel|withdraw)
        |\w{0,12}voorwaarden|toestemming|aansprakelijk\w*|datenschutz\w*|agb|einwilligung|haftung|confidentialité
        |consentement|conditions (?:générales|d.utilisation)|privacidade?|términos y condiciones|termos de uso
        |lgpd|rgpd""",
    "medical": r"""medical\w*|medicat\w+|medicines?|doctors?|physicians?|nurses?|pharmac\w+|prescri\w+|\d+ ?mg
        |(?:over)?dos(?:es?|age)|diagnos[ei]s|symptoms?|side effects?|allerg\w+|pregnan\w+|vaccin\w+|fever
        |chest pain|ambulance|hospitals?|emergency (?:room|services|department|number|care)|suicid\w+|self-harm
        |(?:call|dial) (?:911|999|112|988)|self-isolat\w+|quarantine|therap(?:y|ist)
        |health ?(?:care)? (?:provider|professional|condition)s?
        |huisarts\w*|dokter|medicijn\w*|medische?|symptomen|ziekenhuis|arzt\w*|ärzt\w+|medikament\w*|notruf
        |nebenwirkung\w*|médec\w+|médic\w+|symptômes?|fièvre|s[ií]ntomas?|medicament\w+""",
}
_PATTERNS = {
    kind: re.compile(r"\b(?:" + re.sub(r"\n +", "", words) + r")\b", re.IGNORECASE) for kind, words in _WORDS.items()
}
_LEGAL_NAME = re.compile(r"(?:^|[_/])(terms|tos|legal|privacy|gdpr|consent|disclaimer)(?:_|$)", re.IGNORECASE)


class Sensitivity(NamedTuple):
    kind: str
    word: str


def sensitivity(name: str, variations: Sequence[Variation]) -> Sensitivity | None:
    text = PLACEHOLDER.sub(" ", "\n".join(map(text_of, variations)))
    for kind, pattern in _PATTERNS.items():
        if found := pattern.search(text):
            return Sensitivity(kind, found.group())
    named = _LEGAL_NAME.search(name) if text.strip() else None
    return Sensitivity("legal", named[1]) if named else None
