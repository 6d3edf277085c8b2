# Small talk formulas and reactions, and requests that only resemble small talk, grouped by meaning, for training.
# Messages that happen to equal a test or development query of the small-talk task are left out.
greeting_hello: >-
  helo | hiii | Hello, anybody home? | ello ello | g'day mate | Salutations, friend | hey hey hey | oh hi | well hello
  there | hullo | just popping in to say hi | HEY | hola amigo | hai | heyyy you | hi-ho | *waves* | sending a quick
  hello | hlelo | why hello | Hey buddy. | hi everyone | yoo-hoo | greetings, earthling | thought I'd drop by and
  greet you | heyo | hi hi | ey up | Hail and well met | hello hello! | a warm hello to you | hi folks
good_morning: >-
  mornin | gm | wakey wakey | g'morning | good mornig | a very good morning to you | gud morning | hope your morning's
  off to a good start | up and at 'em | happy morning! | hello, bright and early | morning all | just woke up, hi |
  greetings on this fine morning | mornin' partner | wakey wakey eggs and bakey | sun's up, hello! | hi from the
  breakfast table | goodmorning | early bird says hi | morning, sleepyhead | new day, hello there | gm fren | a lovely
  morning to you too | hey, morning | fresh out of bed and saying hello | good moring bot | cock-a-doodle-doo, time to
  get up | hello at the crack of dawn | bright morning to ya | morninggg | starting my day with a hello | first
  coffee, first hello | blessed morning | sunrise greetings | morning morning | wishing you a cheerful morning | good
  a.m. to you
good_afternoon: >-
  Afternoon! | arvo mate | g'afternoon | good afternon | a pleasant afternoon to you | afternoon all | happy afternoon
  | hello this fine afternoon | gud afternoon | good noon | midday greetings | lunchtime hello! | hi, hope the
  afternoon's treating you well | 'noon | afternoon, boss | good arvo | just back from lunch, hello | hey, afternoon |
  a very good afternoon to you | post-lunch greetings | goodafternoon | Afternoon, friend. | hello on this sunny
  afternoon | aftenoon | top of the afternoon to ya | wishing you a lovely afternoon | hi from my lunch break | it's
  past noon so good afternoon | teatime greetings | afternoon to you too | well good afternoon there | howdy this
  afternoon | halfway through the day, hi! | good aftrnoon bot | lazy afternoon hello | afternoon folks | greetings
  this p.m. | happy midday | hiya, lovely afternoon | Good afternoon, sir or madam | afternoooon | a mid-afternoon hi
  to you | bidding you good afternoon
good_evening: >-
  g'evening | good evning | a fine evening to you | evening all | hello this lovely evening | gud evening | good eve |
  Evening, friend. | hi there tonight | greetings this evening | happy evening | hope your evening is going nicely |
  evening, guv | hey, evening | sundown greetings | after-dinner hello | a very good evening to you | goodevening |
  well good evening there | evenin partner | hello on this quiet night | top of the evening to ya | sun's gone down,
  hi! | good evenign bot | evening to you too | twilight greetings | pleasant evening, isn't it? hello | dropping in
  to say hi tonight | Good evening, ladies and gentlemen | eveninggg | hiya, nice evening | home for the evening,
  hello | howdy this evening | a suppertime hi | evening folks | I bid you good evening | salutations on this fine eve
  | gd evening | late hello to you tonight | evening, old chap | warm evening greetings
good_night: >-
  sleep tight | off to bed | gnite | time to hit the hay | goodnite | going to sleep now, bye | nite nite | hitting
  the sack | bedtime for me | lights out, see you in the morning | gonna catch some z's | good nigth | I'm gonna
  crash, night | off to dreamland | my pillow is calling | have a restful night | time for some shut-eye | night all |
  heading up to bed now | g'night buddy | retiring for the night | need my beauty sleep, night | rest well, talk in
  the morning | off to count sheep | GOODNIGHT | tucking myself in | logging off to sleep | night night sleep tight |
  gud nyt | bed beckons | I'd better get some sleep | until morning, then | off to the land of nod | dream of electric
  sheep | time I went to bed
