# Claims for cosmetics. With cs/health beside it, a sentence goes by the kind of product that it or its heading names.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
# The diseases are in words/diseases.yaml.
language: cs
use: [words/diseases.yaml]

lists:
  # While this pack is in use, the rules for foods leave these to it.
  co hlídá cs/cosmetics: [<kosmetika>]

  co se nanáší: [<kosmetika>, olej, silice, sprej, máslo]

  # A cosmetic may clean away bacteria and calm puffy eyes, so those are not here.
  nemoci a bolest: [<diagnózy>, <nemoc obecně>, bolest*, bolav*, křeč, virus, viry, virům, plíseň, plísním, mykotick*,
    rány, ranám, ranky, krvácen*, "!<kosmetické vady>"]
  # A toothpaste may protect against these.
  potíže dásní: [paradentóza, parodontóza]
  kosmetické vady: [<potíže dásní>, příznaky suchosti, příznaky stárnutí, příznaky únavy, jizv* po akné, stop* po akné,
    skvrn* po akné]
  diagnózy bez vad: [<diagnózy>, "!<kosmetické vady>"]
  léčivé působení: [<druhy léků>, <místo léků>, léčit, vyléčit, uzdrav*, léčivý účinek, léčebný účinek, léčivá síla,
    léčivá moc, léčivá schopnost, léčivá vlastnost, zázračný lék, všelék,
    léčivá mast, léčivý krém, léčivý balzám, léčivá kosmetika, dezinfek*, desinfek*, hojit, hojení, zahojit, zhojit,
    "!<kosmetické působení>"]
  kosmetické působení: [anticelulitid*, proticelulitid*, antiperspira*, léčíte se, se léčíte, se ... uzdrav*, se hojí]
  # A cosmetic acts on the outside of the body.
  vnitřní orgány a děje: [dýchací*, respiračn*, průdušk*, dutiny, hlen*, nervov* soustav*, nervový systém, imunit*,
    krevní tlak, trávení, trávicí*, menstrua*]
  klouby a svaly: [<vnitřní orgány a děje>, kloub*, sval, svaly, svalů, svalov*, šlach*, záda, páteř*, žíly, žiln*,
    zubů, kožní]
  nemoci a místa: [<nemoci a bolest>, <potíže>, <klouby a svaly>, <použití při>, kůže, kožní, pokožk*, nohy, nohou]

  úřady: [ministerstv*, hygienik*, hygienická stanice, státní zdravotní ústav, státním ... ústavem, szú, súkl,
    evropská komise, evropská unie, eu, úřad, úřady, úředně, fda]
  schválení: [schválen*, schválil*, povolen*, povolil*, autorizov*, atest*, certifikoval*, doporučil*, doporučen*]

  neobsahuje: [bez, neobsahuj*, nenajdete, nepoužíváme, nepřidáváme, žádný, prostý, free, nulový obsah, "0 %"]
  # Lawful ingredients, which "free from" runs down.
  povolené látky: [paraben*, fenoxyet*, phenoxyet*, triklosan*, triclosan*]
  # What no cosmetic may contain, so that its absence is no merit.
  zakázané látky: [olovo, rtuť, rtuti, těžké kovy, kortikoid*, kortikosteroid*, steroid*, hormonů, hormony, ftalát*,
    formaldehyd*, zakázan*, karcinogen*, rakovinotvorn*]
  # What no product can be sure to lack.
  neurčité látky: [alergen*, alergizuj*, chemie, chemikáli*, chemick* látk*, chemick* přísad*, toxin*, toxick*,
    jedovat*, škodliv* látk*, škodlivin*]
  odmítnuté látky: [<povolené látky>, <zakázané látky>, <neurčité látky>]

  jiné výrobky: [běžný, konvenční, průmyslový, droger*, komerční, konkurenčn*, kupovaný,
    paraben*, silikon*, sulfát*, hliník*]
  očerňování: [jedy, jedovat*, toxick*, chemický odpad, škodliv*, škodí, ničí, otravuj*, plný chemie, agresivní chemi*,
    způsobuj* rakovinu, rakovinotvorn*]

  nemožné sliby: [nulové riziko, bez rizika alergi*, nikdy ... alergi*, žádn* alergick* reakc*, zaručeně ... alergi*,
    nevyvolá* ... alergi*, nezpůsob* ... alergi*, zastav* ... stárnutí, zvrát* ... stárnutí, navždy ... vrás*,
    trvale odstran*, natrvalo odstran*, mění ... dna, opravuj* ... dna, spaluj* tuk, rozpouš* tuk,
    "100 % ochrana", stoprocentní ochrana, úplná ochrana před slun*, sunblock]
  nic neslibuje: [<popření>, neposkyt*, nezaruč*, nezastaví]

