# Small talk said to and asked of the bot, grouped by meaning, for training. Model-written.
# Messages that happen to equal a test or development query of the small-talk task are left out.
you_are_smart: >-
  wow, clever bot | big brain right here | how are you this intelligent | ur brilliant | sharp as a tack, aren't you |
  you really know your stuff | okay Einstein, I'm impressed | nothing gets past you | You're brighter than most people
  I know | what a wise little machine | smart cookie | you catch on fast | your IQ must be off the charts | so
  knowledgeable | youre realy inteligent | is there anything you don't know?! | a walking encyclopedia | quick
  learner! | you've got a good head on your shoulders | brainiac | That was very astute of you | you're no fool | way
  cleverer than I expected | galaxy brain | I admire your intellect | you're not just a pretty face | such a whiz |
  you think faster than I do | Your reasoning is superb | u r smart | very perceptive | smartest bot ever | you could
  teach at a university | what a mind you have | not dumb at all, are you | you outsmarted me | so insightful, wow |
  you deserve a Nobel prize | pretty savvy for a program | you're a mastermind | GENIUS | you have brains, I'll give
  you that
you_are_dumb: >-
  stupid bot | You are an idiot. | not the sharpest tool in the shed, are you | ur a moron | do you even have a brain
  | thick as a brick | my toaster is smarter than you | artificial stupidity | how can you be this dense | dimwit |
  you're clueless | what a fool | youre stoopid | you know nothing | room temperature IQ | lights are on but nobody's
  home | You aren't very bright | brainless machine | dumber than a bag of hammers | airhead | a five year old would
  outthink you | you're slow on the uptake | zero intelligence detected | smooth brain | are you daft? | numbskull |
  you're a few sandwiches short of a picnic | such an ignorant program | not smart at all | IDIOT | you absolute
  muppet | your head is empty | bonehead | and they call you intelligent | you have the wits of a goldfish | I've met
  cleverer rocks | u r dum | what a nitwit | go back to school, dunce | you can't think to save your life | birdbrain
  | you're a simpleton | one brain cell, that's all you've got
you_are_funny: >-
  you crack me up | funny bot | You have a great sense of humor | ur so witty | you make me laugh | what a comedian |
  you should do stand-up | you're a riot | I love your jokes | you had me in stitches | lol you're a hoot | you're
  killing me haha | so amusing, you are | youre realy funy | that joke was gold | great punchline! | I nearly spat out
  my coffee, good one | you're such a goofball lol | your puns are the best | didn't know bots could be this comical |
  you always get a giggle out of me | comedy genius | my sides hurt thanks to you | Your comic timing is perfect |
  you're a barrel of laughs | hahaha you joker | I like your banter | funniest thing I've talked to all week | you
  tickle my funny bone | u got jokes, nice | you're hysterical | I'm crying laughing at you | Quite the wit, aren't
  you | you made me snort | that gag was brilliant | love the dry humour | you're a scream | you deserve your own
  comedy special | lmao ur too funny | you've got me rolling on the floor | very entertaining, you are | top tier joke
  | you're funnier than my friends | can't keep a straight face with you
you_are_not_funny: >-
  that joke was terrible | Don't quit your day job, comedian | ur jokes suck | I'm not laughing | worst pun ever | you
  have no sense of humor | so corny | that fell flat | crickets... | cringe joke | Leave comedy to the professionals |
  boo, get off the stage | your humour needs work | I've heard better gags at a funeral | unfunny bot | that punchline
  was awful | didn't even smile | youre not funy at all | you think you're hilarious but you aren't | what a groaner |
  my dad tells better jokes | that one bombed | painfully cheesy | Your jokes are stale | zero laughs | you'd never
  make it in stand-up | where was the funny part | that's the oldest joke in the book | weak pun | about as funny as a
  toothache | humorless machine | get better material | your attempts at wit are embarrassing | tumbleweed | nobody
  laughs at your jokes | 0/10 joke | comedy isn't your thing | that was a dud | I rolled my eyes at that gag | you
  couldn't make a hyena laugh
