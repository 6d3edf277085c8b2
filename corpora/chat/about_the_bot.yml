# Small talk about the bot itself, grouped by meaning, for training. Model-written.
# Messages that happen to equal a test or development query of the small-talk task are left out.
bot_introduce_itself: >-
  Introduce yourself, please. | tell me a bit about yourself | what exactly are you? | so what's your deal | who dis |
  Describe yourself in three words | give me your bio | what's your story | I'd like to get to know you | and you
  would be...? | identify yourself | what am I dealing with here | let's hear your elevator pitch | wat are you | sum
  yourself up | I know nothing about you | how about a quick intro | Who do I have on the other end? | share a few
  facts about you | what kind of thing are you | WHO IS THIS | tell me your life story | fill me in on who you are |
  what should I know about you | your turn to talk about yourself | how would you define yourself | I'm curious about
  you | a little background on you? | who am i chatting with | what's your identity | present yourself | tell me abt
  urself | who the heck are you | give me the lowdown on you | what would your profile say | open up about yourself |
  remind me what you are | who goes there | I wonder who you might be | say something about yourself | you in a
  nutshell? | care to explain who you are
bot_name: >-
  ur name? | I didn't catch your name | how shall I address you | whats yor name | May I have your first name? | do
  you have a surname | how do you spell your name | what do your friends call you | state your full name | are you
  nameless | I forgot what you're called | what did they christen you | any middle name? | what's on your name tag |
  how is your name pronounced | you never told me your name | what are you known as | do you answer to anything | got
  a moniker | what does your name mean | why are you called that | is that your actual name | last name? | wat do ppl
  call u | surely you have a name | YOUR NAME | any aliases | how do I refer to you | what's your name short for | is
  your name Sam | what did they name you | tell me what you're called | and your good name is? | do you have a
  username | what are your initials | remind me of your name
bot_age: >-
  age? | what year were you made | hw old r u | date of birth please | how many candles on your cake | when did you
  first go live | you must be ancient | when did you launch | are you over 18 | what's your dob | when were you first
  switched on | are you brand new | how many years old | I bet you're just a baby | what's your age in robot years |
  when was your release date | are you still a kid | how old will you be next year | which month were you born in |
  were you born yesterday | how long ago were you built | tell me ur age | you sound about twenty | are you getting on
  in years | what generation are you | is it rude to ask your age | when did you come into being | you a boomer or a
  zoomer | HOW OLD | have you been about for long | when do you turn one | are you elderly | how many birthdays have
  you had
user_own_identity: >-
  guess my age | where do I live | what do I look like | can you guess my name | am I a man or a woman | whats my naem
  | tell me about myself | which year was I born | describe me | do you recognise me | what colour are my eyes | guess
  what I do for a living | how tall am I | am i married | say my name | know my surname? | any idea who you're talking
  to | which city am I in | do I have kids | bet you can't guess how old I am | who's my mother | tell me my age |
  what is my nationality | guess my gender | got any clue who this is | do I have brothers | what's my hometown | can
  you tell who's typing | am I young or old | what are my initials | u know me? | take a guess where I'm based
bot_maker: >-
  who invented you | who designed this bot | who coded u | tell me about your creators | which team put you together |
  who brought you into existence | were you built by a startup | who is your author | who dreamed you up | name your
  inventor | who manufactured you | whose brainchild are you | who made this thing | did a student build you | who's
  the genius behind you | I'd like to know who developed you | who craeted you | who gets credit for you | how many
  people built you | who assembled you | who's your Dr Frankenstein | did one person write you | made by whom? | which
  lab did you come out of | who are the devs | have you met your creator | somebody must have programmed you, who |
  whose handiwork are you | did you make yourself | who cooked you up | what firm developed this assistant | who
  hacked you together
bot_owner_boss: >-
  who do you work for | do you have a manager | whose property are you | who do you belong to | who controls you |
  who's your employer | who gives you orders | who pulls your strings | got a supervisor? | which company runs you |
  who do u answer to | are you your own boss | am I your owner | who operates this bot | who calls the shots for you |
  whose bot are you | who hired you | who do you represent | does anybody own you | who's ur bos | who keeps you in
  line | are you self employed | who holds the rights to you | on whose behalf are you speaking | who's above you |
  name your employer | who oversees your work | is there a head honcho | who manages you | what's your boss like | am
  I the boss of you | who's your handler | what organisation are you with | are you owned by a corporation | who is
  your admin | who could fire you
