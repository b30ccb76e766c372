# A first set for English copy aimed at the EU: cure claims, unproven superlatives and generic green claims.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
language: en
use: [en/cure]

lists:
  # ---- Being first ----

  superlatives: [best, cheapest, lowest, finest, fastest, quickest, strongest, purest, freshest, safest, healthiest,
    biggest, largest, widest, highest, lightest, quietest, greenest, longest, tastiest, most, leading, favourite,
    favorite, number one, number 1, no. 1, no 1, "#1", top-rated, top-selling, bestselling, the only, "!<no rank>"]
  # "A leading" is one of several, and "most" before a plural is the majority.
  no rank: [a leading, most of, at most, best before, our best, best of, best practice, best wishes,
    most people, most *ds, most *es, most *ns, most *rs, most *ts]
  markets: [on the market, in the market, in the industry, in the business, in its class, on the high street,
    in the world, on earth, on the planet, in europe, in the uk, in britain, in england, in scotland, in wales,
    in ireland, in america, in the country, in the city, in london, in town, anywhere, out there, money can buy,
    you can buy, of all time, ever made]
  # "Britain's best".
  whose: ["world's", "europe's", "uk's", "britain's", "england's", "scotland's", "ireland's", "america's", "canada's",
    "australia's", "india's", "london's", "nation's", "country's", "industry's"]
  own rank: ["'s no. 1", "'s number one", "'s number 1", "'s #1", we are ... number one, "we're ... number one",
    no. 1 brand, number one brand, "#1 brand", market leader, industry-leading, best-in-class, second to none,
    unbeatable, unrivalled, unrivaled]
  comparisons: [than, beat, outperform, outlast, outsell]
  rivals: [competit*, rival, any other, every other, all other, other brands, leading brand, anyone else, anywhere else]
  nobody else: [nobody, no one, no other, nowhere, "won't find", will not find, "can't find", never be, no rival,
    no competitor]
  beats us: [beat, match, comes close, undersold, cheaper, for less, lower, better, faster, bigger, wider, more, higher,
    stronger, fresher, longer, as long, as fast, as good, as cheap]
  # The claim says what it rests on, or is narrowed to "one of" or to the shop's own range.
  sources: [according to, based on, source, voted, award winning, awarded by, winner, survey, independent test]
  one of several: [one of, among, some of]
  narrowing: [one of the, among the, some of the, our range]
  # What is not for sale.
  not goods: [mountain, peak, river, lake, waterfall, castle, city, country, population, dad, mum, mom, grandma,
    grandad, teacher, husband, wife]
  # After a superlative, these make it a part of a firm's name.
  ends of names: [inn, motel, ltd, inc, llc]

  # ---- Generic green claims ----

  green claims: [
    # Friendly to nature
    eco friendly, environmentally friendly, planet friendly, earth friendly, nature friendly, climate friendly,
    ocean friendly, carbon friendly, "nature's friend", eco conscious, environmentally conscious,
    environmentally responsible, ecological,
    # The directive's own examples
    biodegradable, biobased, bio-based, energy efficient,
    # Green and sustainable
    greener, green choice, green product, green alternative, go green, conscious collection, conscious choice,
    sustainably made, sustainably sourced, sustainably grown, sustainably produced, sustainably harvested,
    harvested sustainably, sustainable method, sustainable practice, sustainable farming, sustainable harvesting,
    responsibly made, "100% sustainable", "100% green"]
  # These are a claim only beside goods.
  green words: [eco, ecological*, environmentally, eco friendly, sustainable, sustainably, zero waste, "!<not green>"]
  not green: [sustainable energy, sustainable result, sustainable weight, sustainable habit, sustainable pace,
    sustainable business model, sustainable growth, sustainable development, financially sustainable,
    remain sustainable, not sustainable]
  care: [kind, gentle, good, friendly, safe, save, protect, help, heal, respect, care, love, look after, harmless,
    no harm, not harm, "doesn't harm", "won't harm", without harming, no impact, zero impact, low impact,
    minimal impact]
  nature: [planet, the environment, the earth, the climate, the ocean, our oceans, to nature, for nature]
  # Only a recognised ecolabel, or the best class of a label that the law sets, supports a generic claim. A certificate
  # of origin or of management (FSC, ISO 9001, ISO 14001) does not.
  certificates: [ecolabel, nordic swan, blue angel, energy class a, "!<no ecolabel>"]
  no ecolabel: [no ecolabel, without ... ecolabel, own ecolabel]

  # ---- Neutrality ----

  neutrality: [carbon neutral, climate neutral, co2 neutral, carbon negative, carbon positive, climate positive,
    carbon free, climate compensated, no carbon footprint, zero carbon footprint, are net zero, is net zero]
  no emissions: [net zero, zero carbon, zero emission, emission free]
  offsets: [offset, offsetting, carbon credit, tree planting, plant ... tree]
  climate impact: [carbon, emission, footprint, climate, co2, net zero, neutral]

  # ---- Who speaks, and of what ----

  goods: [product, range, collection, brand, choice, alternative, shop, order, purchase, delivery, shipping, packaging,
    material, ingredient, fashion, clothing, denim, shirt, shoe, trainers, bag, bottle, cup, cleaner, cleaning,
    detergent, soap, shampoo, skincare, coffee, tea]
  the seller: [our, we are, "we're"]
  offer: [<goods>, thanks to, your, every, each]
  # A sentence with one of these is about policy or explains a term, unless it plainly names goods.
  public affairs: [government, the eu, council, law, directive, policy, sector, economy, scenario, by 2030, by 2040,
    by 2050, the term, means, lecture, book about, study]

