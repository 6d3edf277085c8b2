assistant_id: kites
language: en
pipeline: [{name: WhitespaceTokenizer}]
policies: [{name: RulePolicy}]