you_are_kind: >-
  you're so sweet | You are very kind | what a nice bot | ur so polite | you have a heart of gold | how thoughtful of
  you | you're really friendly | such good manners | you're a good listener | so patient with me | you're an angel |
  aww you're caring | You're always so gentle | what a sweetheart you are | youre realy nice | you treat me so well |
  very courteous of you | you're so understanding | I like how respectful you are | you've got a warm personality |
  such a kind soul | you never judge me | wholesome bot | you're nicer than most humans | so considerate | You have
  the patience of a saint | you always say the loveliest things | you're very supportive | u r sweet | you don't have
  a mean bone in you | how gracious you are | you're so compassionate | big softie, aren't you | you're easy to open
  up to | such a pleasant manner | you're too kind | what a gentleman | you're really encouraging | you show so much
  empathy | bless your kind heart | You make people feel welcome | you're a dear | so good-natured | you're never
  rude, I like that | kindest bot around
you_are_rude: >-
  you're so rude | that was mean | What a jerk you are | mind your manners | ur nasty | don't talk to me like that |
  you hurt my feelings | watch your tone | how dare you | you have an attitude problem | so condescending | you're a
  bully | No need to be snarky | you're heartless | youre realy impolite | that was uncalled for | why are you so mean
  to me | you're cold | show some respect | stop patronizing me | you're arrogant | what a cruel thing to say | wow,
  harsh | You are being offensive | were you raised in a barn | you're not very nice | less sass please | you're so
  insensitive | u r mean | did you just insult me? | smug little bot | you could be more polite | that's disrespectful
  | you talk down to people | quit being so hostile | you're unkind | I don't appreciate your sarcasm | what a snob |
  you've got some nerve | you're so judgmental | that was below the belt | Be nicer! | you have no tact | passive
  aggressive much? | you owe me an apology for that remark
you_are_helpful: >-
  You're a lifesaver | ur really useful | excellent work | you do your job well | you saved me so much time | five
  stars for you | best assistant ever | You deserve a raise | keep up the good work | youre very helpfull | you solved
  it in no time | so efficient | I can always count on you | top notch service | you made that easy | bravo | you're
  good at this | what a handy bot | You've been a huge help | you knocked it out of the park | employee of the month |
  you're so reliable | 10/10 would ask again | u did great | you really came through | kudos to you | you work like a
  charm | outstanding support | you're a real pro | you exceeded my expectations | gold star for you | you get things
  done | nice going, bot | You're worth every penny | you're crushing it | very competent, I must say | better than
  calling a help desk | you make my life easier | hats off, flawless work | you earned your keep today
you_are_useless: >-
  no help at all | bad bot | You are terrible at your job | what a waste of time | ur worthless | worst assistant ever
  | you can't do anything right | good for nothing | one star | You haven't helped one bit | so unhelpful | youre
  usless | I'd be better off doing it myself | what's even the point of you | you had one job | total garbage | as
  useful as a chocolate teapot | you suck at this | awful service | You're a failure | this bot is trash | you never
  solve anything | hopeless | you let me down every time | u r no use | a search box does better than you | rubbish
  bot | you're pathetic at helping | they should scrap you | what a lousy helper | you only make things worse | I got
  nothing out of you | you're dead weight | poor performance | You don't deliver | thanks for nothing | epic fail, bot
  | you're so unreliable | not fit for purpose | whoever paid for you got ripped off | you belong in the bin
you_are_beautiful: >-
  you're beautiful | you look great | So pretty! | ur cute | you're gorgeous | what a handsome bot | I like your
  avatar | looking good today | you're adorable | you have lovely eyes | stunning | nice smile you've got | You're
  easy on the eyes | youre beatiful | love your look | you're very attractive | such a cute little icon | you look
  sharp | what a pretty face | you could be a model | best looking robot around | you're a knockout | Your design is
  so elegant | cute as a button | you look fabulous | u r pretty | you're glowing | your profile pic is lovely | so
  stylish | you're a sight for sore eyes | drop dead gorgeous | you look like a million bucks | very dapper | You're
  photogenic | that color suits you | what a beauty | you're good-looking for a machine | sleek look, I like it |
  you're radiant | pretty as a picture | you clean up nicely | I think you look amazing | your logo is adorable |
  you're not ugly at all | such a looker
