recipe: default.v1
assistant_id: ctxswap-demo
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 3
    max_ngram: 4
  - name: LogisticRegressionClassifier
    max_iter: 300
  - name: RegexEntityExtractor
  - name: EntitySynonymMapper
  - name: ResponseSelector
    epochs: 40
    random_seed: 1
    constrain_similarities: true
  - name: FallbackClassifier
    threshold: 0.45
  - name: ctxswap.rasa.SmallTalk
policies:
  - name: RulePolicy
