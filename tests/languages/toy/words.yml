function_words: jag du dig vi det är kan inte med
negations: inte
