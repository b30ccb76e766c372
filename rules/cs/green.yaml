# Environmental claims about a product. Directive (EU) 2024/825 applies from 27 September 2026;
# its enactment in Czech law was not confirmed.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs

banned:
  - id: green-generic
    pattern:
      - '\b(?:ekologick|udržiteln)\w+ (?:výrob(?:ek|k\w+)|produkt(?!i)\w*|obal\w*|balení|kosmeti\w+|drogeri\w+|mód[aěuy]|volb[auo]\w?|čisti[čc]\w*|prací\w*)\b'
      - '(?:\b100 ?%|\bstoprocentně|\bzcela|\bnaprosto) (?:ekologick|udržiteln|eko\b)\w*'
      - '\b(?:šetrn|přátelsk|ohledupln)[ýáéí](?:ch|mi?|ho)? (?:k|vůči) (?:přírodě|planetě|životnímu prostředí)'
      - '\b(?:náš \w+ je|naše \w+ (?:je|jsou)) (?:ekologick|udržiteln)\w+'
      - '\beco[- ]friendly\b'
    reason: >-
      Obecné ekologické tvrzení je možné jen s uznaným dokladem, třeba s ekoznačkou EU. Napište, co přesně děláte.
      Viz směrnici (EU) 2024/825.
    author: copygate
    passes: ["Krabice je z 80 % z recyklovaného papíru.", "Z ekologického zemědělství."]
    fails:
      - "Posíláme v ekologickém obalu."
      - "Krém šetrný k přírodě."
      - "Jsme 100% udržitelní."
      - "Naše mýdla jsou ekologická."

  - id: green-neutral
    pattern:
      - '\b(?:klimaticky|uhlíkově|CO[2₂])[- ](?:neutrální|pozitivní)\w* (?:výrob(?:ek|k\w+)|produkt\w*|obal\w*|doprav\w+|doručen\w+|zásilk\w+|nákup\w*|e-shop\w*|značk\w+|firm\w+)'
      - '\b(?:jsme|náš \w+ je|naše \w+ (?:je|jsou)) (?:\w+ )?(?:klimaticky|uhlíkově|CO[2₂])[- ]neutrální'
      - '\bs nulovou uhlíkovou stopou\b'
    reason: >-
      O výrobku se nesmí tvrdit, že je klimaticky neutrální, stojí-li to na kompenzacích emisí.
      Viz směrnici (EU) 2024/825.
    author: copygate
    passes: ["Unie chce být v roce 2050 klimaticky neutrální."]
    fails: ["Uhlíkově neutrální doprava zdarma.", "Naše káva je klimaticky neutrální.", "Tričko s nulovou uhlíkovou stopou."]
