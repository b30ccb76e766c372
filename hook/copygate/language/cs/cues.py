"""Czech cue words for amounts. `language/cues.py` reads them, and docs/prices.md says how they are used."""

_ADJECTIVE = "(?:[ýáé]|ou|ého|ému|ém|ým|ých|ými|í|ího|ímu|ím|ích|ími)"

# The first class that matches is the word's. Any other word is a noun, and so may be what an amount is about.
WORD_CLASSES = {
    # May stand between an amount and the word that governs it.
    "filler": r"""jen|jenom|pouze|pouh\w+|už|již|teď|nyní|aktuálně|momentálně|právě|stále|pořád|nadále|opět|zase|letos
        |dnes|nově|přesně|rovn(?:ých|é|ou)|krásných|skvělých|příjemných|lidových|výhodných|neuvěřitelných|přátelských
        |parádních|symbolických|akčních|rozumných|sympatických|bezkonkurenčních|férových|příznivých|vás|tě|vám|ti|si|se
        |pak|potom|také|taky|též|rovněž|tedy|tak|totiž|však|dokonce|klidně|třeba|například|např|super|prostě""",
    "joint": "a|i|nebo|či|anebo|ale|avšak|zatímco|kdežto|respektive|resp|plus|případně|popřípadě",
    "preposition": """na|do|po|pro|při|za|od|ode|o|u|v|ve|z|ze|s|k|ke|bez|nad|pod|před|přes|mezi|proti|oproti|podle|dle
        |během|kvůli|díky|mimo|kromě|včetně|vč|místo|namísto|kolem|okolo|než|jako|vedle""",
    "function": rf"""já|ty|on|ona|ono|my|vy|oni|nás|nám|námi|vámi|ho|jej|ji|jí|mu|jim|ně|něj|něho|ni|ní|něm|nich|ním|nim
        |sebe|sobě|sebou|t(?:en|a|o|u|é|oho|om|ím|ěch)(?:to|hle)?|tyto|náš|naš\w+|váš|vaš\w+|svůj|sv{_ADJECTIVE}|svoj\w+
        |jeho|její\w*|jejich|kter\w+|jenž|jež|což|co|kdo|jak|kde|kdy|kolik|tolik|že|aby|když|pokud|jestli|li|protože
        |takže|ať|až|ani|ne|ano|ještě|vždy|hned|ihned|tady|zde|tam|doma|domů|dál|dále|znovu|spolu|zdarma|navíc|celkem
        |dohromady|všech\w*|vše|každ\w+|sám|sam[ao]|rádi?|ráda|by|bys|byste|bychom|jinak|zatím|dříve|dřív|často|rychle
        |snadno|dobře|nejen|velmi|asi|cca|zhruba|online|dph|tj|tzn|čili|více|víc|méně|brzy|zítra|rovnou|přímo|opravdu
        |skvěle|x|ks|\w{{2,}}(?<!y)(?<!vů)[nv]ě|\w+[eě]ji""",
    "verb": r"""je|jsou|jsme|jste|jsem|není|byl[aoiy]?|bud(?:e|ou)|být|má|mají|mít|může|mohou|lze|stojí|stál[aoy]?|stát
        |činí|dělá|dá|dám|umí|chce|padá|vydrží|\w*chrání|\w*mění|ocení|zabrání|slouží|hodí|vyjd\w+|přijd\w+|vychází
        |začín\w+|startuj\w+|zůstáv\w+|platí|čeká|patří|nabízí|trvá|voní|chutná|potěší|stačí|získá|zaplatí|pořídí|koupí
        |kles\w+|spadl\w*|zlevn\w+|zdraž\w+|\w+(?:[áíe]me|[áíeě]te|[dkhzp]ne|jete|[jďťňžčřšlvpzsb]te|[áíe]š)
        |\w{2,}(?:uje|ují|ají|ejí|ovat|ávat|[dtnvpšžčřlzsbj]it|nout|ili)""",
    # Nouns that stand for whatever is being sold, or for its price.
    "generic": r"""cen(?:[auyě]|ou|ovk\w+|ík\w*)?|částk\w+|sazb\w+|kus\w*|balen\w+|balíč\w+|sáč\w+|pytlí\w+
        |l[aá]h[ev]\w*|kanystr\w*|kbelí\w+|kyblí\w+|pyt(?:el|l\w)|\w+balení
        |krabič\w+|dóz\w+|tub[auyě]|kelím\w+|sklenič\w+|plechov\w+|flak[oó]n\w*|varian\w+|verz\w+|velikost\w*
        |proveden\w+|model\w*|tarif\w*|plán\w*|program\w*|produkt\w*|výrob[ek]\w*|služb\w+|zboží|novink\w+|hit
        |bestseller\w*|akc[eií]|slev\w+|nabíd\w+|výprodej\w*|objem\w*|hmotnost\w*|délk\w+|barv\w+|ročník\w*|kód\w*
        |sklad\w*|osob[auy]?|noc[ií]?|předplatn\w+|licenc\w+|vstup(?:[uyů]|n\w+|enk\w+)?|líst(?:ek|k\w+)|pobyt\w*
        |ubytován\w+|nocleh\w*|přespán\w+|procedur\w+|kurzovn\w+|pronáj\w+|členství|nákup\w*|koup[ěi]|objednávk\w+
        |platb\w+|fakturac\w+|přepoč\w+|uživatel\w*|tip|název|séri\w+|gramáž\w*|tabulk\w+|sklenic\w+""",
    # Adjectives that praise a thing without making it another thing.
    "praise": rf"""(?:nej)?(?:oblíben|prodávan|žádan|nov|klasick|standardn|běžn|základn|skvěl|výborn|vyhlášen|osvědčen
        |poctiv|příjemn|obyčejn|samotn|cel|aktuáln|současn|konečn|akčn|pln|původn|výhodn|zvýhodněn|kompletn|legendárn
        |tradičn|čerstv|jednotn|lahodn|luxusn|kvalitn|profesionáln|ceníkov|prodejn|celkov|pevn|jednotliv|samostatn
        |stejn|báječn|úžasn|dokonal)(?:ějš)?{_ADJECTIVE}""",
    "adjective": r"""\w{2,}(?:ý|á|ého|ému|ém|ým|ých|ými|ího|ímu|(?<!ovn)(?<!aln)é)
        |\w{2,}(?:[nvk]|[^aeiou]l)(?<![^aeiousc]k)ou|\w+(?:[^aáeěií\W]n|š|[aáií]c)(?:í|ím|ích|ími)""",
}