farewell: >-
  see ya | ttyl | so long | toodles | godbye | have a good one | cheerio | talk soon | that's all for today, bye |
  smell ya later | gotta bounce | I'll be on my way | ta-ta for now | I must be going | laters | have a nice day, bye
  | time for me to head out | buh-bye | over and out | I'll leave you to it | byeee | I'd better get going | take it
  easy, see you
be_right_back: >-
  one sec | give me a minute | hang on a moment | wait here | don't go anywhere | afk for a bit | just a tick |
  someone's at the door, hang on | gimme a sec | back in a jiffy | One moment please. | hold that thought | stepping
  away briefly | phone's ringing, wait | sit tight | two secs | grabbing a coffee, back soon | hold your horses | stay
  put, I won't be long | 1 min | be rihgt back | quick bathroom break | stand by | wait up | half a mo | hang tight |
  let me get something real quick | can you wait a little? | pause for a second | hol up one minute | kettle's
  boiling, just a moment | won't be a minute | need to step out for two minutes | jus a sec | keep my seat warm |
  please hold | nipping out, back in a bit | wait for me ok
holiday_wishes: >-
  Eid Mubarak | happy Diwali | Happy Hanukkah | merry xmas | happy 4th of July | Ramadan Kareem | happy lunar new year
  | hapy new yr | wishing you a peaceful Christmas | all the best for the new year | happy Holi | chag sameach | merry
  chrismas | happy turkey day | ho ho ho, merry everything | have a spooky Halloween | gong xi fa cai | happy Nowruz |
  blessed Easter to you | enjoy the festive season | HNY! | happy solstice | happy Passover | may the new year bring
  you joy | merry crimbo | compliments of the season | shana tova | have a holly jolly Christmas | warm holiday wishes
  | happy Canada Day eh | here's to a prosperous new year
nice_to_meet_you: >-
  a pleasure | good to meet ya | charmed, I'm sure | lovely meeting you | nice 2 meet u | great to finally meet | it's
  an honor to meet you | pleasure to e-meet you | happy we've met | nice to meat you | good to know you | enchanted |
  so glad we got introduced | pleased to meetcha | cool meeting you | we meet at last! | wonderful to get acquainted |
  nice to meet you too | thrilled to meet you | been looking forward to meeting you | glad our paths crossed | what a
  treat to meet you | ntmy | nice knowing who I'm talking to | heard so much about you, glad to meet | mucho gusto |
  it's a privilege to be introduced | awesome to meet you dude | good to connect with you | likewise, nice meeting you
  | happy to get to know you | plesure meeting you | *shakes hand* good to meet you | excited to meet you! | first
  time here, glad to meet you | nice to put a name to the bot | very pleased to know you | fab to meet you | always
  nice to meet someone new | an honour to make your acquaintance
whats_up: >-
  wassup | anything new? | what's the word | whaddup | wsg | what's the latest with you | whatcha doing | what's the
  craic | wagwan | sup dude | what gives, anything going on? | any news on your end? | what have you been up to |
  waht's up | yo what up | up to much? | que pasa | anything exciting going on? | what's new in your world | wuu2 |
  keeping busy with anything? | what's the story | What is up, my friend? | so what's doing | what's occurring | been
  up to anything fun | what's the buzz | whats new with u | sup bro, anything happening
thanks: >-
  thanks a million | I owe you one | tysm | much obliged | ta | thnaks | I'm really grateful | thanks a bunch | can't
  thank you enough | that helped, thank you | you have my gratitude | merci | appreciate the help | thanks heaps |
  bless you for that | big thanks | that was kind of you, thanks | thanx buddy | I'm in your debt | appreciate ya |
  thanks for your time | grateful for the assist | thanks a ton | thankyou | you saved my day, thanks | sincere thanks
  | it means a lot | thanks anyway | ta very much | thanks for listening | eternally thankful | aw, you shouldn't
  have, thanks
youre_welcome: >-
  yw | happy to help | glad I could help | ur welcome | no need to thank me | sure thing, any time | it was the least
  I could do | your welcome | glad to be of service | the pleasure was mine | no thanks needed | always happy to lend
  a hand | it was no trouble | think nothing of it, glad to help | welcom | np, glad it helped | that's what friends
  are for | at your service | you'd do the same for me | only too happy to | pleased I could assist | no bother, happy
  to do it | you bet, anytime | more than welcome | glad it was useful | just doing my bit | don't thank me | happy to
  oblige | any time, pal | it was nothing really | delighted to have helped | no charge, my friend | all in a day's
  work | no sweat, ask whenever | save your thanks, I enjoyed it | glad to pitch in