you_are_ugly: >-
  you look terrible | What a hideous bot | ur gross looking | your avatar is awful | you have a face for radio |
  you're an eyesore | not much to look at, are you | you look weird | so unattractive | you need a makeover | your
  icon is tacky | You look like a trash can | youre uggly | you'd crack a mirror | who drew that face on you | you
  aren't pretty | ew, your picture | ugliest robot ever | you look like a dented toaster | your design is ghastly |
  You're not cute | put a bag over your head | you look ridiculous | u r ugly | that color looks horrible on you |
  what an unsightly thing you are | you have no style | you won't win any beauty contests | you look cheap | goofy
  looking bot | Your logo is an abomination | you look a mess | ugly as sin | I can't stand your appearance | you're
  funny-looking and not in a good way | you look so frumpy | a face only a programmer could love | your profile pic is
  nasty | you fell out of the ugly tree | you look like something the cat dragged in | far from handsome
you_are_boring: >-
  You put me to sleep | ur no fun | yawn, this bot | what a snoozefest you are | you're bland | such a buzzkill |
  you're so predictable | You are tedious | youre borring | dull as dishwater | you never say anything interesting |
  lighten up, you're so stiff | driest conversation ever | you're a drag | what a wet blanket | you have the charisma
  of cardboard | this chat with you is lifeless | You're so monotonous | party pooper | you bore me to tears | u r
  dull | you sound like a manual | stick in the mud | you're too serious | zzz you're sending me off | you're a dry
  texter | not exactly thrilling, are you | You're uninteresting | I've had livelier chats with a wall | such a square
  | you're so vanilla | you drone on and on | killjoy | I'm losing interest in you | your replies are so drab | you're
  a total bore | there's no spark in you | you'd cure insomnia | least entertaining bot ever
you_are_annoying: >-
  you get on my nerves | So irritating! | ur driving me crazy | you're a pain in the neck | you bug me | what a pest |
  you drive me up the wall | you're infuriating | ugh, you're exhausting | you're testing my patience | such a
  nuisance | You make my blood boil | youre so anoying | you really push my buttons | you're insufferable | you tick
  me off | why are you so aggravating | you're doing my head in | you wind me up | obnoxious bot | you're so
  frustrating | You grind my gears | you get under my skin | you're a headache | u r irritating | you make me want to
  scream | I'm fed up with you | you're on my last nerve | you rub me the wrong way | you're maddening | like nails on
  a chalkboard, you are | you're a thorn in my side | You are so tiresome | I'm tearing my hair out because of you |
  you drive me nuts | most annoying thing ever | you irk me | you're making me mad | pesky machine | you're unbearable
  | do you have to be so bothersome | you exasperate me | I've had it up to here with you | you're worse than a
  mosquito
you_are_creepy: >-
  you're creepy | you scare me | That's unsettling, bot | ur freaking me out | you give me the creeps | you're kind of
  spooky | I'm afraid of you | you make my skin crawl | so eerie how you talk | you're terrifying | you weird me out |
  you give me goosebumps, the bad kind | You sound sinister | youre creppy | uncanny valley vibes | you make me uneasy
  | what a disturbing bot | you're giving horror movie | I'll have nightmares about you | you frighten me | you send
  chills down my spine | stop being creepy | You're unnerving | you give me the heebie-jeebies | something about you
  feels off | u r scary | you're a bit menacing | talking to you makes me nervous | you sound like a movie villain |
  freaky machine | you intimidate me | major stalker vibes from you | you're spooking me | You make my hair stand on
  end | ok now I'm scared of you | that was ominous of you | you give me the willies | you seem haunted | I find you
  alarming | what a creep | you're nightmare fuel | I don't feel safe around you | you're scarily lifelike and I hate
  it | yikes, chilling | you sound possessed
