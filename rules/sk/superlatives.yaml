# Claims of being first or certain, which the seller must be able to prove.
# Written by a language model, and checked by no native speaker. A starting point that a lawyer must check.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
language: sk

lists:
  # Those that can be measured. "Najkrajší" is taken for mere praise.
  superlatívy: [
    # Price
    najlacnejší, najvýhodnejší, najnižší, najdostupnejší, najúspornejší, najmenší poplatok,
    # Quality
    najlepší, najkvalitnejší, najúčinnejší, najzdravší, najbezpečnejší, najspoľahlivejší, najčistejší, najčistší,
    najčerstvejší, najchutnejší, najsilnejší, najšetrnejší, najmodernejší, najpokročilejší, najvýkonnejší,
    najodolnejší, najpevnejší, najpresnejší, najpohodlnejší, najkoncentrovanejší, najvstrebateľnejší,
    najkomplexnejší, najjemnejší, najefektívnejší,
    # Size and speed
    najväčší, najširší, najbohatší, najvyšší, najdlhší, najľahší, najtichší, najrýchlejší, najviac ... miest,
    najviac pobočiek,
    # Popularity
    najpredávanejší, najobľúbenejší, najpopulárnejší, najžiadanejší, najvyhľadávanejší, najúspešnejší, najskúsenejší,
    najdôveryhodnejší, najviac zákazníkov,
    # Rank
    jednotka, líder, leader, číslo 1, číslo jeden, číslo jedna, č. 1, top 1, prvý e-shop, prvý obchod, ako jediní,
    jediný e-shop, jediný výrobca, jediná značka, najviac firiem, najspokojnejší, platíme najviac,
    "!<nejde o prvenstvo>"]
  nejde o prvenstvo: [najvyšší čas, druhý naj*, tretí naj*, na jednotku, za jednotku, merná jednotka, bytová jednotka,
    medzinárodná jednotka, ulica č. 1, ulica číslo 1, námestie č. 1, cesta č. 1, príloha č. 1, brána č. 1]
  trhy: [na ... trhu, na svete, na planéte, pod slnkom, v ... európe, na ... slovensku, v česku, v čr, v ... republike,
    v ... krajine, v tuzemsku, v meste, v ... bratislave, v ... košiciach, v žiline, v prešove, v nitre, v trnave,
    v trenčíne, v banskej bystrici, v kraji, v regióne, v okolí, široko ďaleko, na internete, v odbore, v odvetví,
    v brandži, v segmente, v kategórii, vo svojej triede, vo svojej kategórii, v predaji, všetkých čias, zo všetkých,
    slovenský e-shop, slovenský obchod, slovenský výrobca, slovenský predajca, slovenská značka, slovenského trhu,
    čo ... kúpiť, čo ... zoženiete, aký ... kúpiť, aký ... zoženiete, v ... sr, slovákov, pod tatrami, na ... východe,
    v lekárňach, v obchodoch, spomedzi všetkých, len u nás, aký ... kedy]
  vlastné prvenstvo: [sme ... líder, líder trhu, sme najlepší, sme najväčší, sme jednotka, slovenská jednotka,
    európska jednotka, svetová jednotka, jednotka medzi, značka číslo 1, značka č. 1, e-shop číslo 1, e-shop č. 1,
    číslo 1 medzi, č. 1 medzi, voľba číslo 1, voľba č. 1, bezkonkurenčný, bezkonkurenčne,
    neprekonateľná cena, cena ... neprekonateľná, nemá ... konkurenciu, prví na svete, prví na slovensku,
    absolútna špička, svetová špička, svetový unikát, nemajú ... konkurenciu, neprekonateľne]
  sme: [sme]
  netvrdí: [netvrdíme, nesľubujeme]
  porovnanie: [lepší ako, lepší než, lacnejší ako, lacnejší než, rýchlejší ako, rýchlejší než, účinnejší ako,
    účinnejší než, kvalitnejší ako, kvalitnejší než, dlhšie ako, dlhšie než, poráža*, predč*, prekonáv*, viac ako,
    viac než]
  konkurencia: [konkurenc*, konkurent*, konkurenčný, ktokoľvek iný, kdekoľvek inde, ktorýkoľvek iný, akýkoľvek iný,
    akákoľvek iná, akékoľvek iné, akúkoľvek inú, všetky ostatné, ostatné značky, iné značky, ostatné e-shopy,
    ceny všetkých, inde, ktorékoľvek iné, ktorákoľvek iná]
  nikto iný: [nikto, nikde, žiadny iný, žiaden iný, nezoženiete, nenájdete, nekúpite, neexistuje, nik,
    žiadna konkurenci*, nijaký iný, nijaká konkurenčn*, žiadna konkurenčn*]
  neprekoná: [lacnejší, výhodnejší, nižší, vyšší, širší, lepší, kvalitnejší, účinnejší, čerstvejší, rýchlejší,
    tak rýchlo, tak lacno, tak dobre, taký kvalitný, nemá taký, ako my, ako náš, nie je taký, neprekoná, neporazí,
    netromfne, neponúkne, neponúka, nevyrovná, tichší, ľahší, silnejší, zdravší]

  # The claim says what it rests on, or is narrowed to "one of" or to the shop's own range.
  zdroje: [podľa ... prieskumu, podľa ... testu, podľa ... dát, podľa ... údajov, podľa ... rebríčka, podľa ... merania,
    podľa ... štúdie, zdroj, víťaz, ocenenie, anketa, súťaž]
  zúženie: [jeden z, patrí k, patria k, patrí medzi, patria medzi, medzi naj*, z naj*, z našej ponuky, v našej ponuke,
    nášho sortimentu, z našich, zo všetkých našich]
  # What is not for sale.
  nie je tovar: [hora, vrch, rieka, jazero, pleso, jaskyňa, prales, hrad, mesto, štáty, elektráreň, problém, výstava,
    veľtrh, mama, mamka, mamička, mamina, otec, ocko, tato, babka, babička, dedo, dedko, manžel, manželka, učiteľka,
    kamarátka]
  štatistika: [emisie, emisií, skleníkov*, hdp, obyvateľ*, teplot*, trh práce]

  istota: ["100 %", stopercentn*, zaručen*, garantovan*, na sto percent, "na 100 %"]
  výsledok: [účinok, účinn*, výsledok, úspech, úspeš*, funkčn*, fungovať, pomôcť, zabrať, zaberať, bezpečn*, zaručen*,
    záruk*, garanci*]
  sľuby istoty: [zázračný účinok, bez vedľajších účinkov, výsledok ... zaručene, zaručene ... schudn*]