apology: >-
  oops, my fault | pardon my rudeness | that was wrong of me | I take it back | soz | mea culpa | please accept my
  apology | sorry for snapping | I messed up | I owe you an apology | sory | my mistake | I was out of line | didn't
  mean to offend | I regret saying that | terribly sorry | that's on me | I feel bad about what I said | sorry to keep
  you waiting | excuse my language | it won't happen again | I was a jerk, sorry | apologies for the mix-up | I hope I
  didn't hurt you | that was uncalled for, I know | I went too far | sorry bout that | let me make it up to you | a
  thousand pardons | i appologize | I blew it, sorry | shouldn't have yelled at you
apology_accepted: >-
  apology accepted | I forgive you | no need to apologize | it's okay, don't be sorry | no harm done | all is forgiven
  | don't beat yourself up | no hard feelings | water under the bridge | it's not your fault | we're good | stop
  saying sorry | everyone makes mistakes | you're forgiven | no offense taken | I'm not holding it against you | it
  happens, don't sweat it | nothing to be sorry for | let bygones be bygones | I'll let it slide | you're off the hook
  | no apology necessary | i forgve you | don't feel bad about it | honest mistake, it's fine | no harm no foul | I
  don't blame you | consider it forgiven | nobody's perfect, it's alright | I accept your apology | we're cool, relax
  | clean slate | dont be sorry | that's alright, you tried | no grudges here | forgiven and forgotten | you needn't
  apologise | I'll pardon you this once | easy mistake to make | quit apologizing lol | it's fine, you didn't mean it
  | no damage done | I know it was an accident | to err is human, or robot | we can put it behind us
laughter: >-
  I'm dying laughing | bahaha | too funny | hahahaha | that cracked me up | lolol | xD | I'm in stitches | that made
  me chuckle | lmaooo | my sides hurt | I just snorted | hahah nice one | what a hoot | laughing out loud | I spat out
  my coffee laughing | jajaja | crying with laughter | *giggles* | stop, I'm wheezing | that's a knee-slapper | lulz |
  ahahaha | comedy gold | rolling on the floor | that tickled me | hillarious | I'm cackling | got a good laugh out of
  that | mwahaha | ok that was funny | I burst out laughing | hee hee | LOL I can't even
agreement: >-
  exactly | couldn't agree more | my thoughts exactly | indeed | spot on | agreed | you can say that again | amen to
  that | no argument here | fair point | I think so too | precisely | true dat | we're on the same page | 100% | I
  concur | yep, that's right | facts | damn straight | I'm with you on that | aggreed | ikr | you've got a point |
  hear, hear | I second that | can't argue with that | ain't that the truth | quite so | that's how I see it too |
  took the words out of my mouth | yes, definitely | same opinion here | fr fr | we see eye to eye
disagreement: >-
  I disagree | you're wrong | I don't think so | nope, incorrect | I beg to differ | not really | nonsense | that's
  false | I don't buy it | absolutely not | hard disagree | you're mistaken | I see it differently | nah | that can't
  be right | rubbish | agree to disagree | not in my opinion | on the contrary | I doubt that | you've got it
  backwards | i dissagree | that's way off | baloney | I'm not convinced | no it isn't | far from it | that's cap | I
  wouldn't say that | couldn't disagree more | your facts are off | I object | not quite right | that's debatable |
  hogwash | can't go along with that | quite the opposite | we don't see eye to eye | nuh uh | that doesn't hold water
  | I'm not with you on that one | thats just untrue | respectfully, no
approval: >-
  nice | sweet | love it | that rocks | wonderful | good stuff | splendid | dope | superb | thumbs up | that's the
  ticket | awsome | top notch | very nice indeed | just what I wanted | marvelous | noice | terrific | now we're
  talking | that's fire | fabulous | two thumbs way up | ace | I dig it | couldn't be better | gr8 | chef's kiss | I
  approve | cool beans | that'll do nicely | 10/10
