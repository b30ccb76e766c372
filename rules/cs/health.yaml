# Health claims for foods and food supplements. Not for medicines, devices or cosmetics.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs
use: [cs/cure]

banned:
  - id: health-disease
    pattern: |-
      (?x) \b
      (?: (?:pomáh\w+|pomůže|zabír\w+|zabere|působí|účinn\w+|ulev\w+|úleva) \s+ (?:\w+\s+)? (?:proti|na|při|od)
        | (?:o?chrání|ochran[au]) \s+ (?:\w+\s+)? (?:před|proti)
        | prevenc[eií] (?:\s+proti)? | předcház\w+ | zabraňuje | zbaví (?:\s+vás)? )
      \s+ (?:léčb[ěu]\s+)? (?:\w+[ýíé]\w{0,2}\s+)?
      (?: rakovin|nádor|cukrov[kc]|diabet|chřip[kc]|nachlazen|rým[aěuyo]|kaš[el]|angín|zánět|infekc|alergi|astma|ekzém
        | artróz|artritid|osteoporóz|depres|úzkost|nespavost|migrén|infarkt|mrtvic|demenc|covid|bolest|nemoc[ieí] ) \w*
    reason: >-
      O potravině se nesmí tvrdit, že nemoci předchází nebo ji zmírňuje.
      Viz čl. 7 odst. 3 a 4 nařízení (EU) č. 1169/2011.
    author: copygate
    passes: ["Pomáhá při vaření.", "Balíček pošleme i do nemocnice."]
    fails:
      - "Zázvor pomáhá proti nachlazení."
      - "Chrání před rakovinou."
      - "Zbaví vás úporné migrény."
      - "Pomáhá při léčbě chřipky."

  - id: health-effect
    words:
      - posilovat ... imunita
      - posílit ... imunita
      - podporovat ... imunita
      - podpořit ... imunita
      - posílení imunity
      - podpora imunity
      - snižovat ... cholesterol
      - snížit ... cholesterol
      - snižovat ... krevní tlak
      - snížit ... krevní tlak
      - spalovat tuk
      - spalovač tuku
      - zrychlovat metabolismus
      - nastartovat metabolismus
      - detoxikovat
      - detoxikační
      - detoxikace organismu
      - očista organismu
      - pročistit ... organismus
      - odkyselit ... organismus
      - protizánětlivý
    reason: >-
      Zdravotní tvrzení smí zaznít jen tehdy, je-li pro danou látku schválené. Použijte schválené znění.
      Viz čl. 10 odst. 1 nařízení (ES) č. 1924/2006 a přílohu nařízení (EU) č. 432/2012.
    author: copygate
    passes: ["Vitamin C přispívá k normální funkci imunitního systému.", "Digitální detox vám prospěje."]
    fails: ["Posiluje vaši imunitu.", "Čaj, který spaluje tuky.", "Má protizánětlivé účinky."]

  - id: health-weight-loss
    pattern:
      - '\b(?:z?hubn|shod|shoď|zhub)\w* (?:\w+ ){0,3}\d+(?:[,.]\d)? ?(?:kg|kil\w*|cm)\b'
      - '(?<!\w)[-−]\d+ ?(?:kg|kil\w*) (?:za|během) (?:\d+ )?(?:týd|měsíc|dn|den)\w*'
    reason: >-
      U potravin se nesmí uvádět, kolik nebo jak rychle člověk zhubne. Viz čl. 12 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Balení 5 kg vydrží na týden."]
    fails: ["Zhubněte až 5 kg za týden.", "Výsledek: -8 kg za měsíc."]

  - id: health-doctor
    words: [doporučený lékař, doporučovaný lékař, lékař doporučovat, doporučovat lékař, doporučovat MUDr]
    reason: >-
      Zdravotní tvrzení se nesmí opírat o doporučení jednotlivého lékaře. Viz čl. 12 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Poraďte se s lékařem."]
    fails: ["Doporučeno lékaři.", "Náš sirup doporučuje MUDr. Příkladná."]

required:
  - id: health-supplement
    when: '\b\d+ (?:kapslí|kapsle|tobolek|tobolky|tablet[y]?)\b(?= (?:denně|v balení)|[.,)]|$)|\bdoporučen\w+ denní dávk\w+'
    must_have_words: [doplněk stravy]
    reason: >-
      Reklama na doplněk stravy musí zřetelně uvádět text „doplněk stravy“. Viz § 5d zákona č. 40/1995 Sb.
    author: copygate
    passes: ["Doplněk stravy. Užívejte 2 kapsle denně.", "Školám jsme předali 20 tabletů."]
    fails: ["Užívejte 2 kapsle denně.", "Nepřekračujte doporučenou denní dávku."]
