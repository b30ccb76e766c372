# Rules for an invented honey farm, with the keys that this release added.
language: cs
use: [cs/starter, cs/health, cs/discounts, cs/typography, en/starter, en/health]

pages:
  include: ["content/**", "data/texty.yaml", "sablony/*.tpl"]
  archive: ["content/blog/**"]
  formats: {.tpl: html}

lists:
  bees: [včela, včelstvo]
  moods: [šťastný]

banned:
  - id: happy-bees
    together: bees + moods
    reason: We cannot know how they feel.

prices:
  file:
    - {file: data/cenik.csv, currency: CZK}
    - data/sluzby.yaml

discounts:
  exempt: [Exkurze]

validity:
  within: page

facts:
  - id: phone
    phone: "+420 601 123 456"

adjust:
  - rule: cure
    except: [čas léčí]
