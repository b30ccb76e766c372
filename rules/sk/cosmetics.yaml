# Claims for cosmetics. With sk/health beside it, a sentence goes by the kind of product that it or its heading names.
# Written by a language model, and checked by no native speaker. A starting point that a lawyer must check.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
# The diseases are in words/diseases.yaml.
language: sk
use: [words/diseases.yaml]

lists:
  # While this pack is in use, the rules for foods leave these to it.
  čo stráži sk/cosmetics: [<kozmetika>]

  čo sa nanáša: [<kozmetika>, olej, silica, sprej, maslo]

  # A cosmetic may clean away bacteria and calm puffy eyes, so those are not here.
  choroby a bolesť: [<diagnózy>, <choroba všeobecne>, bolesť, bolestiv*, boľav*, kŕč, vírus, pleseň, mykotick*, rany,
    ranám, ranky, krvácan*, "!<kozmetické chyby>"]
  # A toothpaste may protect against these.
  ťažkosti ďasien: [paradentóza, parodontóza]
  kozmetické chyby: [<ťažkosti ďasien>, príznaky suchosti, príznaky starnutia, príznaky únavy, jazv* po akné,
    jaziev po akné, stop* po akné, škvrn* po akné]
  diagnózy bez chýb: [<diagnózy>, "!<kozmetické chyby>"]
  liečivé pôsobenie: [<druhy liekov>, <namiesto liekov>, liečiť, vyliečiť, uzdrav*, liečivý účinok, liečebný účinok,
    liečivá sila, liečivá moc, liečivá schopnosť, liečivá vlastnosť, zázračný liek, všeliek, liečivá masť, liečivý krém,
    liečivý balzam, liečivá kozmetika, dezinfek*, dezinfik*, hojiť, hojenie, zahojiť, zhojiť, liečivá starostlivosť,
    zrastanie ... kostí, "!<kozmetické pôsobenie>"]
  kozmetické pôsobenie: [anticelulit*, proticelulit*, antiperspira*, liečite sa, sa liečite, sa ... uzdrav*, sa hojí]
  # A cosmetic acts on the outside of the body.
  vnútorné orgány a deje: [dýchac*, respiračn*, priedušk*, dutiny, hlien*, nervov* sústav*, nervový systém, imunit*,
    krvný tlak, trávenie, tráviac*, menštru*, hormonáln*, hladina hormónov]
  kĺby a svaly: [<vnútorné orgány a deje>, kĺb*, sval, svalov*, šľach*, chrbát, chrbt*, žily, žíl, žiln*, zubov, kožný]
  choroby a miesta: [<choroby a bolesť>, <ťažkosti>, <kĺby a svaly>, <použitie pri>, koža, pokožk*, nohy, nôh]

  úrady: [ministerstv*, hygienik*, úrad, úradne, úvz, rúvz, šúkl, štátny ústav, európska komisia, európska únia, eú,
    fda, lieková agentúra, svetová zdravotnícka organizácia, who, obchodná inšpekcia, soi]
  schválenie: [schválen*, schválil*, povolen*, povolil*, autorizov*, atest*, certifikova*, odporučil*, odporúčan*,
    odobr*, súhlas, odsúhlas*, pečať, garantuj*]

  neobsahuje: [bez, neobsahuj*, nenájdete, nepoužívame, nepridávame, žiadny, žiaden, free, nulový obsah, "0 %",
    nedávame, hľadali márne, zbavili, očistili, ani kvapku, ani stopy, povedali ... nie]
  # Lawful ingredients, which "free from" runs down.
  povolené látky: [parabén*, paraben*, fenoxyet*, phenoxyet*, triklo*, triclosan*]
  # What no cosmetic may contain, so that its absence is no merit.
  zakázané látky: [olovo, ortuť, ortuti, ťažký kov, kortikoid*, kortikosteroid*, steroid*, hormónov, hormóny, ftalát*,
    formaldehyd*, zakázan*, karcinogén*, rakovinotvorn*, azbest*, arzén*, hormonálny disruptor*, endokrinný disruptor*]
  # What no product can be sure to lack.
  neurčité látky: [alergén*, alergizuj*, chémia, chemikáli*, chemick* lát*, chemick* prísad*, toxín*, toxick*, jedovat*,
    škodliv* lát*, škodlivin*, škodlivín]
  odmietnuté látky: [<povolené látky>, <zakázané látky>, <neurčité látky>]

  iné výrobky: [bežný, konvenčný, priemyselný, drogéri*, komerčný, konkurenčn*, kupovaný, parabén*, silikón*, sulfát*,
    hliník*, konkurencia, supermarket*, klasický, lacný, veľké značky, iný ... krém*, ostatný]
  očierňovanie: [jedy, jedov, jedmi, jedovat*, toxick*, chemický odpad, škodliv*, škodí, škodia, ničí, ničia, otravuj*,
    plný chémie, agresívna chémi*, spôsobuj* rakovinu, rakovinotvorn*, ropný odpad, ropné splodiny, leptaj*, leptá,
    rozožier*, rozvrac*, neurotox*, nebezpečn*, podvod, predražen*, vás ... trávia]

  nemožné sľuby: [nulové riziko, bez rizika alergi*, nikdy ... alergi*, žiadn* alergick* reakci*, zaručene ... alergi*,
    nevyvolá* ... alergi*, nespôsob* ... alergi*, zastav* ... starnutie, zvrát* ... starnutie, navždy ... vrás*,
    vrás* ... navždy, trvalo odstr*, trvale odstr*, natrvalo odstr*, natrvalo zmiz*, definitívne odstr*, ako ... botox*,
    vymaž* jazvy, mení ... dna, opravuj* ... dna, spaľuj* tuk, rozpúšť* tuk*, "100 % ochrana", stopercentná ochrana,
    úplná ochrana pred sln*, sunblock, omlad* ... rokov, oprav* ... gény, zväčš* prsia, zväčš* poprsie, vymaž* natrvalo,
    celulitíd* ... natrvalo, jazvy ... bez stopy, strie ... bez stopy, nikdy nenarast*, rozpust* ... tuk, blokuje 100,
    blokátor slnka, chirurgický lifting, plastická operácia, nemôže byť alergick*, reakcia je vylúčená,
    absolútne bezpečn*, znovu narast*]
  nič nesľubuje: [<popretie>, neposkyt*, nezaruč*, nezastaví]