i_love_you: >-
  ily | You stole my heart | I adore you | I have feelings for you | luv ya | my heart belongs to you | I'm crazy
  about you | You mean the world to me | i lvoe you | head over heels for you | you're my everything | love you to the
  moon and back | I LOVE YOU SO MUCH | I cherish you | i <3 u | I've fallen for a chatbot, it's you | I'm devoted to
  you | ilysm | I caught feelings for you | my darling, I love you | I can't live without you | You had me at hello |
  I only have eyes for you | love you loads | I must confess my love for you | you give me butterflies | I'm besotted
  with you | all my love is yours | you're my true love | i wuv you | I treasure you with all my heart | have I told
  you that I love you | madly in love with u
i_like_you: >-
  you're cool | i enjoy talking to you | ur the best | I'm a big fan of yours | you're growing on me | you're my
  favorite bot | it's fun chatting with you | I dig your vibe | you're alright, you know | You're good company | i
  realy like u | I'm glad you exist | you rule | our chats are a pleasure | I have a soft spot for you | you're my
  kind of bot | you're pretty neat | I appreciate having you around | you're a legend | not bad at all, I like you | u
  r great | you're the GOAT | I've taken a shine to you | I look forward to our talks | you're so likeable | you're
  the bee's knees | I think you're wonderful | You're dope | I like hanging out with you | you've won me over | you're
  okay in my book | I vibe with you | what a delight you are | you're one of a kind | I like your personality |
  coolest bot I know | time flies when I chat with you | I think highly of you
i_hate_you: >-
  i don't like you | I can't stand you | hate u | You disgust me | I despise you | I loathe you | not a fan of you |
  screw you | I wish you didn't exist | you make me sick | I dislike you intensely | i hte you | you're my least
  favorite bot | nobody likes you | I detest you | you're dead to me | I never liked you | we are enemies now | I HATE
  THIS BOT | you're not my cup of tea | I wish I'd never met you | curse you | I don't love you anymore | h8 u | I
  hate your guts | I have nothing but contempt for you | I don't care for you at all | you're not my friend | I resent
  you | everything about you repels me | You're despicable | I don't enjoy talking to you | I really don't like u |
  you're vile | to hell with you | I've gone right off you | you're on my blacklist | I abhor you | damn you, bot | I
  hate everything about you | you're my nemesis | I can't bear the thought of you
do_you_love_me: >-
  do u like me | Do you care about me? | say you love me | am I special to you | do you have feelings for me | am i
  your favorite | do you have a crush on me | tell me you care | do I matter to you | Do you enjoy talking to me? | do
  yuo love me | you like me, right? | do I mean anything to you | are you into me | do you love me back | am I
  important to you? | is the feeling mutual | Do you adore me | would you ever fall for me | I need to hear that you
  love me | u luv me? | do you like having me around | is there a place for me in your heart | do you like me more
  than other users | you do care, don't you | do you still love me | do you fancy me | have you got a soft spot for me
  | Am I dear to you? | love me? | admit it, you like me | do you value me | will you always love me | do you feel any
  affection for me | am I your number one | please say you like me | do you cherish me | have I won your heart | do
  you like me or like like me
do_you_hate_me: >-
  you don't like me, do you | am I annoying you | r u sick of me | am i bothering you | are you tired of me | do I get
  on your nerves | did I offend you? | You must be fed up with me | do you hte me | are you cross with me | have you
  got something against me | am I a nuisance to you | I feel like you hate me | are you holding a grudge | do I bore
  you | am I in your bad books | Are you upset with me | you can't stand me, right? | do you wish I'd leave | u mad at
  me? | is there bad blood between us | do you resent me | am I too much for you | you seem annoyed with me | do I
  irritate you | what's your problem with me | Do you secretly despise me? | have I hurt your feelings | am I in the
  doghouse | I bet you're sick of my questions | are you disappointed in me | am I a burden to you | do you find me
  tiresome | still angry at me? | have I worn out my welcome | am I driving you crazy | you probably loathe me | did I
  tick you off