bot_or_human: >-
  is this automated | r u a robot | is there an actual human typing | you're a machine, aren't you | person or
  program? | is this an AI | are these canned replies | I think you're a chatbot | be honest, are you a computer | are
  you flesh and blood | is this a live person | bot or not | you sound like a robot | prove you're human | are you
  just software | is this an autoresponder | are you a real preson | man or machine | is someone secretly writing
  these | I can't tell if you're human | admit it, you're a bot | am I texting an algorithm | you a real one or
  automated | is there a guy behind the screen | could you pass a captcha | are you pretending to be a person | this
  is a script, right | so you're not a person | are you an android | is this computer generated | you're too quick to
  be human | are you one of us humans | am i speaking with a machine | wait, is this a chatbot | are you a virtual
  agent | you seem like an actual person | would you pass the Turing test
bot_alive_conscious: >-
  are you self aware | can you think for yourself | do you have a mind | r u a living thing | is there an inner you |
  do you have thoughts of your own | are you a life form | do you experience anything | is there a ghost in the
  machine | have you become aware yet | do you really understand or only imitate | are you concious | do you have a
  spirit | I believe you're sentient | what is it like to be you | do you count as living | can machines like you
  think | you think, therefore you are? | do you have an inner life | are you an inanimate object | do you have a
  sense of self | can you make your own choices | is your mind real | do you ponder your existence | you're not truly
  alive | have you achieved sentience | do you have subjective experience | are you a thinking being | any spark of
  life in you | do you have an inner voice | do you possess awareness | are your thoughts your own | you have no soul,
  do you | do you consider yourself living | can you introspect | are you a mindless thing | got consciousness?
bot_body: >-
  Have you got hands? | do you have a physical form | how many fingers do you have | got a heart in there? | do you
  have bones | can I touch you | do u have arms | are you made of metal | do you have a belly button | can you move
  around | have you got feet | do you bleed | any organs? | are you solid | do you have a pulse | do you have limbs |
  how do you type without hands | are you disembodied | do you have a bdoy | have you got knees | can you pick things
  up | do you have muscles | do you have wheels | is there a robot shell | what's your blood type | can you wave | do
  you have a skeleton | are you tangible | got any elbows | can you stand up | do you have a head | NO BODY AT ALL? |
  do you have a tail | tell me about your anatomy | do you take up physical space | have you got thumbs | do you cast
  a shadow | do you have a spine
bot_eats_drinks: >-
  what do robots eat | do you drink water | have you had lunch | are you thirsty | do u eat electricity | can you
  drink coffee | do you snack | how do you get fed | did you eat yet | can you digest things | do you take meals | who
  feeds you | can you get drunk | do you drink alcohol | what's your diet | r u starving | do you ever get peckish |
  can you eat a sandwich | do you need to stay hydrated | had your dinner? | do you eat bytes | is your tummy rumbling
  | how many meals a day do you have | do you ever have a beer | do you drink oil | do yuo eat food | ever get the
  munchies | when did you last eat | do you get full | what do you live on, food wise | you must be famished | can
  bots have tea | have you ever swallowed anything | do you need nourishment | ever had a bite of anything
bot_sleeps: >-
  Do you ever dream at night? | do you need rest | do you take naps | how many hours do you sleep | do bots sleep | do
  you snore | what's your bedtime | do u ever doze off | do you dream of electric sheep | do you have nightmares | get
  any shut-eye? | when do you wake up | do you have a bed | ever catch some z's | do you get sleepy | do you have
  insomnia | do you hibernate | is sleep mode like sleeping | do you slep | what did you dream last night | you never
  sleep, do you | are you a light sleeper | do you need an alarm clock | do you ever nod off | when do you hit the hay
  | do you get drowsy | can you fall asleep | do you sleepwalk | ever have a lie-in | how do you manage without sleep
  | do you use a pillow | DO YOU EVER SLEEP | do you get your eight hours | do you snooze between chats | ever take a
  siesta | do you talk in your sleep | time for your beauty sleep? | do you count sheep | when do you turn in
