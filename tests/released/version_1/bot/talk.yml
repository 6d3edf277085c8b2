version: 1
topics:
  cats:
    questions: ["Do you like cats?", "Are cats your thing?"]
    answers: [Very much., I adore them.]
off_topic: ["Do you sell cat food?"]