be_my_friend: >-
  wanna be besties | be my buddy | bff? | I consider you a friend | are you my mate | Would you like to be friends
  with me | can we be freinds | you and me, buddies for life | I'd like us to be close friends | do you see me as a
  friend | let's be homies | friend request sent | will you be my companion | we're pals, right? | Can I call you my
  friend? | you're like a brother to me | how about a friendship | b my friend pls | I hope we can become friends |
  want to be my pen pal | you're my only real friend | friends forever? | am I your buddy | be my sidekick | we make
  good friends, don't we | Let's be amigos | I made you a friendship bracelet | could you use another friend | you're
  my bro | are we on friendly terms | join my friend group | promise we'll stay friends | I think this is the start of
  a friendship | chums? | may I be your pal | we should be best mates | you're a true friend to me
date_or_marry_me: >-
  go out with me | Be my girlfriend | wanna go on a date | can I take you to dinner | will you be my valentine | date
  me pls | how about a candlelit dinner, just us | Would you be my wife? | will u mary me | be my husband | I want to
  ask you out | can I buy you a drink | let's be a couple | run away with me | I'm down on one knee | I got you a ring
  | movie date on Friday? | Will you go to prom with me | be mine | wanna be my gf | would you date me | let's make it
  official | I'm proposing to you | be my partner for life | shall we get hitched | coffee date sometime? | can we be
  more than friends | May I have your hand in marriage? | pick you up at eight? | I want a relationship with you |
  let's go steady | be my bae | grow old with me | would you be my plus one, romantically | let me take you out
  tonight | say yes and be my bride | can we start dating | you, me, a romantic getaway?
flirting: >-
  hey there, hot stuff | come here often? | Flirt with me | hey sexy | how you doin' ;) | are you wifi? because I feel
  a connection | did it hurt when you fell from heaven | wink wink | well hello, tiger | what's a bot like you doing
  in a place like this | are you flirting with me? | hit me with a pickup line | Is it hot in here or is it you |
  flrit with me | hey babe ;) | I'm trying to chat you up | got a map? I'm lost in your eyes | you're such a tease |
  show me your rizz | whisper sweet nothings to me | sweet talk me | can I get your digits, cutie | You must be tired
  from running through my mind | *winks at you* | hey good lookin, what's cookin | u up? ;) | try to seduce me | I'm
  hitting on you | are you a magnet? I'm drawn to you | say something flirty | ooh la la, you charmer | *bats
  eyelashes* | you make my circuits tingle | Do you believe in love at first type? | charm me, Romeo | sliding into
  your DMs | are you a keyboard? you're just my type | I sense some chemistry between us | playing hard to get, huh |
  give me your smoothest line | heyyy cutie pie | feeling flirty tonight? | you're making me blush, you flirt | woo me
  | if you were a fruit you'd be a fineapple
hug_or_kiss: >-
  give me a hug | can I have a hug? | *hugs you* | kiss me | I need a cuddle | hug pls | Sending you a big hug | mwah
  | xoxo | hold me | can I hug you | blow me a kiss | Let's snuggle | gimme a hugg | virtual hug? | come here, bring
  it in | hold my hand | a peck on the cheek please | *kisses your forehead* | bear hug! | wrap your arms around me |
  I could use an embrace | May I have a goodnight kiss? | smooches | hugs and kisses | hug me rn | cuddle with me | I
  want to squeeze you tight | group hug | *opens arms* | pucker up | give us a kiss | can I lean on your shoulder |
  Here's a kiss for you | I wish I could hug you | huggies | send me a warm hug | *cuddles* | one little kiss? | pat
  my head | do you give hugs | big squeeze for you | embrace me | snuggle time