banned:
  - id: en-superlative
    words: [lowest price, best price]
    pattern: '\bwhy (?:\w+ ){1,5}the best\W*$'
    together:
      - whose ... superlatives        # Britain's most trusted insurer.
      - superlatives + markets        # The best coffee in the world.
      - own rank                      # The market leader.
      - comparisons ... rivals        # Faster than any other.
      - nobody else + beats us        # Nobody is cheaper.
    distance: 4
    unless: [sources, narrowing, one of several ... whose, superlatives ... not goods,
      superlatives ... ends of names]
    except_words: [sort by lowest price, lowest price first, lowest price ... 30 days, lowest price in the last 30 days]
    reason: You would have to prove that you come first in the whole market. Say what exactly is good.
    author: copygate
    passes: ["Lowest price in the last 30 days: €12.", "Best served cold.", "A mug for the world's best dad.",
      "Most homes in the UK have a kettle.", "Bath is one of England's finest towns."]
    fails: ["The lowest prices.", "The best coffee in the world.", "Most delicious tea in the UK."]

  - id: en-guarantee
    words: [guaranteed result, results guaranteed, guaranteed to work, no side effect]
    except_words: [no results guaranteed]
    pattern: '\b100 ?% (?:effective|safe|guaranteed)\b'
    reason: A sure result for every customer cannot be proven. Say what the product does.
    author: copygate
    passes: ["100% arabica.", "A two-year guarantee."]
    fails: ["Guaranteed results.", "100% effective."]

  - id: en-green
    together:
      - green words + goods                             # Sustainable packaging.
      - the seller ... green words                      # We are sustainable.
      - care ... nature + goods                         # A soap that is kind to the planet.
      - green claims + public affairs (absent)          # Biodegradable.
      - care ... nature + public affairs (absent)       # Gentle on the environment.
    distance: 3
    unless: [certificates]
    gives_way_to: [en-green-neutral]
    reason: >-
      A generic green claim needs a recognised ecolabel, such as the EU Ecolabel. Say what exactly you do, for example
      "the box is 80% recycled paper". See Directive (EU) 2024/825.
    author: copygate
    passes: ["The box is 80% recycled paper.", "An eco-friendly soap with the Nordic Swan."]
    fails: ["Eco-friendly packaging.", "Eco-friendly paper, FSC certified."]

  - id: en-green-neutral
    together:
      - neutrality ... goods                            # Carbon neutral delivery.
      - no emissions ... goods
      - neutrality + the seller                         # Our coffee is carbon neutral.
      - neutrality + public affairs (absent)            # Climate positive.
      - offsets + climate impact + offer + public affairs (absent)   # We offset the carbon of every order.
    reason: >-
      No certificate lets a product be called neutral or better on the strength of offsets. Say by how much you have cut
      your own emissions. See Directive (EU) 2024/825.
    author: copygate
    passes: ["The government wants to be carbon neutral by 2050."]
    fails: ["A carbon positive beer.", "Certified CO2 neutral.", "Carbon neutral delivery across the EU."]