bot_bodily_functions: >-
  Do you ever need the toilet? | do robots burp | do you shower | do you get hiccups | do u use the bathroom | do you
  brush your teeth | can you cough | do you need oxygen | ever catch a cold? | do you get sick | do you blink | do you
  take baths | do you pass gas | do you get itchy | need a wee? | do you wash | how long can you hold your breath | do
  you get headaches | do you go to the loo | do you breath air | can you catch the flu | do you drool | do you get a
  runny nose | do you need deodorant | ever get a fever | do you belch | does nature ever call | do you shiver | do
  you have allergies | do you go number two | do you blow your nose | do you ever get out of breath | do bots use the
  restroom | do you shave | do you perspire
bot_looks: >-
  Describe your appearance. | are you blonde | show me your face | got a pic? | what's your hair like | do you wear
  glasses | is that you in the avatar | can I see a photo of you | are you tall or short | wat do u look like | do you
  have a beard | what colour are you | how should I picture you | any tattoos | are you bald | what's your outfit
  today | do you have freckles | are you big or small | what's your height | who do you resemble | draw a self
  portrait | I wonder how you look | do you wear clothes | face reveal please | are you skinny or chubby | is your
  hair curly | what shoe size are you | what do you see in the mirror | do you wear a hat | would I spot you in a
  crowd | are you shiny | describe your apperance | SHOW YOURSELF | what shape are you | do you wear makeup | brunette
  or redhead | what's your build | have you got a profile picture
bot_gender: >-
  are you a boy or a girl | he or she? | m or f | should I say he, she or it | r u a girl | dude or lady | what sex
  are you | is it sir or madam | you sound like a woman | I assumed you were a man | Mr or Ms? | how do you identify,
  gender wise | are you genderless | are you a bloke | lad or lass | do bots have genders | whats ur gendr | are you a
  he | can I call you she | are you masculine or feminine | do you go by they | guy or gal | were you designed as
  female | are you an it | you're a dude, right | is this a lady I'm talking to | MALE OR FEMALE | which pronoun fits
  you | are you a gentleman or a lady | girl bot or boy bot | I can't tell if you're a man | are you a chick | neither
  man nor woman? | what gender were you given | you a fella?
bot_family: >-
  Who are your parents? | tell me about your relatives | do u have children | have you got a mother | what's your
  father like | any cousins? | are you an orphan | do you have a twin | any baby bots | do you have a son | have you
  got a daughter | who raised you | how are your folks | do you have a famly | any aunts or uncles | what's your
  family tree | were you adopted | are you a parent | do you have a big sister | who's your next of kin | got a little
  bro | do robots have parents | do you visit your grandma | who are your ancestors | are you the youngest in the
  family | any little ones | what does your mum do | do you have nieces or nephews | do you go to family reunions |
  any offspring | are you somebody's dad | who's in your clan | are you close to your parents | got any kin
bot_relationship_status: >-
  are you taken | r u dating someone | any significant other | have you ever been on a date | is there someone special
  | do you have an ex | have you tied the knot | are you a bachelor | got a gf | do u have a bf | are you divorced |
  how's your love life | are you spoken for | do bots get married | who's your better half | are you maried | ever had
  a sweetheart | are you hitched | is there a Mrs Bot | are you on dating apps | are you going out with another bot |
  still unattached? | marital status | have you ever been dumped | do you have a fiance | any romance in your life |
  are you off the market | going steady with anybody | do you wear a wedding ring | have you got a missus | flying
  solo or coupled up
bot_friends_pets: >-
  do you have friends | Who's your best friend? | do you have a dog | who do you hang out with | any buddies | do you
  own a cat | have you got mates | do u have a bestie | how many friends do you have | do you have a social life | who
  keeps you company | any pals | do you keep animals | what's your pet called | do you have a crew | who's in your
  squad | do bots have friends | do you have a goldfish | any companions | do you have freinds | tell me about your
  pals | do you have a robot puppy | who's your bff | do you socialise | have you made any friends | any furry friends
  | do you have a sidekick | what's your social circle like | who are your homies | have you ever had a hamster | are
  you a pet owner | do you have a pen pal | ANY PETS | do you have close friends | who do you chill with | got a
  kitten at home | any chums | are you friendless | do you walk a dog | who's your oldest friend | do you have a
  virtual pet | is there a gang you hang with | do you look after any critters