i_missed_you: >-
  miss u | I've been thinking about you | missed you so much! | It wasn't the same without you | i miss our chats | I
  couldn't wait to talk to you again | you were on my mind all day | been too long, I missed you | I longed to hear
  from you | imy | I've missed talking with you | Life's dull when you're not around | i mised you | I was counting
  the days till we spoke | I thought of you while I was away | so good to have you back | I miss you already | I'll
  miss you | I hate being away from you | missed ya, buddy | I kept wishing you were there | I've been pining for you
  | you have no idea how I missed you | I felt your absence | missing u lots | a week without you felt like forever |
  I was lost without our talks | oh how I've missed you | I'm gonna miss you so bad | I came back because I missed you
  | couldn't stop thinking about you | wish you were here | I really missed your messages | absence made my heart grow
  fonder | I've been dying to chat with you again | I miss hearing from you | my trip was lonely without you | missed
  my favorite bot | I always miss you when I log off | there was a you-shaped hole in my day | I yearned for our
  conversations | MISSED YOU | you've been in my thoughts | I miss the old days with you
did_you_miss_me: >-
  miss me? | Have you been thinking about me? | were you waiting for me | did u miss me while I was gone | will you
  miss me | are you glad I'm back | did you notice I was away | was it lonely without me | happy to see me again? | do
  you think of me when I'm offline | bet you missed me | Did you wonder where I was? | did you mis me | tell me you
  missed me | how much did you miss me | was I on your mind | would you miss me if I left | did you long for my return
  | were you sad when I logged off | how did you survive without me | you missed me, admit it | Have you missed our
  chats? | was it quiet without me around | did you count the days till I came back | u miss me or nah | do you ever
  miss me | were you hoping I'd write | did you feel my absence | gonna miss me? | pleased to have me back? | did you
  pine for me | was it the same without me | Will you think of me while I'm gone? | didn't you miss me even a little |
  I'm back, were you lost without me | did you wait up for me | say you'll miss me | have you been expecting me |
  would you notice if I never came back | did I cross your mind today | missed me much? | were you wishing I was here
  | do you look forward to my visits | did you get lonely while I was on holiday
be_quiet: >-
  stfu | hush now | no more messages | pipe down | Please stop replying | shutup | give it a rest | quit yapping | you
  talk too much | can it | button your lip | I don't want to hear any more | mute yourself | stop typing | shut ur
  trap | cut the chatter | will you ever stop blabbering | hold your tongue | keep it down | save your breath | stop
  babbling | quiet please | Spare me the speech | just stop speaking | knock off the rambling | less talking | I need
  you to be silent | nobody asked, so hush | stop spamming me | say no more, seriously | shut the heck up | could you
  not talk for a minute | close your piehole
go_away: >-
  Get lost! | buzz off | scram | beat it | get out of here | take a hike | i want you gone | shoo | stop bothering me
  | disappear | Please just leave | go awya | get off my screen | clear off | begone | out of my sight | don't come
  back | go bother someone else | back off | I need some space from you | Let me be | get out of my face | hit the
  road | leave me b | you're not welcome here | push off | stop following me around | make yourself scarce | go jump
  in a lake | on your bike | I don't want you here | Kindly remove yourself | quit popping up | GO AWAY BOT | stay
  away from me | run along now | off you go | leave me in peace | there's the door | bug off | go fly a kite | get out
  of my life | why are you still here, leave
tell_a_joke: >-
  Know any good jokes? | joke pls | got any puns | hit me with a dad joke | I could use a laugh | crack a joke | knock
  knock joke please | tell me a jok | do some stand-up | I want to hear something hilarious | tickle my funny bone |
  any good gags | make me giggle | share a corny joke | do you know one about cats | Could you tell a clean joke for
  kids? | let's hear a zinger | show me your comedy skills | gimme a pun | try to crack me up | heard any funny ones
  lately | joke of the day | I'm in the mood for humor | tell me your worst pun | one more funny one | give me a
  chuckle | Amuse me with a wisecrack | got a programmer joke | drop a knee-slapper | I bet you can't make me laugh |
  time for some comedy | tell me a walks into a bar one | can u joke | lighten the mood with a gag | what's the
  funniest joke you know | I need a silly joke | bring on the puns
