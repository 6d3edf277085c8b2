# Model-written. ../vocabulary.py says what each list is for, and words/ has the long ones.
international: >
  okay ok oke hi hey hello hallo hola aloha ciao bye sorry thanks super cool top perfect yes no wow oh ah hmm hm oops
  haha yay yep nope stop start menu help info chat bot email online great nice excellent welcome okey
shared_function_words: a an am as at be by do i in is it me my no on or so to us was we will had of for her per via let

function_words: >
  can could will would shall should may might must am is are was were do does did have has had be been being
  i you we he she they it there me us him them myself yourself ourselves mine yours
  someone somebody something anyone anybody anything everything everyone nothing nobody
  a an the your my our their his her its this that these those any some each every all another no
  of for to in on at by with from about into onto over under between through during without within towards toward per
  via near across against among around than as
  what which who whom whose when where why how
  if unless because since although though while whereas whether until once so but before after and or nor yet then
  otherwise not never none neither nowhere unable hardly barely please let here
meaningful_function_words: any some all another anything something everything before after until there here from
final_particles: on in over
opening_verbs: have
fillers: a an the please just quite really
question_auxiliaries: can could may would do is are am
question_words: what which who whom whose when where why how
negations: not no never none nothing nobody neither nor nowhere unable without hardly barely
verb_negations: not never
negation_carriers: do
hedges: try trying attempt might maybe perhaps probably possibly hopefully
binding_modals: can may should must
intensifiers: really very so truly terribly
bad_news: only unavailable invalid incorrect wrong failed declined expired closed sold error problem full insufficient
units: second minute hour day week month year cent dollar euro pound percent gram kilo mile
number_like_pronouns: one

first_person_singular: i me my
first_person_plural: we us our
second_person: you your
possessives: my our your

always_capitalised: i
sentence_adverbs: maybe perhaps just now today only
clumsy_twice: that