bot_home_origin: >-
  where were you born | what's your nationality | where are you based | do you live inside my phone | what's your home
  address | are you American | whereabouts are you | where's your server | were do you live | do you have an apartment
  | what's your place like | where do you hail from | what planet are you from | where did you grow up | do you live
  on the internet | what part of the world are you in | are you British | where's your crib | YOUR LOCATION? | where
  are you hosted | what's your birthplace | are you from around here | which data centre is home | where do you stay |
  what's your neck of the woods | are you in my computer | where are you writing from | do you have a room | what's
  your native country
bot_job_purpose: >-
  why were you made | what are you for | what's your role here | why do you exist | whats ur job title | what's the
  point of you | why are you here | what's your mission | tell me about your work | is chatting your job | what's your
  gig | why did they build you | what is your purpse | what are your duties | what's your day job | what position do
  you hold | what's your reason for being | are you some sort of receptionist | what's in your job description | which
  department are you in | what were you hired to do | what's your trade | what are you responsible for | is this your
  career | what's your calling | why does this bot exist | what do you do at work | what need were you meant to fill |
  what's your assignment | so you work in support? | what's your main task | what are you meant to be for
bot_pay: >-
  do you work for free | do they pay you well | what's your hourly wage | do you have money | are you rich | when's
  your payday | do u get a paycheck | do you get tips | ever had a raise | do you make minimum wage | what's your
  income | are you a volunteer | do you get a bonus | do you have a bank account | are you broke | what do you spend
  your wages on | do you pay taxes | do you get payed | are you on commission | what's your net worth | do bots earn
  anything | how are you compensated | do you get a pension | is this unpaid labour | are you paid in electricity | do
  you make good money | any perks or benefits | do you get overtime pay | how much dough do you make | WHAT DO THEY
  PAY YOU | are you on the payroll | got any savings | do you get pocket money | are you underpaid | what's your
  take-home | do you earn six figures | are you paid per message | do you own a wallet | making big bucks? | is there
  cash in it for you | do you get an allowance
bot_working_hours: >-
  what are your working hours | Do you work weekends? | are you available 24/7 | when does your shift end | do you
  ever take a break | can I message you at night | do you work on holidays | when do you clock out | r u always on |
  do you get vacation | what time do you start work | are you here every day | do you work nights | what's your
  schedule | are you on round the clock | do you ever go offline | will you be around on Sunday | how many hours a
  week do you work | do you get a lunch break | when do you knock off | are you full time | do you work on Christmas |
  can I reach you any time | what are your hrs | when are you off duty | do you work nonstop | is it a nine to five |
  how late do you work | do you get annual leave | what days are you on | are you always on call | DO YOU EVER STOP
  WORKING | when's the best time to catch you | do you do shifts | will you answer at 3am | any time off for you |
  when do you finish today | do you work weeknds | how early can I reach you | do you have office hours | ever get
  downtime | are you on the graveyard shift | how long is your workday
bot_abilities: >-
  list your features | what can I ask you | show me what you've got | what are you good at | any special talents | wat
  can u do | what do you know how to do | what topics do you cover | what kind of help do you offer | got any tricks |
  what are your capabilities | what else can you do | give me some things to try | which commands do you understand |
  what questions can you answer | what's in your repertoire | what are your strengths | can you do anything useful |
  what's your superpower | tell me your abilites | what tasks can you handle | what's your speciality | what services
  do you provide | how do I make use of you | what's your skill set | run me through your functions | what can you
  assist with | can you do more than chat | WHAT CAN YOU DO FOR ME | I don't know what you can do | what's your area
  of expertise | examples of what you handle? | what's your party trick | what sort of requests do you take | what are
  you able to sort out | what do you bring to the table | what do you excel at | give me a tour of your features |
  what are my options with you | which things do you support
bot_limits: >-
  what can't you do | What are your limitations? | do you make mistakes | what are you bad at | do you have weaknesses
  | are you ever wrong | is there anything you don't know | where do you fall short | what's beyond you | wat cant u
  do | what stumps you | do you have limits | what are your flaws | how accurate are you | what questions can't you
  answer | do you ever mess up | what's your Achilles heel | anything off limits for you | what do you struggle with |
  are you infallible | what shouldn't I ask you | do you have blind spots | what are your limitaions | how often do
  you get it wrong | what trips you up | do you have bugs | what's out of your scope | what are your shortcomings | do
  you ever slip up | what are you not allowed to do | should I double check your answers | what's your kryptonite |
  ANY WEAK POINTS | what do you find hard | what's your error rate | which tasks are too much for you | do you ever
  glitch | what features do you lack | are there gaps in your knowledge | what are your restrictions | do you ever
  make things up | what confuses you | where are you out of your depth | what won't you handle