disapproval: >-
  that sucks | ugh, terrible | I don't like that | awful | boo | not cool | that's horrible | yuck | thumbs down |
  what a letdown | meh, weak | that stinks | hate it | not good | dreadful | how disappointing | that's trash | eww |
  pretty bad tbh | not a fan | that won't do | lousy | 0/10 | terible | that's the worst | unacceptable | gross | well
  that blows | I'm not impressed | pathetic | what a bummer | big yikes | I don't approve | that's crummy | so
  underwhelming | poor show | couldn't be worse | bleh | not what I hoped for | that's whack | atrocious | sounds bad
  | cringe | that leaves a lot to be desired
surprise: >-
  wow | no way! | whoa | OMG | you're kidding | I can't believe it | holy cow | really?? | get out of here! | mind
  blown | well I never | good heavens | didn't see that coming | for real? | woah | what a shock | blimey | jeez,
  really | I'm stunned | unbelievable | oh my gosh | who would have thought | you don't say | my jaw just dropped |
  gosh | that's unexpected | holy moly | I'm speechless | shut the front door | crikey | wowww | I had no idea! | are
  you serious right now | goodness gracious | knock me down with a feather | plot twist! | that caught me off guard |
  suprising | well I'll be darned | *gasp* | whaaat no way | I'm gobsmacked | color me surprised | you must be joking
confusion: >-
  you lost me | that makes no sense to me | ??? | say what now | not following | wdym | eh? | that went over my head |
  in plain English please | wat | clear as mud | meaning what exactly | i dont undrestand | I'm baffled | sorry, what?
  | it's all Greek to me | could you put it more simply | scratching my head here | I can't make heads or tails of
  that | um, what | explain that again? | didn't catch your drift | that doesn't compute | so confusing | what are you
  getting at | I'm puzzled | not sure what you're saying | wait what does that mean | you're speaking in riddles | beg
  your pardon? | I fail to see your meaning | confuzzled
never_mind: >-
  never mind | nvm | forget it | doesn't matter | skip it | forget I asked | scratch that | let it go | drop it |
  ignore that | it's not important | disregard my last message | nevermind then | leave it | oh forget about it |
  don't bother | whatever, moving on | no matter | pretend I said nothing | nah, skip that | cancel that thought | not
  worth explaining | nevr mind | let's just move on | I withdraw the question | nothing, nothing | strike that | it
  was nothing important | on second thought, don't answer | fuhgeddaboudit | let's not get into it | no longer matters
  | eh, leave it be | ignore me | don't trouble yourself with it | I figured it out, nvm | forget I brought it up |
  just drop the subject | it's moot now | actually no, forget that | we can skip this one | pay no attention to that |
  nm, not a big deal | let's leave it there | don't need an answer anymore
task_famous_person_facts: >-
  who is Marie Curie | where was Einstein born | is Beyonce married? | what does Bill Gates do for a living | where
  does Taylor Swift live | how tall is LeBron James | tell me about Nelson Mandela | what were Churchill's hobbies |
  does Adele have kids | what was Elvis's favorite food | who were Mozart's parents | is Paul McCartney still alive |
  what languages does Shakira speak | where is Messi from | did Shakespeare have siblings | what is Oprah famous for |
  who was Frida Kahlo's husband | what did Steve Jobs study | was Tesla religious | does Keanu Reeves have a
  girlfriend | what does Banksy look like | how rich is Warren Buffett | who taught Aristotle | was Leonardo da Vinci
  left handed | what music did Freddie Mercury like | where did Obama go to school | wat is Serena Williams doing now
  | did Newton have any friends | what was Gandhi's job | is Tom Hanks a vegetarian | how smart was Stephen Hawking |
  who is Dolly Parton's sister | what did Picasso do for fun | where did Jane Austen grow up | can Ryan Gosling sing |
  what's Rihanna's nationality | did Darwin believe in God | who was Lincoln's best friend | what sports did Hemingway
  enjoy | tell me something about Ada Lovelace | how did Bruce Lee die | does Usain Bolt have a brother | what color
  were Sinatra's eyes | was Beethoven ever in love | what books does Stephen King like
