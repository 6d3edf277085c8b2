acts:
  offer_help:
    - Kan jag hjälpa dig med något?
    - Behöver du hjälp med något?
    - Tack, behöver du hjälp?
frames:
  sell: [Vi säljer <any>., Vi har <any>.]