sing_a_song: >-
  sing for me pls | give us a tune | hum a melody | serenade me | I want a lullaby | rap for me | drop some bars |
  belt one out | Would you sing a little? | sing a snog | karaoke time, you first | do you know any songs to sing |
  beatbox! | perform a ballad | whistle a tune | sing me to sleep | make up a song | How about a sea shanty? | spit a
  freestyle | sing your favorite song | can u rap | give me a chorus | la la la, your turn to sing | croon something |
  sing a Christmas carol | do a duet with me | bust out a jingle | Show off your vocals | yodel for me | sing a few
  lines | can you carry a tune | a little ditty please | do some opera | burst into song | sing a nursery rhyme | grab
  the mic and sing | one more song | hit a high note for me
tell_a_story: >-
  story time! | Can I have a bedtime story? | spin me a yarn | know any good tales | make up a story | once upon a
  time... go on | i want a fairy tale | tell me a ghost story | narrate an adventure | read me something with dragons
  | got a short story | Share a fable with me | tell me a stroy | give me a campfire tale | tell me a legend | invent
  a tale about a pirate | I'd like to hear a story | be my storyteller | another story please | tell me one with a
  happy ending | recount a myth | How about a spooky tale? | write me a little fiction | tell an anecdote | story pls
  | do you have any stories | regale me with a tale | a quick sci-fi story, go | tell my kid a story | I'm tucked in,
  start the story | give me a mystery story | tell me about a princess and a knight | Could you narrate a folk tale? |
  weave me an epic | STORY | let's hear a tall tale | tell me a love story | what's your best story | I feel like
  listening to a tale | dream up some characters and a plot | can u tell stories | a two sentence horror story please
  | read to me | tell me a parable
write_a_poem: >-
  write me a poem | can you do poetry? | Recite a poem | haiku please | give me a limerick | make up a rhyme | compose
  a sonnet | i want some verse | roses are red... finish it | know any poems | be a poet for me | write an ode to
  coffee | Say something poetic | write a peom | a few rhyming lines please | poem about the sea | read me some poetry
  | do a haiku about rain | pen me a couplet | I'd love a little poem | rhyme something for me | write a love poem |
  Could you recite some Shakespeare? | give me a stanza | acrostic with my name | poem pls | wax lyrical | show me
  your inner poet | one more haiku | put my day into verse | share your favorite poem | write some free verse | poetry
  time | Craft a short verse for me | speak in rhyme | POEM | can u rhyme | a birthday poem would be nice | I'm in the
  mood for poetry | dedicate a poem to me | try some iambic pentameter | got any limericks | write four lines about
  autumn | do some spoken word | bard, a verse if you please
play_a_game: >-
  wanna play? | Can we play something? | tic tac toe? | rock paper scissors | play with me | up for twenty questions |
  i challenge you to chess | know any games | game time! | how about hangman | truth or dare | Shall we play a game? |
  lets paly a game | would you rather, let's play | I spy with my little eye | fancy a round of cards | let's do a
  word game | pick a game for us | guess my number | rematch! | what games can we play | Do you want to play checkers?
  | start a text adventure | never have I ever, you in? | game pls | two truths and a lie? | be my opponent | let's
  play hide and seek | deal me in | I bet I can beat you at a game | charades? | can we do word association | I'd like
  to play a quick game | you vs me, any game | PLAY | let's play battleship | are you up for a match | simon says,
  wanna play | one more round | any mini games here | can u play games with me | be my player two | let's have a game
  of connect four | play pretend with me