banned:
  - id: sk-superlative-price
    words:
      - najnižšia cena
      - najlepšia cena
      - najvýhodnejšia cena
      - bezkonkurenčná cena
      - najlacnejší ... na trhu
      - najlacnejší ... na Slovensku
      - najlacnejší ... v SR
      - sme najlacnejší
      - lacnejšie nekúpite
      - lacnejšie nezoženiete
    except_words: [najnižšia cena ... 30 deň, najnižšia cena ... trids* deň, najnižšia cena pred zľavou,
      od najnižšej ceny, podľa najnižšej ceny, filtrovať ... najnižšia cena,
      zoradiť ... najnižšia cena]
    excuses: [netvrdí]
    reason: >-
      Cenové prvenstvo by ste museli doložiť porovnaním s celým trhom. Uveďte radšej konkrétnu cenu.
      Pozri zákaz klamlivých obchodných praktík v zákone č. 108/2024 Z. z.
    author: copygate
    passes:
      - "Najnižšia cena za posledných 30 dní bola 12 €."
      - "Najnižšia cena v posledných tridsiatich dňoch: 12 €."
      - "Nastavte najnižšiu teplotu."
    fails: ["Nakúpte za najnižšie ceny.", "Najlacnejšia káva na trhu.", "Sme najlacnejší."]

  - id: sk-superlative-rank
    together:
      - superlatívy + trhy            # Najlepšia káva na svete.
      - vlastné prvenstvo             # Sme jednotka.
      - sme ... superlatívy (first)   # Sme najspoľahlivejšia firma.
      - porovnanie ... konkurencia    # Lacnejšie ako u konkurencie.
      - nikto iný + neprekoná         # Nikto nemá lepšiu.
    distance: 4
    unless: [zdroje, zúženie, netvrdí, štatistika, superlatívy ... nie je tovar]
    gives_way_to: [sk-superlative-price]
    reason: >-
      Prvenstvo by ste museli doložiť overiteľným porovnaním. Napíšte, v čom presne ste dobrí.
      Pozri zákaz klamlivých obchodných praktík v zákone č. 108/2024 Z. z.
    author: copygate
    passes: ["Najlepšia je čerstvo mletá.", "Na trhu sme od roku 2014.", "Hrnček pre najlepšiu mamu na svete."]
    fails: ["Najlepšia káva na svete.", "Sme jednotkou na slovenskom trhu.", "Bezkonkurenčná chuť."]

  - id: sk-superlative-guarantee
    together:
      - istota + výsledok             # Zaručený účinok.
      - sľuby istoty                  # Bez vedľajších účinkov.
    distance: 0
    reason: >-
      Istý výsledok u každého zákazníka sa nedá doložiť. Opíšte, čo výrobok robí, a nič nezaručujte.
      Pozri zákaz klamlivých obchodných praktík v zákone č. 108/2024 Z. z.
    author: copygate
    passes: ["Zo 100 % arabiky.", "Záruka trvá dva roky."]
    fails: ["100 % účinnosť.", "Zaručene funguje.", "So zaručenými výsledkami."]