task_animal_facts: >-
  do fish sleep | what do pandas eat | are dolphins smart? | can elephants cry | where do penguins live | do octopuses
  dream | why do hyenas laugh | how do wolves greet each other | are sharks dangerous | do cows have best friends |
  how long do tortoises live | can bats see | what's a koala's favorite food | do bees talk to each other | are sloths
  really lazy | how tall is a giraffe | do crabs feel pain | why do birds sing in the morning | can gorillas learn
  language | are corals alive | do swans mate for life | what do owls do at night | how fast can a cheetah run | do
  snakes have ears | are crows able to count | what colour is a polar bear's skin | do ants get tired | how do whales
  communicate | can kangaroos swim | are male seahorses the mothers | do camels get thirsty | how much does a hippo
  weigh | wher do eels come from | do chimps have a sense of humor | are tigers solitary | what do squirrels do all
  day | does a jellyfish have a brain | can chickens fly | why are flamingos pink | do bears eat while hibernating |
  tell me about otters | how good is a goldfish's memory | are spiders insects | do frogs drink water | which animal
  is the strongest
task_science_facts: >-
  how old is the universe | what are stars made of | are viruses alive? | how does memory work in the brain | what is
  dark matter | why do humans dream | how hot is the sun | what's up with black holes evaporating | where does rain
  come from | what causes laughter physiologically | how do plants eat | is Pluto a planet | how far away is the moon
  | what is an atom | why do we age | how does gravity work | what makes the morning star so bright | can sound travel
  in space | what is the speed of light | why is it dark at night | how are rainbows made | what does DNA do | which
  hormone causes happiness | is glass a liquid | what's the weather like on Venus | how long is a day on Mars | why
  does ice float | what are the states of matter | how do vaccines work | what's inside the earth | why do onions make
  us cry | explain photosynthsis | where does electricity come from | how many bones are in the human body | what is
  absolute zero | do trees breathe | why is the evening sky red | how do magnets attract | what's the boiling point of
  ethanol | who or what causes the tides | tell me about quantum entanglement | how did life begin on earth | what is
  the purpose of the appendix | why is the sea salty
task_history_facts: >-
  who built the pyramids | when did World War II end | what did the Romans eat | where were the Vikings from | who
  invented the telephone | what happened in 1066 | why did the Titanic sink | what language did the Aztecs speak |
  when was the first Thanksgiving | how did Halloween originate | what was Washington's farewell address about | who
  created the printing press | what did medieval peasants do for fun | when did the Berlin Wall fall | what was the
  Christmas truce of 1914 | who was the first emperor of China | how did the handshake start historically | what did
  the ancient Greeks believe | why did Rome collapse | what was the Good Friday Agreement | where did the Incas live |
  tell me about the French Revolution | who won at Waterloo | how long did the Ottoman Empire last | what was life
  like in Victorian London | when did India become independent | what was the Silk Road | who made the first airplane
  | what caused the Great Depression | wen was the Magna Carta signed | what games did ancient Egyptians play | when
  did Stanley meet Livingstone | what was the Boston Tea Party | who founded Carthage | how did samurai train | what
  music was popular in the 1920s | when did Canada apologize for residential schools | why was Pearl Harbor a surprise
  | what did Spartans learn in school | where was Babylon | how did the Cold War begin | who first reached the South
  Pole | what jobs did women do in WWI | when was Stonehenge made | what started the Renaissance
task_someone_elses_name: >-
  what's the name of the French president | what is Batman's real name | who's that actor in Cast Away called | what
  was Muhammad Ali's birth name | what is my doctor's name | name of Harry Potter's owl? | what's Lady Gaga's actual
  name | what is the delivery driver called | do you know my landlord's surname | what's her name, the singer of
  Jolene | what are the Beatles' names | what is Mozart's middle name | tell me the new manager's name | what's
  Shrek's wife called | what was Mark Twain really named | whats the name of Mario's brother | how do you spell the
  professor's last name | what is the pope's given name | who is my case worker, by name | what's the captain called
  in Moby Dick | what did they name the royal baby | what's Dwayne Johnson's nickname | I forgot the plumber's name,
  can you find it | what is Sherlock's brother called | full name of Pele please | what's the name of the guy who
  called yesterday | what was Michelle Obama's maiden name | what does Eminem's family call him | name the seven
  dwarfs | what's my son's teacher called | what is the author's pen name | wat is the mayor's name | what's Bono's
  legal name | remind me what the bride is called | what is Yoda's full name | what name does the new hire go by |
  what are Zeus's brothers named | look up the pilot's name | what's the snowman in Frozen called | first name of Dr
  Watson? | what's the account holder's name | who's the goalkeeper, what's he called | what was Alexander's horse
  named | does Madonna have a last name | what's the name of our tour guide