_COSTS = r"stoj\w+|stát|vyjd\w+|přijd\w+|vycház\w+|zaplat\w+|plat[íi]\w*|dá(?:te|š)|účtuj\w+|činí|dělá|je|jsou|uhrad\w+"
_PRAISED = r"(?:\w+[ýí]ch )?"

# An amount's role, by the words around it; the first that fits is taken. Fillers are left out of the text, and
#   ¤ is the amount, $ another amount, § an item's name, # a quantity, ^ the clause's start, … any words.
ROLES = {
    "lowest": (r"nejnižší\w* (?:\w+ )?cen\w+… (?:#|před slevou|před akcí)… ¤",),
    "saving": (
        r"""(?:ušetř\w+|úspor\w+|(?<!před )slev(?:a|u|ou|y)|rozdíl\w*|bonus\w*
        |cashback\w*|odeč\w+|strh\w+|zpět|vrát(?:íme|ím)|m[ií]nus)
        (?: (?:§|#|na|ve výši|až|činí|je|dělá|celkem|přes|\w+ých))* ¤""",
        r"¤ (?:slev[auy]|zpět|zpátky|dolů|k dobru|bonus\w*|kredit\w*|ušetř\w+|levněj\w+|méně)",
        rf"o {_PRAISED}¤|− ¤|ušetř\w+… (?<!za )¤",
    ),
    "fee": (
        r"""(?:příplat\w+|připl[aá][tc]\w+|dopl[aá][tc]\w+|přirážk\w+|poplat\w+|záloh(?:[auy]|ou)|kauc\w+|storn\w+
        |pokut\w+|penále|dobírk\w+|balné\w*|splá[tc]\w+|akontac\w+|spoluúčast\w*|provoz\w*|náklad[yů])… ¤""",
        r"¤ (?:# )?(?:navíc|příplat\w+|záloh\w+|kauc\w+|poplat\w+)|¤… splát\w+",
        r"daň\w* ¤|\^ (?:z toho )?dph(?: činí| je)? ¤",
    ),
    "gift": (
        r"(?:pouk[aá]z\w*|voucher\w*|kup[oó]n\w*|kredit\w*|dárkov\w+ kart\w+)… ¤|¤ (?:pouk[aá]z|voucher)\w*",
        r"(?:(?:věnuj|daruj)(?:e|eme|i|í)|věnoval\w*|daroval\w*|dar|př[ií]sp\w+|vybral\w*|sbírk\w+|výtěž\w+)… ¤",
        r"(?:v[yý]hr\w+|odměn\w+|proviz\w+|dotac\w+|grant\w*|mzd(?:[auyě]|ou)|plat|v[yý]děl\w+|vyplat\w+)… ¤",
        r"(?:obrat\w*|tržb\w+|rozpoč\w+|invest(?:oval|uj)\w*|poji[sš][tť]\w+|škod[auy])… ¤",
        r"limit\w* (?:je |činí |ve výši )?¤",
        r"(?:posíl\w+|pošle\w*|putuj\w+|jde|míří) ¤|¤ (?:putuj\w+|jde|věnuj\w+|míří|posíl\w+)",
    ),
    "elsewhere": (
        r"""(?:jinde|konkuren\w+|jin(?:ých|í|ého|ém)|ostatní\w*|podobn\w+|srovnateln\w+|obdobn\w+|průměrn\w+|na trhu
        |bazar\w*|v zahraničí|supermarket\w*|drogeri\w+|doporučen\w+ (?:\w+ )?cen\w+)… ¤""",
        r"(?:chtějí|chtěli|účtují|prodávají|řeknou|berou)… ¤|¤ (?:jinde|u konkuren\w+)",
    ),
    "history": (
        r"(?:loni|vloni|předloni|kdysi|tehdy|loňsk\w+|v roce|před (?:\w+ )?(?:lety|#))… ¤",
        r"(?:stával\w*|bývala?|byl[aoy]?(?! původn)|nás stál\w*)… ¤",
        r"(?:zdraží\w*|příští\w*|od (?:ledna|února|nového #)… bud\w+)… ¤",
        rf"(?:zdraž\w+|zvýš\w+|vzrostl\w*|stoup\w+|zved\w+)… ze? {_PRAISED}¤",
    ),
    "threshold": (
        r"""(?:nákup\w*|objednávk\w+|[uú]trat\w+|košík\w*|zdarma)…
        (?: nad| od| přes| alespoň| aspoň| minimálně| nejméně| více než| vyšší než| přesáhne| do| pod) ¤""",
        r"(?:nak[ou]+p\w+|objedn\w+) (?:za )?(?:přes|více než) ¤",
        r"(?:n[aá]k[ou]+p\w*|objedn\w+) (?:za|v hodnotě) ¤(?! §)… zdarma",
        r"nad ¤|(?:alespoň|aspoň|minimálně) za ¤|od ¤… zdarma|hranic\w+… ¤",
    ),
    "worth": (r"v (?:\w+ )?hodnotě ¤",),
    "rough": (
        r"""(?:asi|cca|zhruba|přibližně|kolem|okolo|necel\w+|téměř|skoro|pod|přes|do|než|až|maximálně|nejvýše|řádově|~)
        (?: na| za)? ¤""",
    ),
    "old": (
        rf"""(?:místo|namísto|oproti|původně|běžně|normálně|obvykle|jinak|dříve|dřív|před slevou|stál[aoy]?)
        (?: (?:§|#|za|na|cen\w+|\w+[ýí]ch|{_COSTS}))* ¤""",
        r"(?:původní\w*|běžn\w+|pln\w+|ceníkov\w+|star[áé]) cen\w+(?: (?:§|#|je|byla|činí))* ¤",
    ),
    "cut": (rf"ze? {_PRAISED}¤ (?:# )?na \$|¤ (?:→|->) \$",),
    "extra": (r"\+ ¤",),
    "from": (r"od ¤|(?:začín\w+|startuj\w+)… (?:na|od|u) (?:\w+ )?¤|nejlevnější\w*… ¤",),
    "price": (
        r"(?:za|po|částk\w+|sazb\w+|kurzovn\w+|vstupn\w+|celkem|dohromady|akc[ei]|slevě|u nás|rozmezí|stačí) ¤",
        rf"(?:{_COSTS}|cen\w+|zlevn\w+|snížil\w*|kles\w+|spadl\w*|zůstáv\w+|drží\w*|zdraž\w+)… ¤",
        r"[§#$/→^] ¤|\$ (?:# )?na ¤",
    ),
}

