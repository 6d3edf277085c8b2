recipe: default.v1
assistant_id: situations
language: en
pipeline:
  - name: KeywordIntentClassifier  # any other text has no intent, and so meets the core fallback
policies:
  - name: RulePolicy
