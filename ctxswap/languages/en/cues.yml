# Model-written. ../lead_ins.py says what each pattern is for. A pattern's lines are joined with nothing between them,
# <<name>> stands for a fragment, and an apostrophe matches a curled one too.
fragments:
  # After an interjection: whom it addresses, its mark, and any emoji.
  pause: |-
    (?:,? ?\{[^{}\n]+\})?(?:[ \u2600-\u27bf\U0001f000-\U0001faff\ufe0f]*[,.!…]+|[ ]*[\u2600-\u27bf\U0001f000-\U0001faff]| [-–—] )
    (?:[\s\u200d\u2600-\u27bf\U0001f000-\U0001faff\ufe0f]|[:;]-?[)D](?!\w))*(?:(?<![\w,.])|$)
  start: |-
    ^|(?<=[.!?…\n])|(?<=[.!?…] )|(?<=[\u2600-\u27bf\U0001f000-\U0001faff] )
  name: |-
    (?:,? \{[^{}\n]+\})?
  end: |-
    [ \u200d\u2600-\u27bf\U0001f000-\U0001faff\ufe0f]*(?:[,.!?;…]+|(?=\n)|$| [-–—](?= ))
    (?:[\s\u200d\u2600-\u27bf\U0001f000-\U0001faff\ufe0f]|[:;]-?[()/](?!\w))*
  cheer: |-
    (?:(?:oh|ah|ok|okay|alright|all right),? )?
    (?:(?:that's|that is|sounds|that sounds|how) )?
    (?:great|perfect|awesome|excellent|wonderful|fantastic|cool|nice|super|brilliant|lovely|amazing|sweet|splendid
    |terrific|fabulous|marvell?ous|very good|good|yay|hooray|woo-?hoo|wow|ha(?:ha)+)
    (?: (?:choice|question|job|work|stuff|idea|to hear|to know))?
  greeting: |-
    (?:hi|hello|hey|hiya|howdy|greetings)(?: there)?|good (?:morning|afternoon|evening|day)
    |(?:nice|good|pleased|glad) to (?:meet|see) you
  okay: |-
    ok(?:ay)?(?: then)?|alright(?:y| then)?|all right|oh|ah|well|hm+|got it|gotcha|i see
  regret: |-
    (?:(?:(?:i'm|i am) )?(?:so |really |very |terribly )?sorry|(?:my )?apologies|i apologi[sz]e|o+ps|whoops|uh-oh|hm+|oh|um+
    |unfortunately|(?:i'm|i am) afraid|pardon(?: me)?|excuse me)<<name>>[ ,.!…]+(?:but )?
  afterthought: |-
    [,.!]? (?:(?:i'm |i am )?sorry|(?:i'm|i am) afraid|unfortunately|my apologies)
  cannot: |-
    (?:did|do|could|can) ?(?:not|n'?t)|can'?t|(?:was|am) (?:not able|unable) to|wasn't able to|failed to
  that: |-
    that(?: one)?|this(?: one)?|it|you|what you (?:mean|meant|said|want|need|wrote|typed|asked|just said)
    |what you(?:'re| are) (?:saying|asking(?: for)?|looking for|trying to (?:say|ask))
    |(?:your|that|this|the) (?:last )?(?:message|question|request|query|input|response|answer|reply)
  could_you: |-
    (?:(?:can|could|would|will) (?:you|u) )?(?:please |kindly |maybe |perhaps )*
  detail: |-
    (?P<detail>(?:your|the) (?!problem|issue|question|query|feedback|opinion|answer|choice|reason|mood|goal|take|view)
    (?!.*\b(?:and|or|like|about|for|of|on|in|to|with|if|so|at|today|now|here|again|below|please|problem|issue|feedback)\b)
    (?:[a-z-]+ ){0,2}(?:name|e-?mail|address|number|id|code|postcode|zip|age|city|username|password|pin|surname|country)
    |your date of birth)(?:,? please)?

cheer: |-
  <<cheer>><<pause>>
pleasantry: |-
  (?:<<cheer>>|<<greeting>>|<<okay>>|no problem|sure thing)<<pause>>|(?:sure|of course|certainly)<<pause>>(?=here)|and,? (?=\w)|also, (?=\w)
stale_opener: |-
  (?:<<cheer>>|<<greeting>>|<<okay>>|(?:i'm )?sorry|apologies|sure(?: thing)?|of course|certainly|absolutely|no problem|no worries|understood|noted
  |(?:many )?thank(?:s| you)(?: (?:so|very) much| a lot)?(?: for [a-z\x27’ ]{2,40})?|welcome(?: back| to [\w\x27’ ]{2,40})?
  |(?:i'm |i am )?(?:sorry|glad|happy) to (?:hear|help)[a-z\x27’ ]{0,50}|(?:we're |you're )?almost (?:done|there)
  |(?:i can|i'd be (?:happy|glad) to|i'll|i will|let me) (?:help|assist)(?! you better)[a-z\x27’ ]{0,60}(?=[.!])
  |let's (?:get|start|begin|go|do|set)[a-z\x27’ ]{0,40}(?=[.!])
  |(?:just )?one (?:more|last|final) (?:thing|question)|(?:last|next|first|final) question
  |now|so|next|then|first(?:ly| of all| things first)?|second(?:ly)?|finally|lastly|also|to (?:start|begin)(?: with)?
  |to get started|before we (?:start|begin|get started))(?:<<pause>>|:\s+)
  |and,? (?=\w)|(?:now|so|next|then|first|finally|okay|ok|great)[ ]
  (?=(?:please|what|which|who|when|where|how|can|could|would|do|tell|enter)\b)
sentence_start: |-
  (?:i|we|you|your|my|our|it|this|that|there|here|the|an?|what|which|who|when|where|why|how|can|could|would|will|do|does|did|is|are
  |have|has|may|shall|should|please|let|kindly|tell|enter|type|choose|select|pick|provide|try|check|go|visit|open|click|just|to|for|if|in|on
  |before|compared|thanks|thank|noted|everything|all)\b(?!,)|[{\n]
acknowledgement: |-
  (?:<<okay>>|noted|understood|sure|thanks|thank you)\b

not_understood: |-
  <<start>><<regret>>*(?:
  (?:i )?<<cannot>> (?:quite |really |fully |seem to )?(?:get|understand|catch|follow|recogni[sz]e|comprehend)
  |(?:(?:i'm|i am) )?not (?:quite |really )?sure (?:(?:that |if )?i (?:understand|understood|follow|got|get)|(?=what you))
  |(?:i'm|i am) (?:not able|unable) to (?:understand|get|follow)|i (?:don't|do not) think i (?:understand|understood|got)
  |(?:i'm|i am) (?:having (?:trouble|difficulty)|not) (?:understanding|following|getting)
  |(?:i struggle|i'm struggling) to understand|i missed|i (?:don't|do not) know(?= what you)
  )(?: ?<<that>>)?(?: correctly| properly| there| clearly)?<<name>><<afterthought>>?<<end>>
no_answer: |-
  <<start>><<regret>>*(?:
  (?:i <<cannot>>|i'm (?:not able|unable) to) (?:help(?: you)? with|handle|answer|do|process|assist(?: you)? with)
  |(?:(?:i'm|i am) not sure|i (?:don't|do not) know) how to (?:respond to|answer|help(?: you)? with|handle)
  |i (?:don't|do not) (?:know|have) (?:the|an) answer (?:to|for)
  ) <<that>>(?: yet| right now| at the moment)?<<name>><<afterthought>>?<<end>>
rephrase: |-
  (?:<<start>>|(?<=, ))(?:
  <<could_you>>(?:try (?:to )?|mind )?(?:be more specific or )?
  (?:(?:rephras|refram)(?:e|ing)|reword(?:ing)?|repeat(?:ing)?)(?: <<that>>)?
  (?:,? please| for me| again| differently| in (?:a different|another) way)*
  |<<could_you>>(?:try again|(?:try )?(?:say|ask|put)(?:t?ing)?(?: <<that>>)?
   (?:again|differently|(?:in )?(?:a different|another) way))(?:,? please)?)<<name>>(?!,| [-–—]|;)<<end>>

detail: |-
  (?:(?:what(?:'s| is)|(?:may|can|could) i (?:please )?(?:have|get|know|ask)
  |<<could_you>>(?:tell|give) (?:me|us)|<<could_you>>(?:provide|share)(?: (?:me|us)(?: with)?)?) )?<<detail>>[ .?!:]*
detail_to_enter: |-
  <<could_you>>(?:enter|type(?: in)?|input) <<detail>>[ .?!:]*
uninformative: |-
  (?:<<cheer>>|<<greeting>>|<<okay>>|yes|no|sure|noted|done)\W*
  |(?=.{0,80}$)(?:.*\W)?(?:thanks?|thankyou|you(?:'re| are) welcome|my pleasure|no problem|no worries|(?:good ?)?bye|see you|take care|talk (?:to you )?(?:soon|later)
  |have a (?:\w+ ){1,3}(?:day|night|evening|one|weekend)|(?:glad|happy|sorry) (?:to|i|that|you|about|for)|welcome
  |hope (?:to|you|i|that)|(?:one|a) (?:moment|second|minute)|let me (?:check|see|look)|here to help|that sounds|not alone|please (?:don't|do not) (?:use|be|say)|(?:connect|transferr)ing you
  |that(?:'s| is) (?:wrong|right|correct|incorrect)|try again)\b.*

admits_failure: |-
  \b(?:(?:i|we)(?:'m| am| are)? (?:\w+ )?(?:<<cannot>>|not|unable to|not able to)(?: \w+){0,2}
   (?:understand|understood|get (?:that|you|it|what)|catch|follow|sure|help|handle|answer|know|trained|programmed|recogni[sz]e)
  |(?:trouble|difficulty) understanding|struggl\w+ to understand
  |(?:not sure|(?:don't|do not) know) what (?:you|u)|(?:didn't|did not|unable to) (?:\w+ )?(?:understand|comprehend)_?
  |over my head|beyond (?:me|my)|out(?:side)? of (?:my )?scope)\b
asks_for_other_words: |-
  \b(?:rephras\w+|refram\w+|reword\w*|say that again|come again)\b|^pardon\b
before_still: |-
  \bi (?=<<cannot>> (?:\w+ )?(?:understand|get|catch|follow|help|handle|answer|know)\b)
  |\b(?:i'm|i am) (?=(?:not (?:\w+ )?(?:sure|able)|unable|having)\b)
urgent_or_fatal: |-
  \b(?:(?:call|dial|ring|phone|text|contact)\b[^.!?\n]{0,40}\b(?:911|999|112|988|000|111|ambulance|police|fire brigade|emergency
  |poison|crisis|suicide|paramedics?)
  |(?:go|get|head|proceed) to (?:the |an? |your )?(?:nearest |closest |local )?(?:emergency|hospital|er|a&e)
  |seek (?:\w+ ){0,2}(?:medical|emergency|help|shelter)|(?:in|is) (?:an? )?(?:medical )?emergency|911|ambulance|evacuate|(?:hot|life|crisis )line|samaritans|smell gas|gas leak|on fire|poison control
  |(?:service|system|server|site)s? (?:is|are) (?:\w+ )?(?:unavailable|down|offline)|(?:down for|undergoing|under) maintenance|outage|cpr|epi-?pen
  |(?:leave|get out of|exit) the (?:building|house|area|premises|vehicle|room)|(?:immediate|in) danger
  |(?:doctor|hospital|vet|gas|medical|help)\b[^.!?\n]{0,30}\b(?:immediately|right away|at once|urgently)
  |(?:close|reload|refresh|restart|reopen) (?:this|the|your) (?:\w+ )?(?:window|tab|chat|page|browser|conversation|session)
  |fatal|(?:error|fault|problem|failure) (?:has )?occurr?ed|something (?:went|has gone) wrong|(?:internal|system|server) error
  |(?:having|experiencing|facing|due to|was) (?:a |some )?technical
  |try again later|(?:session|conversation|chat) (?:has |is |will )?(?:now )?(?:expired|ended|end|closed|over))\b
  |^\s*<(?:speak|\?xml)|^\s*/\w
recaps: |-
  ^(?:(?:<<okay>>|<<cheer>>|done|thanks|thank you)<<pause>>)*(?:
  (?:your|the|it|that|you)\b[^.!?\n]{0,60}\b(?:ha(?:s|ve) (?:now |just )?been (?:\w+ly )?(?:\w+ed|sent|set|made|paid)|successfully|(?:is|are) now)\b
  |(?:i'll|i will|we'll|we will)\b|[^.!?\n]{0,90}\b(?:scheduled|completed|booked|cancell?ed)[.!]
  |(?:i|we)(?:'ve| have) (?:now |just |successfully )?(?:\w+ed|sent|set|made|put|paid)\b|successfully\b
  |(?:your )?(?:\w+ ){1,2}(?:is |was )?(?:received|sent|saved|added|removed|deleted|placed|confirmed|cancell?ed|updated|booked|submitted)[.!])
offers_more: |-
  \b(?:(?:any|some)thing (?:else|more|further)|(?:what|how) else|any (?:other|more|further) (?:questions?|help|quer\w+)
  |(?:is|will) that (?:be )?(?:all|everything))\b
requests: |-
  (?:^|[.!,\n] ?)(?:please |kindly )?(?:enter|type|provide|tell (?:me|us)|select|choose|pick|give (?:me|us)|share|specify|add your)\b
tells_how_to_answer: |-
  \b(?:buttons?|click|tap|press|below|options?|yes or no|yes/no|y/n|reply with|answer with)\b
invites: |-
  \b(?:let (?:me|us) know|ask me|feel free|just (?:ask|say)|tell me|please (?:select|choose|type|enter))\b
leaves: |-
  ^\W*(?:cancel|(?:go )?back|skip|stop|quit|exit|help|(?:main )?menu|restart|start (?:over|again)|never ?mind|(?:talk|speak) to|ask for something)\b
internal_value: |-
  ^(?:(?-i:[a-z]{2})|(?:in)?valid|unknown|none|null|default|true|false|minor)$
alternatives: |-
  \bor\b(?! not)
retry: |-
  \b(?:again|once more|one more time|another (?:try|go|attempt)|retry|re-?enter|keep trying)\b
way_back: |-
  \b(?:back to|let(?:'s| us) (?:now )?(?:continue|carry on|resume|return|get back)|where we (?:were|left off)|continu\w+ (?:with|where))\b
assent: |-
  ^(?:sure|of course|certainly|absolutely|no problem|happy to|i'd be (?:happy|glad))\b
regret: |-
  \b(?:(?:i'm|i am) afraid|unfortunately)\b
apology_opener: |-
  (?:(?:(?:i'm|i am) )?(?:so |really |very )?sorry|(?:my )?apologies|o+ps|whoops|hm+|excuse me)<<pause>>(?:but )?
preamble: |-
  (?!.*\b(?:must|should|only|least|format|example|not|never|need|require|accept|charge|cost|fee|record|share|store|agree|found)|.*n't)
  (?:i|i'm|i'll|i'd|we|we'll|we'd|let's|let me|thanks|thank you|welcome|that's|you're|my name|this is)\b[^\d{}\[\]\n:?]*
refers_back: |-
  \b(?:this|that|it|these|those|them|they|above|one|ones|else|so|there|instead|same|correct|right|okay|ok|agree|sure|proceed|continue|interested)\b(?! i can)
wants_yes_or_no: |-
  ^(?:do you have|are you \w+ing) any of the following\b
  |^(?!.*\b(?:or|any\w*|what|which|how|your (?:\w+ )?(?:name|e-?mail|number|address|id))\b)(?:[^.!?]*[.!] )*
  (?:do you (?:still |also |really )?(?:want|wish)|would you (?:still |also )?like|(?:should|shall) (?:i|we)|are you|did (?:you|that|this)|ha(?:s|ve) (?:you|this|it)|is your
  |do you (?:still )?have(?! (?:an?|the|your)\b)
  |is (?:this|that))\b[^.!?]*\?\W*$
wants_if_any: |-
  (?:^|[.!] )(?:(?:do|did) you (?:have|encounter|notice)|(?:is|are) there) any(?:thing)?\b(?! of)[^.!?]*\?\W*$|\bif you have any\b
wants_description: |-
  \b(?:describe|description|explain|your feedback|what happened|how was your)\b
wants_email: |-
  ^(?!.*(?:@|\bor\b))(?:.*\b(?:what(?:'s| is)|enter|provide|add|type|share|give me|tell me|have|get) )your (?:\w+ )?e-?mail\b
wants_number: |-
  ^(?!.*\band\b).*\bhow (?:many|old)\b[^.!]*\?\W*$
wants_amount: |-
  \b(?:how much(?: money|\b[^?]*\b(?:pay|transfer|send|spend|withdraw|deposit|donate|invest|borrow))
  |what(?:'s| is) (?:the|your) (?:\w+ )?(?:price|amount|budget))\b[^.!]*\?\W*$
wants_name: |-
  ^(?!.*\b(?:and|or)\b).*\b(?:the name of|^who (?:do|would|should|will))\b[^.!]*\?\W*$
wants_thing: |-
  \b(?:which|what) (?!(?:else|exactly|kind|type|sort|name|is|are|do|does|would|should|can|will)\b)
  (?!.*\b(?:problem|issue|reason|question|feedback|features?)\b)
  (?P<detail>(?:date and time|(?:[a-z]+ ){0,2}?[a-z]*[^\Ws])) (?:do|would|should|will|are|is|did)\b[^.!]*\?\W*$
wants_much: |-
  \b(?:e\.g|such as|for example|detail|elaborate|address|following|upload|attach|photo|password)
gives_link: |-
  ^(?=[^\n]{0,220}$)(?!(?:.*(?:https?://|www\.)){2})(?:please )?(?:click|visit|go to|check out|follow|see|use|you can)\b.*(?:https?://|www\.)
gives_steps: |-
  \bsteps\b[^\n]*\n+\s*(?:1[.)]|[-*•])
gives_list: |-
  ^(?:[^\n]{0,120}\n+)?\s*(?:1[.)]|[-*•])\s[^\n]*\n+\s*(?:2[.)]|[-*•])\s
declines: |-
  ^[^?\n]{0,160}\byou (?:have insufficient|do(?:n't| not) have enough)\b
  |^(?:(?:i'm |i am )?sorry[^.!?\n,]{0,20}[,.!] )?(?![^.!\n]*\?|if\b)(?:unfortunately|i'm afraid|no,(?= )(?=.*(?:\bnot\b|n't|\bonly\b))
  |[^.!?\n]{0,90}\b(?:(?:not|n't) (?:an? )?(?:valid|available)|invalid|incorrect|insufficient|unavailable|sold out|out of stock
  |(?:i|we) (?:can ?not|can't|couldn't|could not|do(?:n't| not) (?:ship|offer|sell|accept|support|deliver|have (?:an?|time))
  |(?:am|are|was|were) (?:unable|not able)))\b)
formal: |-
  \b(?:kindly|regret|apologi[sz]e|sir|madam|dear|i am unable|i (?:do|did|could) not|i cannot|may i)\b
casual: |-
  !!|[\u2600-\u27bf\U0001f000-\U0001faff]|(?<!\S)[:;]-?[()DP](?!\w)|\b(?:o+ps|whoops|hey|yep|yeah|nope|cool|awesome|wanna|gonna|haha)\b

fallback_name: |-
  (?:^|[_/])(?:default|fallback|rephrase|not_underst\w+|unclear|cannot_handle|didnt_\w+)(?:_|$)
social_name: |-
  (?:^|[_/])(?:greet\w*|hello|hi|(?:good_?)?bye|farewell|thanks?\w*|no_?worries|(?:you_?a?re_?)?welcome|jokes?|cheer\w*|happy
  |mood\w*|insult\w*|compliment\w*|fun_?fact|random\w*|out_of_scope)(?:[_/]|$)
chat_name: |-
  (?:^|[_/])(?:small_?talk|chit_?chat)(?:[_/]|$)
reply_name: |-
  (?:^|[_/])(?:affirm\w*|deny|yes|no|confirm|inform|enter_data|continue|next|nlu_fallback|out_of_scope)$