PIECES = "x ks kus balení balíček sáček pytlík láhev lahev krabička dóza tuba kelímek plechovka sklenice osoba noc"

PATTERNS = {
    # What the amount includes, and what it is per.
    "without vat": r"(?:bez|\+|plus) (?:\d+ % )?(?:dph|daně)|netto",
    "with vat": r"(?:s|vč|včetně) (?:\d+ % )?(?:dph|dan[íě])",
    "all without vat": r"cen\w+[^.\n]{0,40} bez (?:dph|daně)",
    "unit": r"\^ (?:(?:(?:za|na|/) (?:každ\w+ )?(?:#|kus|ks|osob\w*|os|noc)|#) ?)?(?:(?:bez|s|vč|včetně) dph)? ?\^",
    "together": r"dohromady|celkem|spolu|společně|sad[auěy]|kombinac\w+|komplet\w?|duo",
    "meant for": r"na|k|ke|pro|do|od|u",
    "added to": r"k|ke",
    "one of them": r"jed(?:en|n[aou]\w*)|každ\w+|(?:za|/|na) (?:kus|ks|osob\w+|§)",
    "respectively": r"respektive|resp|v tomto pořadí",
    "past": r"skončil\w*|platil\w*|stál[aoy]?|byl[aoy]?|(?:kupoval|měl|mohl|prodával|nabízel|pořídil|koupil)i",
    "governs the subject": r"za",
    # Signs that the amount is for something other than the item as the list sells it today.
    "another thing": r"""výměn\w+|oprav\w+|servis\w*|montáž\w*|instalac\w+|údržb\w+|likvidac\w+|odvoz\w*|výnos\w*
        |pouzdr\w+|obal\w*|nápl\w+|příslušenství|šál[ek]\w*|porc[eií]|dávk\w+|vzor[ek]\w*|sklenk\w+
        |poštovn\w+""",
    "other terms": r"""student\w*|senior\w*|důchodc\w+|člen(?!stv)\w*|klub\w*|věrnost\w+|stál(?:é|í|ým|ých) \w+
        |velkoobch\w+|pro (?:zaměstnance|firmy|školy|skupiny)|držitel\w*|ztp|isic|dět(?:i|sk\w+)|dítě|firemn\w+
        |neziskov\w+|předplatitel\w*|zahranič\w+|slovensk\w+|expres\w+
        |s kódem|s kup[oó]nem|při (?:odběru|koupi)|každ\w+ další\w*|druh(?:[ýáé]|ou)|první\w*
        |zkušebn\w+|použit\w+|repasovan\w+|rozbalen\w+|předváděc\w+|testovac\w+|ojet\w+|poškozen\w+|vystaven\w+
        |na míru|archivn\w+|limitovan\w+""",
    "ours": r"(?:u nás|náš|naše|my)(?: \S+){0,4} [$¤]",
    "threshold row": r"zdarma|hranice|limit|minimální",
}
