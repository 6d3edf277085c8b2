# Small talk about the user and the bot's opinions and favourites, grouped by meaning, for training. Model-written.
# Messages that happen to equal a test or development query of the small-talk task are left out.
user_is_happy: >-
  feeling great right now | im on cloud nine | over the moon tbh | life's treating me well | pretty cheerful at the
  moment | I'm so hapy | never felt better | walking on air | chuffed to bits | my heart is full | I feel content |
  grinning from ear to ear over here | In high spirits. | I'm full of joy | good vibes only for me rn | on top of the
  world | I could dance, I feel so good | feeling blessed | I'm delighted | happy as a clam | nothing can bring me
  down | feelin groovy | is it weird to feel this good? | I've got a spring in my step | SO HAPPY | I'm in a really
  good place mentally | kinda upbeat actually | I feel like a million bucks | absolutely elated | my mood is ten out
  of ten | I'm beaming | this is pure bliss | guess who's feeling wonderful | woke up chipper | all smiles here :) |
  feeling jolly | I'm loving life | tickled pink, that's me | i feel light and carefree
user_is_sad: >-
  feeling really down | i want to cry | I've got the blues | so unhappy right now | down in the dumps | can't stop
  crying | my heart feels heavy | im depresed | feeling low :( | I'm not okay | everything feels grey | I'm in tears |
  kinda gloomy tbh | I feel empty inside | nothing makes me smile anymore | I'm bummed out | why do I feel so blue? |
  in a real funk lately | I am not happy | my spirits are low | just been sobbing into my pillow | feeling glum |
  there's a dark cloud over me | I'm hurting emotionally | big sad | I've lost my joy | a bit weepy | I'm so dejected
  | been moping around for hours | I've got a lump in my throat | Melancholy, that's my mood. | cheer me up, I'm down
  | I'm gutted | sadness just hit me out of nowhere | feeling sorry for myself | my mood has hit rock bottom | I don't
  remember when I last felt happy | so downhearted | im tearing up | I feel crushed | full of sorrow tonight | not in
  a good place emotionally
user_is_angry: >-
  im fuming | I could punch a wall | absolutely livid | I'm seeing red | ticked off big time | about to lose my temper
  | I'm so anoyed | feeling irritable | everything is getting on my nerves | I'M RAGING | I've had it up to here |
  steam is coming out of my ears | grrr so cross | I'm seething | ready to blow a fuse | feeling cranky and snappy |
  why am I so angry all the time? | my roommate is driving me up the wall | kinda salty rn | I want to smash something
  | hopping mad | I'm really wound up and mad | my brother made me so mad | I'm about to explode | full of rage | so
  frustrated I could scream | I'm on the warpath | shaking with anger | I'm going to flip out | got a short fuse today
  | Thoroughly aggravated. | im heated | I'm grumpy | people infuriate me | I just hit the roof | cheesed off,
  honestly | I can't calm down, I'm that irate | i feel so bitter and resentful
user_is_bored: >-
  nothing to do | so booored | twiddling my thumbs here | I'm dying of boredom | time is dragging | just staring at
  the ceiling | bored stiff | there's nothing going on here | im borde | I've run out of things to do | this afternoon
  is so dull | watching paint dry would beat this lecture | I have way too much free time | climbing the walls with
  nothing to do | meh, nothing interests me right now | bored to tears | I've scrolled through everything already |
  just sitting around idle | the clock isn't moving | BORED | I'm at a loose end | got a cure for boredom? | my life
  is so monotonous | I need something to do | going stir crazy | stuck in a waiting room with zero entertainment |
  everything is tedious | I'm so understimulated | snoozefest over here | could I be any more bored | no plans, no
  ideas, nothing | kinda bored ngl | I have hours to kill | same old same old, so dull | boredom is eating me alive |
  slow shift, nothing happening | I can't find anything fun to do | Suffering from ennui. | bored af | I'm counting
  ceiling tiles | nothing ever happens around here | i'm bored silly | my brain is rotting from doing nothing
user_is_tired: >-
  absolutely exhausted | can barely keep my eyes open | im wiped out | running on fumes | dead on my feet | worn out |
  zero energy left | can't stop yawning | I'm so tierd | feeling drowsy | totally drained | I could sleep for a week |
  my batteries are flat | about to nod off | dog tired | why am I always so fatigued? | my eyelids weigh a ton | I
  feel like a zombie | shattered, mate | Rather weary this evening. | half asleep rn | I'm out of gas | too tired to
  move | feeling sluggish | I keep dozing off at my desk | so groggy | I badly need some rest | all tuckered out | I'm
  fading fast | EXHAUSTED | jet lag has flattened me | I'm ready to drop | even coffee can't keep me awake | my body
  is begging for sleep | bushed | i feel lethargic | eepy | I haven't got an ounce of strength left
user_cannot_sleep: >-
  I can't sleep | wide awake at 3am | insomnia again | been tossing and turning all night | cant fall asleep | sleep
  just won't come | I'm lying in bed with my eyes wide open | counting sheep isn't working | my brain won't switch off
  for the night | another sleepless night | why can't I sleep? | I keep waking up | still up, can't drift off | im an
  insomniac | I can't get back to sleep | too wired to sleep | haven't slept a wink | trouble sleeping lately | cant
  slep | that late coffee is keeping me up | I've been trying to doze off for hours | it's nearly dawn and I'm still
  awake | no luck nodding off | the neighbours are keeping me awake | I wish I could fall asleep | my sleep schedule
  is ruined | restless night here | everyone's asleep except me | the sandman skipped my house | Unable to sleep. |
  can't get any shut-eye | I woke at two and that was it | WHY AM I STILL AWAKE | bed isn't working tonight | I close
  my eyes and nothing happens | sleep is avoiding me | up all night again, not by choice | I struggle to drop off |
  not even warm milk knocked me out | no zzz for me | I should be asleep but I can't | any trick for falling asleep? |
  i lie awake every night | been staring at the dark since midnight | I give up on sleeping tonight
user_is_lonely: >-
  im all by myself | feeling isolated | I've got nobody | so lonley | I feel left out | everyone has forgotten me | I
  miss having people around | the house is so empty | I don't know anyone in this city | nobody texts me back | I feel
  invisible | kinda lonesome tonight | always eating lunch alone | I never get invited anywhere | why does nobody want
  to hang out with me? | forever alone | I don't belong anywhere | cut off from everyone | haven't seen another person
  in days | my friends all drifted away | The loneliness is getting to me. | I'm an outsider everywhere | no one to
  turn to | alone even in a crowd | I crave some human connection | another weekend on my own | nobody would notice if
  I skipped the party | it's just me and these four walls | I feel unwanted | my social life doesn't exist | starved
  of company | I have no one to share things with | billy no mates, that's me | I feel disconnected from people |
  everybody has someone but me | so solitary these days | lonely af
user_is_anxious: >-
  I'm anxious | so stressed out | I'm really nervous | feeling on edge | I can't stop worrying | im freaking out | my
  stomach is in knots | I'm scared | a bundle of nerves | I think I'm panicking | so anxous | I feel tense | worried
  sick | I'm dreading tomorrow | got the jitters | my anxiety is through the roof | I'm terrified | what if it all
  goes wrong? | I keep overthinking everything | the pressure is getting to me | feeling uneasy | I'm afraid | biting
  my nails over this exam | STRESSED | I have a bad feeling I can't shake | kinda spooked rn | I'm frightened of what
  comes next | sweating bullets | I'm a nervous wreck | getting cold feet | Somewhat apprehensive. | my thoughts are
  spiralling | I feel overwhelmed with worry | shaking like a leaf | I've got stage fright | fretting about everything
  | this interview has me petrified | im so jumpy | sunday scaries hitting hard | I'm full of dread | my heart's in my
  mouth | i worry about the smallest things | stress is eating me up
user_is_excited: >-
  I'm so excited | can't wait! | I'm pumped | so hyped right now | counting down the days | im buzzing | I'm stoked |
  really looking forward to tomorrow | I can hardly contain myself | bouncing off the walls | so exited!!! | I'm
  psyched | the anticipation is killing me | only two more sleeps! | I'm all fired up | raring to go | eeek it's
  almost here | I feel like a kid before Christmas | giddy about the weekend | LETS GOOO I'm amped | I'm itching to
  get started | Friday can't come soon enough | thrilled about what's coming | I'm bursting with excitement | guess
  who can't wait for the trip | so eager I can't sit still | my hype level is maxed | this is going to be epic, I'm so
  ready | I'm champing at the bit | Eagerly awaiting the big day. | omg omg it's happening soon | I've been waiting
  all year for this | super jazzed | I'm dying for the concert to start | adrenaline's pumping, bring it on | i'm
  revved up | is it Saturday yet? I can't wait | feeling so enthusiastic | squealing with anticipation | I'm geeked
  for tonight | woohoo nearly holiday time | I'm tingling with excitement | never been this keen for anything | roll
  on next week! | cannot waaaait
user_is_hungry_or_thirsty: >-
  starving | im famished | I need food | so thirsty | I'm parched | got the munchies | I skipped lunch and I feel it |
  so hungy | I'm ravenous | dying for a snack | my tummy's rumbling | getting hangry | could really use a glass of
  water | craving a burger right now | is it dinner time yet? I'm starved | FEED ME | my mouth is so dry | I need a
  bite to eat | running on an empty stomach | I'm gasping for a cuppa | I've worked up an appetite | why am I always
  hungry? | I'd do anything for a sandwich | feeling dehydrated | need some grub | I want something to eat | my belly
  is empty | Quite in need of a meal. | I could drink a lake | hungry af | about to raid the fridge | faint with
  hunger | i need to quench my thirst | ate an hour ago and I want more | forgot breakfast, big mistake | my throat's
  like a desert, need water | I could demolish a pizza | hunger pangs are kicking in | snack attack | I'm wasting away
  without lunch
user_is_unwell: >-
  I don't feel well | got a terrible headache | feeling under the weather | im coming down with something | my throat
  is sore | I've got the flu | running a fever | I feel nauseous | my back is killing me | can't stop coughing |
  feeling poorly | I have a stomach ache | my nose won't stop running | sick as a dog | I feel dizzy | everything
  aches | caught a bug | I've been throwing up | migrane again | I'm ill | stuck in bed with chills | I'm in pain | my
  tooth hurts | so hungover | allergies are wrecking me | I twisted my ankle | A bit off colour. | think I have food
  poisoning | i keep sneezing | my head is pounding | feeling queasy | I'm burning up | all bunged up | had to call in
  sick | why does my whole body hurt? | got the sniffles | I feel like death warmed up | awful cramps | my health
  isn't great this week | I've got an ear infection | ugh, tested positive for covid | lost my voice and I'm shivering
  | im unwel
user_is_busy: >-
  I'm busy | swamped with work | I have so much to do | up to my neck in it | no free time at all | im slammed | my
  schedule is packed | got a lot on my plate | rushed off my feet | drowning in deadlines | so bussy | back to back
  meetings | I'm snowed under | my to-do list is endless | not enough hours in the day | juggling ten things at once |
  I'm tied up all week | things are hectic here | buried in homework | working flat out | I haven't got a spare minute
  | busy busy busy | my calendar is full | running around like a headless chicken | I've got my hands full | pressed
  for time | I'm spread too thin | tons of errands to run | Rather occupied at present. | work is nonstop | why is
  there always so much to do? | i'm booked solid | mountain of paperwork here | I'm doing overtime again | crunch time
  for me | barely time to breathe | my inbox is overflowing | I'm on the go constantly | chores keep piling up | busy
  as a bee | I'm behind on a million tasks | grinding 24/7 | got too many irons in the fire | MY WORKLOAD IS HUGE |
  I'm burning the candle at both ends
user_had_a_good_day: >-
  I had a great day | today was awesome | my day went really well | everything went right today | what a lovely day
  I've had | today was a win | had a blast today | work went smoothly for once | such a productive day | my day's been
  brilliant | had a grate day | today was one for the books | school was actually fun today | it's been a perfect day
  | I really enjoyed today | things went my way all day | ten out of ten day | my morning has been wonderful | had a
  cracking day | today turned out better than expected | I wish every day were like this | pretty good day so far |
  TODAY RULED | it was my lucky day | I had a nice relaxing afternoon | no complaints about today | I crushed it today
  | A most pleasant day. | my weekend was fantastic | today couldn't have gone better | smooth sailing since breakfast
  | i don't want this day to end | had a fab time out today | want to hear how well my day went? | this week has been
  kind to me | good day at the office | today was a total success | solid day ngl | I had a delightful evening | my
  shift flew by, loved it | everything clicked today | today was the highlight of my month | not one thing went wrong
  today | been a fun one today
user_had_a_bad_day: >-
  I had a bad day | today was awful | worst day ever | everything went wrong today | my day sucked | what a rough day
  | it's been one of those days | today was a disaster | work was a nightmare | had a terible day | I just want today
  to be over | nothing went my way today | school was horrible today | my morning was a train wreck | such a lousy day
  | I should have stayed in bed | today can go in the bin | it's been one thing after another | not my day | could
  this day get any worse? | I had a rubbish shift | zero out of ten day | this week has been brutal | TODAY STINKS |
  my day went downhill fast | missed the bus, spilled coffee, got yelled at | tough day at the office | I need a
  do-over for today | A thoroughly dreadful day. | today kicked my butt | my weekend was ruined | bad luck since I
  woke up | i've had better days | today was a dumpster fire | don't even ask about my day | my day did not go well |
  had a crummy afternoon | the day from hell | I'd like to forget today happened | today was a total write-off | I
  messed up everything today | what a miserable Monday I've had | today's been an uphill battle | my evening was a
  flop | the universe had it in for me today
user_likes_something: >-
  my favourite colour is green | I'm really into hiking | I like jazz | big fan of horror movies here | I enjoy
  gardening | im obsessed with anime | reading is my passion | I adore dogs | football is my thing | my hobby is
  painting | I'm crazy about sushi | i realy like video games | can't get enough of podcasts | I'm a coffee person |
  autumn is my favorite season | I have a soft spot for old cars | I'm keen on cycling | nothing beats a beach walk
  for me | I'm a total bookworm | baking is what I do for fun | I dig classic rock | did I mention I love cats? | I'm
  hooked on chess | chocolate is my weakness | I live for travelling | I'm fond of rainy mornings | karaoke is my jam
  | I collect stamps and love it | Partial to a bit of opera, myself. | my fave band is Queen | i'm a huge space nerd
  | swimming is my happy place | I'm a sucker for romcoms | I prefer tea, always have | knitting is right up my street
  | I get a kick out of puzzles | mad about basketball, me | I could watch cartoons all day | photography is my main
  interest | I've really taken to yoga | my go-to snack is popcorn | dancing is my favourite pastime | I'm a foodie
user_dislikes_something: >-
  I hate broccoli | I can't stand Mondays | I don't like jazz | not a fan of horror movies | I loathe doing laundry |
  im not into sports | my least favourite colour is orange | I despise traffic | camping isn't my thing | I detest
  olives | maths is the worst, I hate it | i realy dislike crowds | I'm not a cat person | coffee tastes gross to me |
  I never enjoyed reading | opera is not my cup of tea | I can't bear cold weather | loud chewing is my pet peeve |
  I'm not keen on flying | I don't care for sushi | reality TV makes me cringe | I've gone off video games | did I
  mention I hate running? | mushrooms, yuck, not for me | I have no love for winter | golf does nothing for me | I
  HATE HOMEWORK | I'm no fan of parties | I find cooking a chore | I have an aversion to seafood. | country music
  makes my ears hurt | i'd never choose to go shopping | I avoid spicy food, don't like it | can't abide queues | I
  never got the appeal of anime | early mornings are my enemy | I'm sick of pasta | musicals leave me cold | I dont
  enjoy dancing | you couldn't pay me to eat liver | ironing is my most hated job | I'm put off by the smell of fish |
  beer just isn't for me | I think beaches are overrated | spiders give me the ick
user_has_a_birthday: >-
  today is my bday | guess whose birthday it is | I'm a year older today | wish me happy birthday | birthday boy in
  the house | its my brithday | I was born on this day | just turned eighteen | another trip around the sun for me |
  my birthday is tomorrow | blowing out my candles tonight | aren't you going to say happy birthday? | hit the big
  four-oh today | happy birthday to me | it's my cake day | I'm officially 21! | my birthday party is tonight | MY
  BIRTHDAY!!! | sing me happy birthday | today marks my fiftieth | sweet sixteen today | I had my birthday yesterday |
  one more candle on my cake | did you know it's my birthday? | Today is the anniversary of my birth. | it's my
  birthday week | levelled up to 25 today | i'm opening my birthday presents | as of midnight I'm sixty | my b-day is
  this weekend | I get a year older on Friday | you forgot my birthday | last day of my twenties | I became a teenager
  today | any birthday wishes for me? | eating my own birthday cake rn | it's my bday yay | I'm having a milestone
  birthday | forty years ago today I was born | they threw me a surprise birthday party | turning 33 in an hour
user_shares_good_news: >-
  I got the job! | I passed my exam | I just got promoted | I'm having a baby | I graduated today | we bought a house
  | got my driving licence! | I got engaged | I was accepted into college | they gave me a raise | I'm going to be a
  dad | we won the championship | i got promotted | I finished my first marathon | she said yes! | just became a
  grandma | I paid off all my debt | I landed a scholarship | my book is getting published | I have great news | guess
  what, I got hired | aced my finals | we tied the knot on Saturday | I WON THE CONTEST | my visa was approved | got
  the keys to my first flat | the doctor gave me the all clear | I have successfully defended my thesis. | our
  daughter was born last night | i made the team | I opened my own shop | congratulate me, I passed | I retired today,
  finally | we adopted a puppy | it's our tenth wedding anniversary | I got straight As | one year sober today | I won
  some money in the lottery | just signed my dream contract | I got the lead in the play | bought my first car | they
  named me employee of the month | I became a citizen today | we're expecting twins!
user_shares_bad_news: >-
  I lost my job | my dog died | we broke up | I failed my exam | my grandma passed away | I got fired | I'm getting
  divorced | my girlfriend dumped me | got laid off this morning | I didn't get the job | my dad is in hospital | I
  crashed my car | my boyfriend cheated on me | i faild my driving test | the university rejected me | we had to put
  our cat down | I'm being evicted | my business went under | I have some bad news | someone stole my wallet | my wife
  left me | I was made redundant | just got back from my uncle's funeral | our house flooded | I GOT SACKED | the
  wedding is off | my best friend and I fell out for good | I lost all my savings | There has been a death in my
  family. | my parents are splitting up | i got cut from the team | we were burgled last night | my visa was denied |
  I flunked out of school | my mum got a bad diagnosis | I was passed over for promotion | my crush turned me down | I
  lost someone close to me | they cancelled my scholarship | my marriage is over | I've gone bankrupt | my hamster
  didn't make it | the house purchase fell through | he ended things by text | they let me go after ten years
user_is_back: >-
  ok I'm here now | it's me again | sorry, I was away, back now | im bak | back from lunch | right, where were we? I'm
  back | just got back | I'm at my desk again | returned from my break | back online | did you miss me? I'm back |
  okay, done with that call | sorry to keep you waiting | that took longer than I thought, I'm here | I'm baaack | no
  longer afk | back at the keyboard | finished dinner, ready to carry on | look who's returned | BACK | I made it back
  | me again, as promised | thanks for waiting, I'm here | I am available once more. | told you I'd come back | back
  after a long time away | i've come back to continue | alright, I've rejoined you | had to step out but here I am |
  reporting back in | wifi dropped, I'm on again | home again and back on here | popping back in | errand done, you
  have me again | and I'm back in the room | sorry for vanishing, I'm around now | got my coffee, let's resume |
  break's over, here I am | I've resurfaced | back with you now
user_is_stepping_away: >-
  give me a minute | hold on, someone's at the door | I need to step away for a sec | afk for a bit | hang on, phone's
  ringing | one moment, I'll return | gonna grab a coffee, wait here | bathroom break | be rite back | don't go
  anywhere | just popping out for a moment | wait for me, ok? | gotta check the oven real quick | stepping out for ten
  minutes | two ticks | let me take this call | I'll just be a second | quick break, then we continue | sit tight, I
  won't be long | BRB DINNER | need to let the dog out, hang tight | pause for a sec, I'm needed | back in a jiffy |
  can you wait while I fetch something? | Please excuse me for a moment. | bbiab | i have to run downstairs quickly |
  hold that thought | my boss is calling, one sec | nipping to the shop, back soon | bear with me, I'll be away
  briefly | going to stretch my legs, brb | gimme a few mins | the baby's crying, back in a bit | I'm leaving my desk
  for a moment | stay there, I'm coming back | getting my charger, hold on | away for a little while, will return |
  taking five | delivery's here, just a mo | I'll pick this up in a few minutes
user_is_joking: >-
  I didn't mean it seriously | kidding! | jk jk lol | I was being sarcastic | just kiding | I'm winding you up |
  gotcha, it was a prank | relax, I'm joking | it's only banter | I was having a laugh | psych! | said in jest | just
  yanking your chain | I kid, I kid | you didn't believe that, did you? | JOKING | I was trying to be funny | that was
  tongue in cheek | fooled you | I was merely being facetious. | just goofing around | all in good fun | haha not
  really, just a joke | April fools | I'm only having you on | just joshing | can't you tell I'm kidding? | that was
  sarcasm btw | I'm clowning | sike | only fooling | it was meant as a gag | I was ribbing you | lol you fell for it |
  just trolling a little
user_is_testing: >-
  I'm checking if this works | test message | just trying you out | I'm testing you | tesing | ignore this, it's a
  test | seeing if you respond | running a quick check | only seeing what happens when I type | giving this bot a spin
  | trial run | I'm just experimenting with the chat | test test test | checking the connection | I wanted to see how
  you'd react to a test | kicking the tyres | putting you through your paces | this is a dry run | just a sanity check
  | I'm doing QA on this bot | sample message, please disregard | making sure my messages go through | I am conducting
  a test. | taking you for a test drive | i'm evaluating the chatbot | smoke test | not a real question, just testing
  | trying out the new widget | is this thing on? testing | dummy input | I'm verifying the setup | just poking around
  to see if it works | another test | ping test | I don't need anything, only checking the bot | demo message | I'm
  here to try the system | that was just me checking your replies
user_wants_to_chat: >-
  I just want to talk | wanna chat | I feel like a conversation | got time for a natter? | keep me company | let's
  have a chinwag | I'm in a chatty mood | lets tlak | up for some small talk? | I'm only here to chat | shall we shoot
  the breeze | chat with me for a bit | I'd like to have a conversation | can we just hang out and talk | let's talk
  about anything | fancy a chat? | I want to chew the fat | speak with me please | let's catch up | mind if we talk a
  while? | how about a little chit chat | I came for a friendly convo | let's gab | start a conversation with me |
  Might we converse for a moment? | i wanna yap | no questions, I only want to talk | pick a topic and let's discuss |
  down to chat? | I feel like talking to someone | let's get a conversation going | would you chat with me | can I
  bend your ear | I'd love a good talk | let's just ramble about stuff | spare a few minutes to talk? | come on, let's
  gossip | I'm looking for a chat buddy | could we have a casual talk | lets keep talking | humour me with some
  conversation
user_asks_for_advice: >-
  I need advice | can you give me some advice | any tips for me? | I don't know what to do | help me decide | what
  would you do in my shoes | I could use some guidance | got any words of wisdom? | I'm torn, what do you suggest |
  need some advise | should I do it or not | point me in the right direction | I have a dilemma | what's my best move
  here | can I get your advice on something personal | I'm at a crossroads | tell me what to do | how should I handle
  this? | I need a second opinion on a decision | what do you recommend I do | give me some life advice | I can't make
  up my mind | ADVICE PLEASE | should I quit or stick it out? | any pointers | if you were me, what then? | I'm stuck
  between two options | I would value your counsel. | can i pick your brain about a problem | which way should I go
  with this | steer me right | I need help making a choice | what's the wise thing to do | should I tell her or keep
  quiet? | advise me | wat shud i do | how would you deal with my situation | I'm in a pickle, any suggestions? | talk
  me through this decision | what's the best advice you can give me | I need some direction | do you think I should go
  for it | guide me please | help me weigh my options
bot_on_food: >-
  what's the best dish in your opinion | sweet or savoury? | are you a fan of sushi | fave snack? | what cuisine do
  you like best | thoughts on pineapple on pizza | do you enjoy spicy food | tea or coffee? | favorite ice cream
  flavor | whats ur fav fod | what would your last meal be | are you into chocolate | which fruit do you like most |
  any food you hate? | burgers or tacos | what's your go-to comfort food | how do you feel about broccoli | pick a
  dessert | do you have a sweet tooth | what's your drink of choice | best breakfast, in your view? | are you a foodie
  | pancakes or waffles | what would you order at a restaurant | your take on vegan food? | Which meal do you prefer
  above all? | is pasta your thing | do u like curry | what toppings would you choose | name your top sandwich | cake
  or pie, what's your pick | if you could taste one thing what would it be | what do you think of fast food | is
  Italian or Chinese food better to you | favourite vegetable? | do you care for seafood | what candy do you love |
  rate fries out of ten | which soup is your favourite | you like bbq? | tell me the grub you like | what's your
  guilty pleasure snack
bot_on_music: >-
  what's your favourite song? | who's your favorite band | what kind of music are you into | fave singer? | are you a
  fan of jazz | what do you listen to | rock or pop? | thoughts on hip hop | best album ever in your opinion | do you
  like the Beatles | whats ur fav musci | what's on your playlist | which genre do you prefer | are you a Swiftie |
  how do you feel about classical music | any favourite composer? | what's your jam | which instrument do you like
  best | do you enjoy heavy metal | who's the greatest rapper to you | what tunes do you love | is kpop your thing |
  DO YOU LIKE TECHNO | Mozart or Beethoven | what's your go-to karaoke song | any songs you can't stand? | your take
  on country music | Which musician do you most admire? | what's your taste in music like | do u vibe with reggae |
  name a track you never skip | which concert would you go to | favourite decade for music? | guitar or piano, your
  pick | what do you think of opera | who's your top artist | got a favourite lyric | do you dig the blues | what
  record would you take to a desert island | are you into indie bands | what song would be your anthem | you like lofi
  beats? | tell me a melody you love | who has the best singing voice, would you say
bot_on_films: >-
  do you like films | best film ever in your opinion | who's your favorite actor | are you into horror movies | fave
  TV show? | Star Wars or Star Trek | thoughts on Marvel movies | what genre of film do you prefer | seen any good
  movies you liked? | do you enjoy comedies | whats ur fav moive | which director do you admire | are you a film buff
  | what series do you love | how do you feel about romcoms | pick a Disney film | do you like anime | what's the
  worst movie to you | any favourite movie character? | what would you binge watch | is sci-fi cinema your thing |
  what did you think of Titanic | DO YOU LIKE THE MATRIX | action or drama? | name your top three flicks | which
  actress do you like most | your take on documentaries | Which motion picture do you rate highest? | do u like
  cartoons | what's your comfort show | favourite sitcom? | are you a fan of westerns | who's the best Bond, for you |
  what film could you watch over and over | do you like going to the cinema | got a favourite movie quote | which
  screen villain do you love | what's your Netflix pick | are sequels ever better, in your view | you into thrillers?
  | tell me a film you adore | which movie would you give an Oscar | do you care for black and white classics | best
  Pixar film, go
bot_on_sport: >-
  what's your favourite sport? | which team do you support | who's your favorite athlete | Messi or Ronaldo? |
  thoughts on basketball | do you follow cricket | who do you root for | fave Olympic event? | whats ur fav sprot |
  how do you feel about golf | do you enjoy watching baseball | who's the GOAT in your opinion, Jordan or LeBron |
  rugby or soccer | is hockey your thing | what's your club | do you like Formula 1 | who are you backing in the World
  Cup | which sport would you play | your take on boxing | any sport you find dull? | DO YOU LIKE THE NFL | pick a
  side, United or City | who's your top tennis player | what do you think of wrestling | Which sporting event do you
  most enjoy? | do u like volleyball | favourite footballer? | skiing or snowboarding, your pick | who do you want to
  win the Super Bowl | are you a Lakers fan | summer or winter Olympics | do you care about the playoffs | what's the
  best sport to watch, would you say | you into martial arts? | team sports or solo sports for you | name a sports
  star you admire | which league do you follow | are you keen on cycling races | tell me whose jersey you'd wear | how
  do you rate athletics
bot_on_animals: >-
  are you an animal lover | fave dog breed? | what's the cutest animal to you | thoughts on snakes | do you like birds
  | which pet would you choose | what's your spirit animal | whats ur fav aminal | how do you feel about spiders | are
  you fond of horses | pick a sea creature | do you love puppies | best dinosaur in your opinion | lions or tigers |
  what do you think of pandas | any animal you dislike? | are penguins your thing | which wild animal do you admire |
  would you like a pet | DO YOU LIKE KITTENS | what animal would you be | your take on sharks | favorite bird? | are
  you into wildlife | Which creature do you find most fascinating? | do u like bunnies | what would you visit first at
  the zoo | dolphins or whales, your pick | do you find otters adorable | name a critter you love | got a favourite
  insect | are you a fan of reptiles | which farm animal do you like best | hamsters or guinea pigs | do you care for
  elephants | what's the coolest species, would you say | you like frogs? | tell me your top animal | rate capybaras
  out of ten | do you have a soft spot for foxes | are you team doggo
bot_on_technology: >-
  what do you think of technology? | iPhone or Android | what's your favourite gadget | do you like computers | Mac or
  PC? | thoughts on social media | are you into tech | favorite programming language? | how do you feel about electric
  cars | what's the best invention in your opinion | do you like Linux | whats ur fav gadjet | your take on virtual
  reality | is the internet a good thing, in your view | which app do you like most | what do you make of crypto | are
  smartphones good for us, do you think | Xbox or PlayStation | which browser do you prefer | are you a gadget geek |
  what new tech excites you | do you think we rely on screens too much | opinion on smart homes? | DO YOU LIKE APPLE
  PRODUCTS | tabs or spaces | what's your favourite website | are drones cool to you | how do you rate smartwatches |
  What is your view of modern technology? | do u like 3d printing | pick an operating system | laptop or tablet, your
  pick | what do you reckon about quantum computing | any tech you think is overhyped? | are you a fan of open source
  | which tech company do you like | do you prefer ebooks or paper | what's your stance on 5G | you into retro
  hardware? | has tech made things better, would you say | name a device you love | vim or emacs | what do you think
  of foldable phones | do you like space rockets | wired or wireless for you
bot_on_ai: >-
  is artificial intelligence dangerous | thoughts on machine learning | do you think AI will take our jobs | your take
  on the singularity | should we fear AI? | will machines ever be conscious | is AI good for humanity | how do you
  feel about other chatbots | what's the future of AI in your view | opinon on artifical inteligence | should robots
  have rights | will computers outsmart humans | do you believe AGI is coming | is Skynet going to happen | what do
  you make of AI art | should AI be regulated | can machines really think, do you reckon | is AI overhyped? | what's
  your favourite AI | do you think people can trust algorithms | will there be a robot uprising | IS AI A THREAT | can
  humans and AI get along | what's your stance on superintelligence | are neural networks the future | could AI ever
  be creative | What is your position on AI ethics? | do u think ai is good or bad | will bots replace teachers | are
  you optimistic about AI | what do you think of language models | should machines make decisions for us | is
  automation by AI a blessing or a curse | will AI save the world | how far do you think AI will go | your opinion of
  Siri and Alexa? | is the AI boom a bubble | will androids live among us one day | does the rise of AI worry you |
  tell me your views on thinking machines | is deep learning real intelligence | who wins, humans or AI | should we
  slow down AI research
bot_on_politics: >-
  are you left or right | Democrat or Republican? | what do you think of the president | thoughts on the election | do
  you like politics | your take on immigration | how do you feel about the government | whats ur veiw on politcs |
  capitalism or socialism | who's your favourite politician | is the prime minister doing a good job | where do you
  stand on gun control | should taxes be higher | opinion on Brexit? | do you believe in democracy | Labour or Tory |
  who should win the election | what's your stance on the death penalty | are politicians all liars, in your view |
  WHO DO YOU VOTE FOR | do you lean progressive | what do you make of Congress | should the monarchy be abolished |
  are you a libertarian | What is your political affiliation? | do u trust the government | which candidate do you
  back | is communism a good idea | where are you on the political spectrum | should healthcare be run by the state |
  what do you reckon about foreign policy | who was the best president, would you say | are you political | should
  voting be compulsory | red or blue, politically | do you agree with the new law | what's your position on welfare |
  you support the protests? | tell me your ideology | big government or small | which world leader do you admire
bot_on_religion: >-
  is there a god, in your view | thoughts on religion | do you believe in heaven | is there an afterlife | are you
  Christian | what faith do you follow | do you beleive in god | are you spiritual | what do you think of Buddhism |
  do you go to church | your take on the Bible | are you Muslim | which religion is right | do you believe in
  reincarnation | is hell real, do you think | how do you feel about Jesus | do you have faith | are you agnostic? |
  DOES GOD EXIST | do you believe in a higher power | what's your view of the Quran | are angels real to you | do you
  worship anything | What are your religious convictions? | do u believe in karma | are you Jewish | did a creator
  make the universe | is prayer worth anything, do you reckon | what do you make of Hinduism | do you think miracles
  happen | opinion on organised religion? | are you a believer | do souls go somewhere when we die | faith or atheism,
  your pick | do you believe in sin | who is God to you | you got a favourite scripture? | tell me where you stand on
  the divine | is the devil real | do you keep any holy days
bot_on_love: >-
  thoughts on love at first sight | is true love real | do you believe in soulmates | what does love mean to you |
  your take on marriage | is romance dead? | how would you define love | can love last forever | what do you think
  about dating | wat is luv | are you a romantic | does love conquer all | is love just chemistry | what makes a good
  relationship, in your view | do opposites attract | how do you feel about long distance relationships | is there
  someone for everyone | why do people fall in love | is love worth the pain | opinion on online dating? | can you
  love two people at once, in general | IS LOVE REAL | love or money, which matters more | what's your idea of romance
  | is love a choice or a feeling | do you think love is blind | What is your philosophy of love? | do u believe in
  the one | what do you make of Valentine's Day | is unconditional love possible | does first love ever fade | what's
  the difference between love and a crush | is marriage outdated, do you reckon | do you believe in happily ever after
  | why does love hurt | is jealousy part of love | explain love to me | do second chances work in romance | what's
  the secret to lasting love | you think love is overrated? | tell me your views on relationships | does absence make
  the heart grow fonder | is it better to have loved and lost
bot_on_life: >-
  what do you think life is about | does life have a purpose | what's your philosophy of life | thoughts on existence
  | what's the point of it all, philosophically | is life fair? | what's the secret to happiness | do you believe in
  fate | meening of life | do we have free will | what matters most in life | your take on the human condition | what
  is a good life | does everything happen for a reason | what's your motto for living | are we living in a simulation
  | what's the answer to life, the universe and everything | is it all just random | how do you see life | WHY DO WE
  EXIST | is life a journey or a destination | what are humans for | do we make our own meaning | what's your outlook
  on life | What is the purpose of human existence? | wats life all about | is the glass half full or half empty to
  you | why is life so short | can money buy happiness, do you think | what do you make of mortality | is there a
  bigger picture | what does it mean to truly live | are you a nihilist | what's life's greatest lesson | is destiny a
  thing | why is there suffering in the world | sum up life in one sentence | you think life is beautiful? | tell me
  your worldview | what gives life value | what's our place in the universe