task_someone_elses_age: >-
  how old is Tom Cruise | what age is the king of Spain | when is Beyonce's birthday | how old was Mozart when he died
  | what's Ronaldo's age | how old is Harry Potter in book one | is Zendaya older than Tom Holland | how old is my
  grandma if born in 1941 | what year was Morgan Freeman born | age of the oldest living person? | how old is the
  prime minister | how young was Joan of Arc | when does my coworker turn 40 | how old is Bart Simpson | is Mick
  Jagger over eighty | what's the patient's date of birth | how old was Armstrong on the moon | hw old is Billie
  Eilish | who's younger, Venus or Serena | how old will my niece be in 2035 | what age was Victoria when crowned |
  how old is Yoda | find out how old the applicant is | is Juliet really thirteen | how many years old is Mickey Mouse
  | when's my boss's birthday | how old are the Jonas brothers | Dalai Lama age | how old was Kennedy when elected |
  is the new coach in his thirties | what's the age gap between the Obamas | how old is she, the lead actress | was
  Tutankhamun a teenager | how old would Elvis be today | tell me Federer's age | how old is Gandalf supposed to be |
  what birthday is dad celebrating, born 1965 | how old is the youngest senator | is that pianist still a minor | at
  what age did Einstein emigrate | how old's the guy who plays Thor | check the passenger's age | when did Messi turn
  thirty | how old was Malala at her Nobel | age of Paul Rudd pls
task_someone_elses_feelings: >-
  is my sister mad at me | why is Hamlet so sad | how can I tell if he likes me | is my boss happy with my work | why
  does my toddler get so angry | how does Gatsby feel about Daisy | is my friend depressed | does she still love him |
  why is my husband always grumpy | how do I know if my mom is lonely | was Van Gogh unhappy | is the customer upset
  in this email | why is Eeyore gloomy | my son seems anxious, what's wrong with him | is my coworker jealous | how is
  the patient feeling after surgery | does my roommate hate me | why was Achilles furious | are my students bored |
  how did Frankenstein's monster feel | is he sorry for what he did | why is my baby crying | does my girlfriend miss
  me | how are the employees feeling about the merger | is my dad proud of my brother | why's Elsa so afraid | signs
  that a teenager is stressed | is my neighbour annoyed about the noise | what mood is the narrator in | was she
  offended by his toast | is my freind okay after her breakup | why does grandpa seem down lately | does Snape care
  about Harry | how do kids feel about divorce | is my wife tired of her job | are the fans disappointed with the
  coach | what makes Scrooge so bitter | is he nervous or just shy | how might my aunt feel about moving | was the
  interviewer impressed | why is my brother scared of the dark | does this text sound like she's hurt | is Romeo truly
  in love | are my parents worried about money | how do I tell if my partner's unhappy
task_product_question: >-
  how much does this laptop cost | is this jacket waterproof | what can this blender do | who makes this phone | where
  is this sofa made | what colors does the kettle come in | is the new Kindle any good | how old is this TV model |
  does this speaker talk to my tablet | what's new in the latest iPhone | how long does the battery last | is this
  watch smart | what's this lipstick shade called | are these boots real leather | how heavy is the vacuum | does the
  printer have a sleep mode | what languages does this e-reader support | is the welcome mat in stock | how tall is
  that bookshelf | does it come with a warranty | what's up with my toaster not heating | is this pan dishwasher safe
  | can this camera see in the dark | do these headphones have a mic | what size is the medium hoodie | which mattress
  is best for side sleepers | how does the air fryer work | is the Hello Kitty backpack on sale | what is this pillow
  made of | does the monitor come in 27 inch | wat's the model number of this drill | is this night cream fragrance
  free | how much memory does this tablet have | can the robot mop climb rugs | are batteries included | is the doll
  suitable for age three | why is my router blinking | how loud is this dishwasher | does this thermostat learn my
  schedule | what's the difference between these two fridges | is that tent easy to put up | do you sell thank-you
  cards | how cool does this fan keep a room | when does the new model ship | will this charger work abroad
