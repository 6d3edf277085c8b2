recipe: default.v1
assistant_id: mechanics
language: en
pipeline:
  - name: KeywordIntentClassifier
policies:
  - name: RulePolicy