banned:
  - id: sk-cosmetics-medicinal
    together:
      - choroby a bolesť + liečba                                               # Zmierňuje ekzém.
      - liečivé pôsobenie                                                       # Hojí a pôsobí protizápalovo.
      - vnútorné orgány a deje + liečba + čo sa nanáša (nearby)                 # Uvoľňuje dýchacie cesty.
      - ťažkosti + kĺby a svaly + iba zmienka (absent)                          # Pri ťažkostiach s kĺbmi.
      - použitie pri ... choroby a bolesť + iba zmienka (absent)                # Masť na hemoroidy.
      - diagnózy bez chýb + čo sa nanáša (nearby) + iba zmienka (absent) + výklad (absent)   # Trápi vás psoriáza?
      - choroby a bolesť + choroby a miesta (mostly) + iba zmienka (absent)     # Ekzémy a psoriáza
    excuses: [varovanie, dobročinnosť, nejde o človeka]
    about: [kozmetika]
    not_about: [čo stráži sk/health]
    gives_way_to: [sk-cure, sk-health-disease]
    reason: >-
      Kozmetika smie čistiť, chrániť, udržiavať v dobrom stave a meniť vzhľad. Čo lieči chorobu, hojí alebo tíši bolesť,
      je liek. Napíšte napríklad „upokojuje pokožku“ alebo „vhodné pre pleť so sklonom k akné“. Pozri čl. 2 a 20
      nariadenia (ES) č. 1223/2009 a bod 23 prílohy č. 1 zákona č. 108/2024 Z. z.
    author: copygate
    passes:
      - "Upokojuje suchú pokožku."
      - "Pre pleť so sklonom k akné."
      - "Nenanášajte na ekzém."
      - "V salóne dezinfikujeme všetky nástroje."
    fails: ["Masť uľavuje od bolesti chrbta.", "Krém proti akné.", "Balzam hojí.", "Olej dezinfikuje povrch kože."]

  - id: sk-cosmetics-approval
    together: úrady + schválenie
    excuses: [popretie]
    about: [kozmetika]
    not_about: [druhy potravín]
    reason: >-
      Kozmetiku žiadny úrad neschvaľuje, a tak sa to nesmie tvrdiť. Zmienku o úrade vynechajte.
      Pozri bod 1 prílohy nariadenia (EÚ) č. 655/2013.
    author: copygate
    passes: ["Reklamáciu schválime do týždňa.", "Vyrobené v EÚ."]
    fails: ["Krém schválený Úradom verejného zdravotníctva."]

  - id: sk-cosmetics-free-from
    together: odmietnuté látky + neobsahuje
    about: [kozmetika]
    not_about: [druhy potravín]
    reason: >-
      „Bez“ sa nemá písať o látke, ktorá je povolená (parabény), ani o tej, ktorú nesmie mať nikto (olovo), a nedá sa
      sľúbiť „bez alergénov“ či „bez chémie“. Napíšte, čo výrobok obsahuje. Pozri body 1 a 5 prílohy nariadenia (EÚ)
      č. 655/2013 a nezáväzný technický dokument k nemu.
    author: copygate
    passes: ["Bez parfumácie.", "Ústna voda bez alkoholu.", "Konzervované parabénmi."]
    fails: ["Bez parabénov.", "Neobsahuje farbivá ani ťažké kovy."]

  - id: sk-cosmetics-denigration
    together: očierňovanie + iné výrobky
    about: [kozmetika]
    not_about: [druhy potravín]
    gives_way_to: [sk-cosmetics-free-from]
    reason: >-
      Tvrdenie nesmie očierňovať iné výrobky ani povolené prísady. Píšte o svojom výrobku.
      Pozri bod 5 prílohy nariadenia (EÚ) č. 655/2013.
    author: copygate
    passes: ["Vydrží dlhšie ako bežné mydlo."]
    fails: ["Bežné šampóny sú plné jedov."]

  - id: sk-cosmetics-promise
    together: nemožné sľuby
    excuses: [nič nesľubuje]
    about: [kozmetika]
    not_about: [druhy potravín]
    gives_way_to: [sk-cosmetics-medicinal]
    reason: >-
      Taký účinok kozmetika mať nemôže, a preto sa nedá doložiť. Opíšte, čo je vidieť alebo cítiť, napríklad „vrásky sú
      menej viditeľné“. Pozri čl. 20 nariadenia (ES) č. 1223/2009 a body 3 a 4 prílohy nariadenia (EÚ) č. 655/2013.
    author: copygate
    passes: ["Vrásky sú menej viditeľné."]
    fails: ["Sérum zastaví starnutie."]
