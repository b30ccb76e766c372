# A first set for English copy aimed at the EU: cure claims, unproven superlatives and generic green claims.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: en
use: [en/cure]

lists:
  superlatives: [best, cheapest, lowest, finest, fastest, quickest, strongest, purest, freshest, safest, healthiest,
    biggest, largest, widest, highest, lightest, quietest, greenest, longest, tastiest, most, leading, favourite,
    favorite, number one, number 1, no. 1, no 1, "#1", top-rated, top-selling, bestselling, the only]
  markets: [on the market, in the market, in the world, in town, in europe, in the uk, in britain, in ireland,
    in america, in the country, in the city, in london, in the industry, in the business, in its class, on earth,
    on the planet, on the high street, anywhere, money can buy, you can buy, of all time, ever made, "world's",
    "uk's", "britain's", "europe's", "ireland's", "america's", "nation's", "country's", "industry's", "london's",
    in scotland, in wales, in england, out there, bar none]
  own rank: ["'s no. 1", "'s number one", "'s number 1", "'s #1", "'s leading", we are ... number one,
    "we're ... number one", no. 1 brand, number one brand, "#1 brand", industry-leading, best-in-class,
    second to none, unrivalled, unrivaled]
  rivals: [competit*, rival, any other, every other, all other, other brands, leading brand, anyone else,
    anywhere else]
  comparisons: [than, beat, outperform, outlast, outsell]
  nobody else: [nobody, no one, no other, nowhere, "won't find", will not find, "can't find", never be, no rival,
    no competitor]
  beats us: [beat, cheaper, better, lower, faster, for less, comes close, undersold, bigger, wider, more, higher,
    stronger, fresher, longer, match, as long, as fast, as good, as cheap]
  sources: [according to, based on, source, voted, award, survey, independent test, one of the, among the,
    in our range, our range, best before, mountain, river, lake, castle, peak, waterfall, dad, mum, mom, grandma,
    grandad, teacher, husband, wife, population]
  green words: [eco, ecological*, environmentally, sustainable, sustainably, zero waste]
  green claims: [biodegradable, biobased, bio-based, energy efficient, carbon friendly, nature friendly,
    "nature's friend", earth-friendly, climate-friendly, ocean-friendly, planet-positive, greener, green choice,
    green product, green alternative, go green, conscious collection, conscious choice, sustainably made,
    sustainably sourced, responsibly made, earth-loving, planet-loving, ecological, eco-conscious,
    guilt-free shopping]
  public affairs: [government, the eu, council, law, directive, by 2030, by 2040, by 2050, the term, means, lecture,
    book about, study, policy, sector, economy, scenario, business model]
  care: [kind, kinder, gentle, good, friendly, safe, save, protect, help, heal, respect, harmless, no harm, no impact,
    zero impact, low impact, minimal impact, not harm, "doesn't harm", "won't harm", harming, care, love, look after]
  nature: [planet, the environment, the earth, nature, the climate, ocean]
  goods: [product, packaging, choice, range, collection, brand, fashion, clothing, shirt, shoe, trainers, bag, bottle,
    cup, cleaner, cleaning, detergent, soap, shampoo, coffee, tea, material, delivery, shipping, shop, order,
    purchase, alternative, made, sourced, our, we, "100%", fully, completely, totally]
  neutrality: [carbon negative, carbon positive, climate positive, carbon free, emission-free, emissions-free,
    no carbon footprint, climate compensated, certified ... neutral, neutral ... certified, net zero product,
    net zero brand, net zero delivery, are net zero, is net zero, zero carbon delivery, zero emission delivery,
    zero carbon footprint, with zero emissions]
  offer: [<goods>, thanks to, your, every, each, achieved]
  offsets: [offset, offsetting, carbon credit, tree planting, plant ... tree]
  climate impact: [carbon, emission, footprint, climate, co2, net zero, neutral]
  certificates: [certified, certification, ecolabel, fsc, pefc, gots, nordic swan, blue angel, en 13432, iso, oecd,
    soil association, msc, rainforest alliance]

banned:
  - id: en-superlative
    words: [lowest price, best price, unbeatable, market leader, world's best]
    pattern: '\b(?:best|cheapest|number one|no\. ?1) (?:\w+ ){0,2}(?:on the market|in the world|in town|in europe)\b'
    together:
      - superlatives + markets
      - own rank
      - comparisons ... rivals
      - nobody else + beats us
    distance: 4
    unless: [sources]
    except_words: [sort by lowest price, lowest price first, lowest price ... 30 days, lowest price in the last 30 days]
    reason: You would have to prove that you come first in the whole market. Say what exactly is good.
    author: copygate
    passes: ["Lowest price in the last 30 days: €12.", "Best served cold."]
    fails: ["The lowest prices.", "The best coffee in the world."]

  - id: en-guarantee
    words: [guaranteed result, guaranteed to work, no side effect]
    pattern: '\b100 ?% (?:effective|safe|guaranteed)\b'
    reason: A sure result for every customer cannot be proven. Say what the product does.
    author: copygate
    passes: ["100% arabica.", "A two-year guarantee."]
    fails: ["Guaranteed results.", "100% effective."]

  - id: en-green
    pattern: '\b(?:(?:eco|environmentally|planet)[- ]friendly|(?:carbon|climate|CO2)[- ]neutral|100 ?% (?:sustainable|green))\b'
    together:
      - care ... nature
      - green words + goods
      - green claims
    distance: 3
    unless: [certificates, public affairs]
    reason: >-
      A generic green claim needs recognised proof, and neutrality must not rest on offsets. Say what exactly you do.
      See Directive (EU) 2024/825.
    author: copygate
    passes: ["The box is 80% recycled paper."]
    fails: ["Eco-friendly packaging.", "Carbon neutral delivery."]

  - id: en-green-neutral
    together:
      - neutrality
      - offsets + climate impact + offer
    unless: [public affairs]
    reason: No certificate lets a product be called neutral or better on the strength of offsets. See Directive (EU) 2024/825.
    author: copygate
    passes: ["The government wants net zero by 2050."]
    fails: ["A carbon positive beer.", "Certified CO2 neutral."]
