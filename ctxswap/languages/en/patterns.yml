# Model-written. ../vocabulary.py says what each pattern is for. A pattern's lines are joined with nothing between them.
apology: '\b(?:sorry|apolog\w+|pardon|forgive|excuse me|my bad)\b'
greeting: '^(?:hi|hello|hey|greetings|howdy|hiya|good (?:morning|afternoon|evening))\b'
thanks: '\b(?:thanks?|appreciated?|grateful)\b'
claims_history: '\b(?:again|still|once more|one more time|as i said|as before)\b'
implies_history: |-
  \b(?:another|else|more|other|back|over|afresh|fresh|scratch|beginning|top|repeat\w*|re-?(?:try|enter|send|start
  |phrase|word|state|check|schedule)|different\w*|yet|continue|remain\w*|persists?|there|with me)\b
grave: |-
  \b(?:die[ds]?|dying|death|kill\w*|suicid\w+|self-harm\w*|(?:harm|hurt)(?:ing)? (?:your|some|any|other)\w*|abus\w+
  |rap(?:e|ed)|assault\w*|overdos\w+|unsafe|end(?:ing)? (?:it all|your life)|passed away|your loss|funeral
  |miscarr\w+)\b
stiff: |-
  \b(?:wish to|at present|may i|apolog\w+|certainly|much appreciated|grateful|would you please|please excuse|unable
  |appears?|as though|attempt|allow me|ensure|recommendation|suggestion|very much|assist|understood$
  |can you let me know)
seeming: '\b(?:seems?|appears?|apparently|looks (?:like|as))\b'
indirect_question: '\b(?:tell (?:me|us)|let (?:me|us) know|i ask|i have|i get|give me|to know|say|share|provide)\b'
# "Please let me know when you leave" asks for a signal, and "tell me for which date" is stilted.
badly_embedded: |-
  ^please (?:let me know|tell me) when\b|whether .* or (?!not)
  |(?:know|tell me|ask) (?:for|in|to|on|at|from|with|by|towards?) (?:wh|how)
negative_idiom: '\b(?:no (?:problem|worries|trouble)|never mind|not at all|or not|do not worry|why not)\b'
negative_prefix: '\b(?:un|in|im)(?=(?:available|valid|successful|sufficient|correct|possible|eligible|paid)\b)'
as_good_as_negated: '\b(?:fail\w*|empty|out|gone|closed|only|trouble|difficulty)\b'
amends: '\b(?:mean|meant|realize|realise|know you|see you|notice|intend|should not have|no offen[cs]e)\b'
sympathy: '\b(?:sounds?|must be|must have|deserves?|fair|feel|feeling|easy|go through|loss|awful)\b'
own_news: '^(?:i|we|")(?: |$)'
main_clause: |-
  (?:please|feel free|make sure|do not|let (?:me|us)|(?:can|could|would|do) you|what|it (?:looks|seems)
  |(?:i|we) (?:will|can|need|recommend|suggest|would)|you (?:can|should|will|need|must|may)
  |are you|how|check out|visit|just)\b
verbless_sentence: '^welcome to '
title_case_phrase: thank you|good bye

foreign_letter: '[^\x00-\x7f]'
casual: |-
  ^\s*[a-z]|!\s*$|!!|[\u2600-\u27bf\U0001f000-\U0001faff]|(?<!\S)[:;]-?[()DP](?!\w)
  |\b(?:[Oo]ops|[Ww]hoops|[Hh]ey|[Yy]ep|[Yy]eah|[Nn]ope|Cool|[Aa]wesome|[Ww]anna|[Gg]onna|[Hh]aha|Sweet|Ugh|Woohoo)\b
keeps_capital: 'I\b|[A-Z]{2}'
not_a_name: "(?i:i|ok|okay)$|I['’′]"
greeting_by_name: '(?i)(?:hi|hello|hey|thanks|thank you|welcome back),? \{[^{}]+\},(?= )'
leading_clause: |-
  (?i)(?:if|when|once|since|because|before|after|as soon as|so that|in order to|to|for|based on|depending on)
   [^,;:"“(\[]{3,160},(?= )
title_or_list: |-
  [A-Z][\w']* [A-Z]|[\w'-]+(?: [\w'-]+)?(?:,| and| or)[ ]
clause_end: ',|\b(?:but|if|so)\b'
reply_hint: '(?i)[-(*1]|e\.g|eg|for example|for instance|please|it should|it starts'
legal: |-
  (?i)\b(?:terms (?:of (?:service|use|sale)|(?:and|&) conditions)|(?:our|the|these) terms(?! of)|t&cs?|gdpr
  |privacy\w*|ccpa|hipaa|consent\w*|disclaimers?|liab(?:le|ilit\w+)|warrant(?:y|ies)|legally|(?:un)?lawful
  |legal (?:advice|notices?|reasons?|rights?|terms|age|action|requirements?|obligations?|information|purposes)
  |by law|lawyers?|attorneys?|copyright\w*|indemn\w+|jurisdiction|arbitration|statutory|all rights reserved
  |regulat(?:ed|ory|ions?)|you (?:hereby )?agree (?:to|that)|personal (?:data|information)|data protection
  |cookie policy|binding|(?-i:APR)|(?:financial|investment|tax) advice|capital (?:is )?at risk|fdic
  |(?:may|will) be (?:recorded|monitored)|right to (?:cancel|withdraw))\b
medical: |-
  (?i)\b(?:medical\w*|medicat\w+|medicines?|doctors?|physicians?|nurses?|pharmac\w+|prescri\w+|\d+ ?mg
  |(?:over)?dos(?:es?|age)|diagnos[ei]s|symptoms?|side effects?|allerg\w+|pregnan\w+|vaccin\w+|fever
  |chest pain|ambulance|hospitals?|emergency (?:room|services|department|number|care)|suicid\w+|self-harm
  |(?:call|dial) (?:911|999|112|988)|self-isolat\w+|quarantine|therap(?:y|ist)
  |health ?(?:care)? (?:provider|professional|condition)s?)\b
legal_response_name: '(?i)(?<![^_/])(?:terms|tos|legal|privacy|gdpr|consent|disclaimer)(?=_|$)'