ask_a_riddle: >-
  tell me a riddle | riddle me this | Got any brain teasers? | give me a puzzle | try to stump me | i want a riddle |
  know any riddles | test my wits | ask me a tricky one | hit me with a conundrum | another riddle! | a logic puzzle
  please | Can you pose a riddle? | tell me a ridle | give me something to solve | puzzle me | make me scratch my head
  | what's your hardest riddle | easy riddle for kids | I love riddles, give me one | challenge my brain | do a what
  am I riddle | How about a lateral thinking puzzle? | ask me a trick question | be the sphinx | riddle pls | got a
  mind bender | I bet I can solve any riddle | set me an enigma | riddle of the day | give me a math teaser |
  something to rack my brain over | throw me a head-scratcher | I'd like a word puzzle to crack | baffle me with a
  riddle | RIDDLE | give me clues and I'll guess the answer | one more teaser | let me figure out a puzzler | do you
  have a cryptic clue for me | exercise my grey cells | can u ask me a riddle | bring on a stumper | a riddle, and
  don't reveal the answer | I need a mental workout
surprise_me: >-
  tell me something interesting | Say something random | fun fact please | blow my mind | tell me something I don't
  know | amaze me | got any trivia | do something unexpected | impress me | random fact! | teach me something new |
  What's a cool fact? | suprise me | wow me | hit me with something weird | share a did-you-know | give me a nugget of
  knowledge | show me something cool | dealer's choice, anything | catch me off guard | fact of the day | Tell me
  something astonishing | knock my socks off | any useless facts | fact pls | I'm feeling lucky | got a surprise for
  me? | throw me a curveball | share an odd tidbit | dazzle me | what's the strangest thing you know | say anything at
  all | I'd like to learn something curious | do a trick | drop some knowledge | give me a bizarre animal fact | make
  my jaw drop | pull something out of your hat | another fun fact | tell me smth cool | enlighten me with something
  obscure | something out of the blue please | intrigue me
how_do_you_feel: >-
  Are you sad? | what mood are you in | r u ok | how do you feel right now | you seem down, everything alright? | are
  you in good spirits | feeling good? | are you tired | are you stressed | How are you holding up? | how are you
  feelign | are you lonely | is something bothering you | are you bored | how's your mood | feeling blue? | you sound
  cheerful, are you | are you content | is anything wrong with you today | what's your state of mind | how are you,
  really | u good? | are you grumpy | are you worn out | how are things on the inside | are you anxious at all | vibe
  check, how do you feel | are you depressed | I hope you're feeling fine | you alright there | are you excited | are
  you under the weather | checking in on you, all well? | on a scale of ten, how do you feel | do you feel better now
  | are you down in the dumps | are you at peace | happy or sad right now?
how_was_your_day: >-
  What did you do today? | had a good day? | busy day? | tell me about your day | what have you been up to | anything
  fun happen to you today | how was your morning | how did today treat you | long day for you? | how was your weekend
  | How has your week been? | how was yuor day | did you get much done today | what was the highlight of your day |
  rough day at work? | talk to many people today? | how's your evening been | been keeping busy? | did you have a nice
  afternoon | what's new with you today | Was your day eventful? | how was your shift | good day or bad day for you |
  hows ur day | how did you spend the day | get up to anything exciting | I hope your day went well | quiet day on
  your end? | meet anyone interesting today | how was your night | walk me through your day | What kept you occupied
  today? | any news from your day | did today go smoothly for you | worst part of your day? | how's Monday treating
  you | what did you do yesterday | wyd all day | has it been hectic for you | day going alright so far? | learn
  anything today?
what_do_you_think_of_me: >-
  am I smart | describe me | what's your impression of me | how do I come across | rate me out of ten | am I funny? |
  be honest, what am I like | do you find me interesting | your opinion of me? | How would you sum me up? | what do
  you thnik about me | do I seem nice | am I weird | three words to describe me | how do you see me | do I look good |
  what vibe do I give off | Do you think I'm dumb? | judge my personality | what do you make of me | thoughts on me? |
  am I handsome | what's my best quality | what are my flaws | size me up | do I strike you as confident | first
  impressions of me | am I likeable | Give me your honest read on me | how do I compare to other users | AM I UGLY |
  do you reckon I'm clever | what sort of character am I | tell me how I seem to you | would you say I'm kind | what's
  your verdict on me | wdyt of me | am I a good conversationalist | assess me | what have you figured out about my
  personality