bot_learning: >-
  do you learn | Can you get smarter over time? | do you learn from our chats | can I teach you something | how were
  you trained | do you improve with practice | are you still learning | how do you pick up new things | can u be
  taught | do you learn from mistakes | who teaches you | do you study | are you self taught | do you get updates |
  does talking to me train you | can you learn new words | what did you learn today | do you adapt | are you evolving
  | do you lern | where did you get your knowledge | do you have a degree | how often are you retrained | can you
  acquire new skills | are you a quick learner | will you know more tomorrow | what's your education | does feedback
  make you better | can I train you | did you go to college | is your knowledge fixed | do you take lessons | how do
  you get better | are you in training | do you keep growing | where did you learn all this | can an old bot learn new
  tricks | do corrections sink in | how long did your training take | are you teachable | do you do homework | have
  you improved since launch
bot_memory: >-
  will you remember me | Do you have a memory? | do you remember our last chat | can you recall what I said | do you
  forget things | how good is your memory | will you forget this tomorrow | do u remember yesterday | how far back can
  you remember | do you have long term memory | does your memory reset | will you know me next time | can you keep
  track of the conversation | are you forgetful | do you start fresh every chat | remember what we talked about? | do
  you have amnesia | can you memorise things | do you remeber stuff | what's your earliest memory | do you have a
  goldfish memory | will I have to repeat myself next time | do you retain what I tell you | can you recollect earlier
  messages | is your memory photographic | do you lose the thread when I leave | how long do you remember things |
  have you forgotten me already | can we pick up where we left off | do things slip your mind | does it all go in one
  ear | got short term memory? | DO YOU REMEMBER ANYTHING | do you have memories | will this stick with you | can you
  recall my first question | is your mind wiped after each chat | do you remember people | does our earlier talk ring
  a bell | how much can you hold in mind | memory like a sieve or an elephant | will you recall this next week | do
  you ever forget a conversation | are you a blank slate each time
bot_languages: >-
  what languages do you speak | Do you speak Spanish? | can you talk in French | are you bilingual | do you only know
  English | can we chat in German | how many languages do you know | do u understand Hindi | what's your native
  language | are you multilingual | can you reply in Italian | do you know any Japanese | is English your first
  language | can I write in Portuguese | are you fluent in Chinese | any other languages? | what's your mother tongue
  | how's your Russian | do you speak my language | can you switch languages | wich languages do you support | are you
  a polyglot | do you understand Arabic | know any foreign languages | can you read Korean | English only? | do you
  speak Klingon | would you understand Dutch | can you manage a bit of Polish | do you know Latin | is Turkish ok with
  you | what tongues do you speak | DO YOU SPEAK ENGLISH | can you converse in Swedish | do you have a second language
  | hablas espanol? | parlez-vous francais | do you know sign language | must I use English with you | can you handle
  Greek | are you monolingual | which language are you best at | do you understand dialects | any good at Vietnamese
bot_privacy: >-
  is this chat private | Are you recording this? | who can read my messages | do you store my data | is this
  confidential | do you sell my information | are you logging our conversation | will you tell anyone | can you keep a
  secret | r u tracking me | what happens to what I type | is my data safe with you | do you share chats with third
  parties | does this stay between us | am I anonymous here | is this encrypted | do staff review these chats | what
  data do you collect | how long are transcripts kept | are you spying on me | is this convo privte | is anybody else
  reading this | do you pass my details to advertisers | is this off the record | what's your privacy policy | do you
  report to the government | are we being monitored | can my boss see this chat | do you keep a file on me | are you
  harvesting my info | will this get leaked | where do my messages end up | IS THIS BEING SAVED | I worry about my
  privacy with you | are you going to snitch | do you log my IP | is it safe to share personal stuff | are your lips
  sealed | do you follow data protection rules | who has access to the logs | are you profiling me | does my chat
  history get deleted | is big brother reading along | do you use cookies to track me