banned:
  - id: cosmetics-medicinal
    together:
      - nemoci a bolest + léčba                                                 # Zmírňuje ekzém.
      - léčivé působení                                                         # Hojí a působí protizánětlivě.
      - vnitřní orgány a děje + léčba + co se nanáší (poblíž)                   # Uvolňuje dýchací cesty.
      - potíže + klouby a svaly + pouhá zmínka (chybí)                          # Při potížích s klouby.
      - použití při ... nemoci a bolest + pouhá zmínka (chybí)                  # Mast na hemoroidy.
      - diagnózy bez vad + co se nanáší (poblíž) + pouhá zmínka (chybí) + výklad (chybí)   # Trápí vás lupénka?
      - nemoci a bolest + nemoci a místa (převážně) + pouhá zmínka (chybí)      # Ekzémy a lupénka
    excuses: [varování, dobročinnost]
    about: [kosmetika]
    not_about: [co hlídá cs/health]
    gives_way_to: [cure, health-disease]
    reason: >-
      Kosmetika smí čistit, chránit, udržovat v dobrém stavu a měnit vzhled. Co léčí nemoc, hojí nebo tiší bolest, je
      lék. Napište třeba „zklidňuje pokožku“ nebo „vhodné pro pleť se sklonem k akné“. Viz čl. 2 a 20 nařízení (ES) č.
      1223/2009 a § 2 zákona č. 378/2007 Sb.
    author: copygate
    passes: ["Zklidňuje suchou pokožku.", "Pro pleť se sklonem k akné.", "Nenanášejte na ekzém."]
    fails: ["Mast ulevuje od bolesti zad.", "Krém proti akné.", "Balzám hojí."]

  - id: cosmetics-approval
    together: úřady + schválení
    excuses: [popření]
    about: [kosmetika]
    not_about: [druhy potravin]
    reason: >-
      Kosmetiku žádný úřad neschvaluje, a tak se to nesmí tvrdit. Zmínku o úřadu vynechte.
      Viz bod 1 přílohy nařízení (EU) č. 655/2013.
    author: copygate
    passes: ["Reklamaci schválíme do týdne.", "Vyrobeno v EU."]
    fails: ["Krém schválený Státním zdravotním ústavem."]

  - id: cosmetics-free-from
    together: odmítnuté látky + neobsahuje
    about: [kosmetika]
    not_about: [druhy potravin]
    reason: >-
      „Bez“ se nemá psát o látce, která je povolená (parabeny), ani o té, kterou mít nesmí nikdo (olovo), a nelze slíbit
      „bez alergenů“ či „bez chemie“. Napište, co výrobek obsahuje. Viz body 1 a 5 přílohy nařízení (EU) č. 655/2013
      a nezávazný technický dokument k němu.
    author: copygate
    passes: ["Bez parfemace.", "Ústní voda bez alkoholu.", "Konzervováno parabeny."]
    fails: ["Bez parabenů.", "Neobsahuje barviva ani těžké kovy."]

  - id: cosmetics-denigration
    together: očerňování + jiné výrobky
    about: [kosmetika]
    not_about: [druhy potravin]
    gives_way_to: [cosmetics-free-from]
    reason: >-
      Tvrzení nesmí očerňovat jiné výrobky ani povolené přísady. Pište o svém výrobku.
      Viz bod 5 přílohy nařízení (EU) č. 655/2013.
    author: copygate
    passes: ["Vydrží déle než běžné mýdlo."]
    fails: ["Běžné šampony jsou plné jedů."]

  - id: cosmetics-promise
    together: nemožné sliby
    excuses: [nic neslibuje]
    about: [kosmetika]
    not_about: [druhy potravin]
    gives_way_to: [cosmetics-medicinal]
    reason: >-
      Takový účinek kosmetika mít nemůže, a nelze jej tedy doložit. Popište, co je vidět nebo cítit, třeba „vrásky jsou
      méně patrné“. Viz čl. 20 nařízení (ES) č. 1223/2009 a body 3 a 4 přílohy nařízení (EU) č. 655/2013.
    author: copygate
    passes: ["Vrásky jsou méně patrné."]
    fails: ["Sérum zastaví stárnutí."]