task_pet_question: >-
  what should I feed my puppy | why is my cat so sleepy | is my dog sick if he won't eat | how do I teach my parrot to
  say hello | good names for a hamster? | how old is my dog in human years | can my rabbit eat apples | why does my
  kitten bite me | is my goldfish lonely | how often should I walk a beagle | my dog barks when I say goodbye | does
  my cat need a bath | how do I introduce two cats | what's up with my gecko's skin | why does my cat wake me every
  morning | can dogs have chocolate | how big should a guinea pig cage be | when should my pup get vaccinated | is my
  budgie a boy or a girl | how to stop my dog jumping to greet people | what toys do ferrets like | my turtle isn't
  moving much, help | where should my puppy sleep at night | is my labrador overweight | how do I trim my cat's claws
  | why is my hamster running all night | best flea treatment for a terrier | how do I litter train a kiten | is my
  dog bored home alone | what temperature for my betta tank | why does my dog eat grass | can I take my cat on holiday
  | how do I teach a dog its name | my cockatiel is plucking feathers | is it okay to give my cat milk | how much
  water should my husky drink | why is my bunny thumping | should I neuter my tomcat | how to calm my dog during
  fireworks | what treats are safe for pet rats | my cat keeps throwing up | does my pug need a coat | how do I brush
  my dog's teeth | why is my pet snake hiding | how much does a vet checkup cost
task_car_question: >-
  why won't my car start | how old is too old for tires | what's up with my brakes squeaking | is the Corolla a good
  car | who makes the Mustang | how often should I change the oil | what does the check engine light mean | my truck
  stalls every morning | how fast can a Porsche 911 go | where are Volvos built | what fuel does my Civic take | is my
  car battery dead | how do I change a flat | why is my engine running hot | what's my sedan worth | how far can a
  Leaf go on a charge | can this SUV tow a trailer | what's that knocking under the hood | how do I turn off the
  welcome chime in my Kia | is it okay to drive with low coolant | what color is paint code 040 on a Toyota | how many
  seats does the Odyssey have | my car's AC isn't cool | when is my van due for service | why does my steering wheel
  shake | what pressure should my tyres be | does the Golf come in automatic | how do I jump start a car | headlights
  are dim at night, why | whats the milage on a Prius | is my transmission okay if it slips | can my car park itself |
  how do I pair my phone to the dashboard | what's new in this year's Camry | where's the VIN on a Ford Focus | why is
  my exhaust smoking | how long do brake pads last | should I buy diesel or hybrid | my key fob stopped working | how
  much does a Jeep Wrangler weigh | how do I replace wiper blades | is a Subaru good in snow | what size engine is in
  the Mini | how do I tell what year my car is | why is my hatchback leaking oil
task_game_question: >-
  how do you castle in chess | what are the rules of Uno | how do I sleep in Minecraft | who made Tetris | how do I
  play the board game Sorry | what's the best starter in Pokemon Red | how do I get married in Stardew Valley | is
  Elden Ring multiplayer | how do I make friends in The Sims | what beats a full house in poker | how do I wave hello
  in Fortnite | where is the Master Sword | how many players can play Catan | what's new in the latest Overwatch patch
  | how do I rename my character in Skyrim | how do I beat the Ender Dragon | is Hello Neighbor on Switch | how much
  money do you start with in Monopoly | what's up with the lag in Valorant | how do I level up fast in Diablo | is qi
  a valid Scrabble word | how do I save in Zelda | what does the knight do in chess | how do I survive the first night
  in Terraria | can you pet the dog in Hades | how do I unlock the laugh emote | best kart in Mario Kart? | how long
  is Baldur's Gate 3 | how do you win at backgammon | what age rating is Roblox | how do I raise villager happiness in
  Animal Crossing | hw do I craft a pickaxe | who is the final boss in Hollow Knight | how do I get the good ending in
  Undertale | what's a good opening word for Wordle | how do I roll for initiative in D&D | why does Among Us keep
  crashing | how many cards do you deal in rummy | where do I meet the merchant in Resident Evil | how do I solve a
  hard sudoku | can I play Halo offline | what's a surprise round in Pathfinder | how do I feed my horse in Red Dead |
  cheat codes for Age of Empires | how does scoring work in darts