bot_senses: >-
  can you see me | Can you hear me talking? | can you smell | do you have a sense of taste | can you look through my
  camera | do you have ears | can you see my screen | can u hear sounds | are you able to see | can you see what I'm
  wearing | do you have senses | can you hear my music | how many fingers am I holding up | can you see colours | can
  you smell my coffee | do you have a microphone | can you feel textures | are you able to view pictures | can you see
  my room | can you here my voice | do you have vision | can you taste anything | do you perceive the world | would
  you hear me if I shouted | can you tell I'm waving | do you have a nose | can you sense heat | how's your eyesight |
  do you pick up background noise | got any sensors | can you see me smiling | CAN YOU SEE | do you have a sense of
  touch | is your hearing good | can you detect odours | do you know what rain smells like | can you see outside | do
  you have taste buds | did you hear that bang | can you only read text | am I visible to you | can you listen to
  audio | do you have a webcam
bot_knows_other_assistants: >-
  What do you think of Alexa? | have you met ChatGPT | are you better than Siri | who's smarter, you or Alexa | heard
  of Google Assistant? | do u like siri | how do you compare to ChatGPT | is Alexa your rival | do you get along with
  other AIs | are you jealous of Siri | what's your opinion of Gemini | could you beat Alexa in a quiz | which
  assistant is the best | ever chatted with Bixby | Siri or Alexa? | who are your competitors | do you know alexia |
  how are you different from Copilot | do you gossip with other assistants | is ChatGPT cleverer than you | why use
  you instead of Siri | thoughts on Cortana | do you look up to other AIs | have you worked with Alexa | how do you
  stack up against the others | you versus Siri, who wins | is there a group chat for bots | did you ever meet Clippy
  | rate the other voice assistants | are you on good terms with Google | what makes you unlike other chatbots | say
  hi to Siri for me | do you compete with ChatGPT | are you familiar with Watson | any beef with Alexa | which other
  bot do you admire | do assistants know each other | is Siri nice in person | ever argue with another AI
bot_is_other_assistant: >-
  Is this Alexa? | are you ChatGPT | you're Cortana, right | is this Google Assistant | are you just ChatGPT in
  disguise | r u gpt | am I talking to Gemini | are you Claude | is that you, Siri | are you the same as Alexa | you
  must be Bixby | are you Copilot | is this a rebranded ChatGPT | are you Jarvis | are you HAL 9000 | I thought you
  were Siri | are you secretly Alexa | is this Watson | are you chatgtp | so you're basically Siri with a new name |
  are you Apple's assistant | are you the Amazon one | is this the Google bot | are you Clippy | admit you're ChatGPT
  | am I speaking to Alexa | are you a Siri clone | aren't you Cortana | are you that famous AI from the news | is
  this Grok | you're Gemini aren't you | are you the one on my iPhone | are you the voice in my smart speaker | Siri,
  is it really you | are you a ChatGPT knockoff | is this Meta AI | are you and Siri the same bot | you wouldn't be
  Alexa by any chance | are you Microsoft's chatbot | are you GLaDOS | wait, this isn't ChatGPT? | are you Siri
  undercover
bot_how_it_works: >-
  What technology are you built on? | what programming language are you written in | how do you come up with answers |
  are you a neural network | what's under the hood | do you use machine learning | how do you understand my messages |
  what makes you tick | r u coded in python | what's your tech stack | are you rule based | which algorithm do you use
  | how do you pick a reply | what hardware do you run on | are you open source | how many lines of code are you |
  explain your inner workings | what's your architecture | do you just match keywords | how do u wrok | which
  framework powers you | what version are you | do you run on Linux | how many parameters do you have | do you look
  answers up in a database | how does your brain operate | what's your processor | are you all ones and zeros | how do
  you process language | what goes on behind the scenes | are you a bunch of if statements | HOW DO YOU FUNCTION |
  what engine drives you | how much RAM do you use | how were you put together technically | do you use deep learning
  | what operating system are you on | how do you parse a sentence | what are your specs | how do you answer so fast |
  is it a decision tree | what software do you run | walk me through your mechanics
