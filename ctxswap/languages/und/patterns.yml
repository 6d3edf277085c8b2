# Dutch, German, French, Spanish and Portuguese. Model-written.
legal: |-
  (?i)\b(?:\w{0,12}voorwaarden|toestemming|aansprakelijk\w*|datenschutz\w*|agb|einwilligung|haftung|confidentialité
  |consentement|conditions (?:générales|d.utilisation)|privacidade?|términos y condiciones|termos de uso|lgpd|rgpd)\b
medical: |-
  (?i)\b(?:huisarts\w*|dokter|medicijn\w*|medische?|symptomen|ziekenhuis|arzt\w*|ärzt\w+|medikament\w*|notruf
  |nebenwirkung\w*|médec\w+|médic\w+|symptômes?|fièvre|s[ií]ntomas?|medicament\w+)\b