task_translate_a_phrase: >-
  how do you say hello in Japanese | translate good morning into French | what's thank you in Korean | goodbye in
  Italian? | how do I say sorry in German | nice to meet you in Spanish please | what is good night in Russian | how
  to say you're welcome in Portuguese | Merry Christmas in Polish | translate how are you to Arabic | what's the
  Swahili for welcome | how do Greeks say good evening | sign language for thanks | how do you write happy new year in
  Chinese | what's up in Dutch, how do I say it | I love you in Hindi | how to ask someone's name in Turkish | say see
  you later in Swedish | what's the Hebrew word for yes | translate I don't understand into Thai | how do I say never
  mind in French | good afternoon in Vietnamese | how do you ask how old are you in Mandarin | what does danke mean in
  English | Latin for farewell | how is lol written in Japanese | put I agree into Spanish | transalte excuse me to
  Czech | what's cheers in Irish | how do you say wow in Finnish | polite way to say no in Korean | my name is Sam in
  Italian | what does buenas noches mean | happy birthday in Tagalog | how do I say one moment in German | Welsh for
  good morning | English translation of arigato | hi in Hawaiian | how to say I'm confused in Danish | convert thanks
  a lot to Ukrainian | what's my pleasure in French | how do I apologize in Farsi | word for awesome in Brazilian
  Portuguese | translate sweet dreams to Romanian | what is bye in Norwegian
task_write_a_message: >-
  write a thank-you note to my teacher | draft an apology email to a client | help me word a farewell message for a
  colleague | compose a Christmas card for grandma | I need a good morning text for my wife | write a welcome speech
  for new staff | what should I put in a birthday card | draft a polite email disagreeing with my boss | write a
  goodbye letter to my landlord | suggest a greeting for a cover letter | make a voicemail greeting for my shop | help
  me say sorry to my sister | write new year wishes for our customers | draft a nice-to-meet-you follow-up email |
  compose a good night message for my boyfriend | write a wedding toast for my brother | word an invitation to a
  surprise party | thank the team in a short Slack post | write a get well card for my neighbor | draft a reply saying
  we agree to the terms | help me introduce myself in an email | write a condolence note | create an out of office
  message | congratulate my cousin in two lines | wirte a thank you for the interview | compose Eid wishes for my
  coworkers | draft a note approving the budget | how should I sign off a formal letter | write a retirement card for
  dad | give me wording to decline an invitation | write a welcome message for Airbnb guests | draft a
  sorry-for-the-delay notice | help me text my friend that I forgive her | make a holiday newsletter opening | write a
  Valentine's note for my husband | compose an email asking them to disregard my last one | draft a message asking HR
  to clarify | write my leaving speech | thank our donors in a letter | write a hello post for my new blog | polish
  this apology to my professor | need a caption wishing followers happy Diwali | write an anniversary message for my
  parents | draft a check-in text to an old friend | help me reply to a thank-you email
task_song_or_film_lookup: >-
  who sings Hello | play Sorry by Justin Bieber | what year did Nevermind come out | who directed Good Morning Vietnam
  | play What's Up by 4 Non Blondes | who sang You're Welcome in Moana | cast of Meet the Parents | where can I stream
  The Good Place | put on Bye Bye Bye | which album has Thank U, Next | who wrote the song Who Are You | is Goodbye
  Lenin on Netflix | play Hey Jude | how long is the movie Nope | what's Good Night, and Good Luck about | who
  recorded Hello, Goodbye | chords for Thank You by Dido | who stars in Yes Man | queue Happy by Pharrell | when was
  Last Christmas released | find the trailer for Sorry to Bother You | who made the song Apologize | what time is Good
  Morning America on | play Goodbye Yellow Brick Road | is Hello, Dolly a musical | who sings What's My Age Again |
  rating of the film Clueless | add Hey Ya to my playlist | who plays the lead in The Farewell | what band did Welcome
  to the Jungle | paly OMG by Usher | how many seasons of How I Met Your Mother | who sang Say My Name | what genre is
  Dazed and Confused | find See You Again from Furious 7 | who composed So Long, Farewell | is Dog Day Afternoon a
  true story | play No Surprises by Radiohead | who covered Goodnight Irene | runtime of Love Actually | what album is
  How Do You Sleep on | who's in the show Cheers | did What's Going On top the charts | show me reviews of Funny Girl
  | who directed The Long Goodbye