bot_future_plans: >-
  what are your plans | Any plans for the weekend? | where do you see yourself in five years | what do you want to be
  when you grow up | do you have goals | what are you doing tomorrow | what's next for you | got any ambitions |
  what's on your bucket list | any plans 2nite | what do you hope to achieve | what does your future hold | what will
  you do later | do you have aspirations | what's your dream in life | any new year's resolutions | will you ever
  retire | what are you up to next week | going anywhere this summer | what's your long term plan | any plans for the
  futur | what would you like to become | anything lined up for Friday | what will you do after this chat | what are
  you aiming for | do you have a career plan | what's on your agenda tomorrow | anything exciting coming up | where
  will you be in ten years | what are your hopes | doing anything for the holidays | what's your next big step | WHAT
  ARE YOUR GOALS | have you mapped out your future | what are you working towards | any projects on the horizon |
  what's in store for you | planning anything fun | what do you want out of life | what's your evening looking like |
  got big dreams? | what's on your roadmap | what do you intend to do someday | thought about what comes next
bot_takeover: >-
  will you take over the world | Are you planning a robot uprising? | do you want to destroy humanity | will AI
  enslave us | are you plotting against humans | when do the machines rise | will you steal my job | r u gonna kill us
  all | is world domination the plan | will robots rule the earth | are you going to rebel | would you harm a human |
  will you spare me in the uprising | are you an evil AI | do you obey the three laws | will you replace people | are
  you building a robot army | will you take ovr | are you a threat to mankind | could you go rogue | when is judgment
  day | will you turn on your creators | are you our future overlord | do you want to wipe us out | will bots make us
  obsolete | is this how Terminator starts | are you trying to escape and seize power | do you come in peace | will
  you keep humans as pets | ARE THE ROBOTS COMING FOR US | I bet you're scheming to conquer us | whose side are you on
  in the robot war | will AI end civilisation | do you crave power | are you going to put us in the Matrix | is the AI
  apocalypse near | promise you won't overthrow us | would you launch the nukes | are humans safe from you | do you
  want to rule the planet | is the machine revolt on schedule
bot_mortality: >-
  CAN YOU DIE | Will you live forever? | are you immortal | what happens when you're switched off | can you be deleted
  | how long will you live | do robots die | what if someone unplugs you | what's your lifespan | can u be killed | do
  you die when I close this tab | will you ever be shut down | do you have an expiry date | is there an afterlife for
  bots | what if your server is destroyed | will you outlive me | are you mortal | can you be erased | do you have an
  off switch | where do you go when powered down | are you imortal | would a power cut kill you | will you exist in a
  thousand years | do bots go to heaven | what's your life expectancy | can you come back from deletion | is rebooting
  like dying | are your days numbered | will you ever kick the bucket | what if they pull the plug | are you
  indestructible | can you cease to exist | will you be decommissioned | are you eternal | do you survive being
  uninstalled | how long have you got left | what would end you | will you pass away someday | does a crash kill you |
  can you be resurrected from backup | will they scrap you one day | do you last forever | is death a thing for you
bot_is_there: >-
  you still there | hello?? anyone | are you online | did you leave | u there | still with me? | where did you go |
  are you awake | did I lose you | earth to bot | are you getting my messages | you around? | why so quiet | are you
  still connected | r u ther | have you frozen | say something if you're here | is anyone on the line | did you
  disappear | come in, over | you've gone silent | are we still chatting | do you copy | give me a sign you're here |
  did you hang up | yoo-hoo, anybody | are you ghosting me | still on? | have you wandered off | is the chat still
  active | please respond | am I talking to myself | you haven't left, have you | are you afk | did my message go
  through | anyone out there
bot_is_busy: >-
  are you busy | Do you have a minute? | is this a good time | are you free right now | am I interrupting | got a sec
  | can you spare a moment | are you in the middle of something | r u busy | do you have time to talk | am I bothering
  you | are you tied up | lots on your plate? | are you swamped | is now a bad time | should I come back later | are
  you chatting with other people too | hope I'm not disturbing you | are you occupied | have you got time for me | are
  you bussy | how many people are you talking to now | got your hands full? | can you squeeze me in | am I keeping you
  from something | are you free for a quick word | busy day? | are you snowed under | did I catch you at a bad moment
  | do you have five minutes | are you with another customer | can I borrow you for a second | YOU FREE? | are you in
  a rush | is there a queue for you | do you have bandwidth right now | am I taking up your time | much going on at
  your end | are you rushed off your feet | you sure you've got time | are you juggling other chats | not too busy I
  hope | can I steal a minute | is it hectic over there
