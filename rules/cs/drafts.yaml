# What a chat tool or a writer left behind in Czech copy. Written by a language model.
#
# The lines of a pattern are joined by a space, so each line is the next part of the phrase. A pattern that ends in
# (?![^"„“]*["“]\B) leaves the phrase alone inside quotation marks.
#
# A pattern is compiled only for a page that has its words and signs, unless it holds (?x), (?-i:) or a brace before a
# small letter. So a capital is written \p{CWL}, which holds though patterns ignore case.
#
# Chat tools and templates leave English on Czech pages too, so each rule has the commonest of en/drafts.
language: cs

lists:
  # One writer offers to go on. A business says "my" and "dejte nám vědět".
  nabídky chatu: ["chcete, abych", "chceš, abych", "přejete si, abych", "přeješ si, abych", "chtít, abych",
    "chtěli, abych", "chtěl, abych", "chtěla, abych", "potřebujete, abych", "potřebuješ, abych", chcete abych,
    chceš abych]
  podmínky chatu: [pokud ... chcete, pokud ... chceš, pokud ... chtít, pokud ... chtěli, pokud ... chtěl,
    jestli ... chcete, jestli ... chceš, když ... chtít, kdyby* ... chtěl*, chcete-li, chceš-li, budete-li, budeš-li,
    pokud ... přejete, přejete-li, pokud ... potřeb*, v případě potřeby, v případě zájmu, <výzvy chatu>, stačí říct,
    stačí napsat, pokud mi, když mi, klidně]
  výzvy chatu: [dejte mi vědět, dej mi vědět, dejte vědět, dej vědět]
  ochota chatu: [mohu, můžu, upravím, připravím, vytvořím, napíšu, napíši, přepíšu, přepíši, zkrátím, rozšířím, doplním,
    přidám, navrhnu, přeložím, přizpůsobím, přepracuji, přeformuluji, doladím, vygeneruji, udělám, změním,
    "!<mluví firma>"]
  mluví firma: ["*íme", "*áme"]

  # What is offered is more work on the text, and not on an order or a garment.
  jiné znění: ["!<verze jiných věcí>", kratší verze, delší verze, další verze, alternativní verze, zkrácená verze,
    anglická verze, formálnější, neformálnější, stručnější, údernější, hravější, prodejnější, emotivnější, poutavější,
    chytlavější, verze pro ... instagram, verze pro ... facebook, verze pro ... linkedin, verze pro ... sítě,
    verze pro ... newsletter, varianta pro ... instagram, varianta pro ... facebook, varianta pro ... sítě, verze textu,
    varianta pro ... newsletter, jiná délka ... tón, varianta textu, varianta nadpisu, varianta titulku,
    varianta sloganu, jiný tón, tón textu, uprav* tón, změn* tón, uprav* text, text uprav*, zkrát* text, text zkrát*]
  verze jiných věcí: [kratší verze kurzu, kratší verze programu, kratší verze trasy, kratší verze prohlídky]
  úpravy textu: [<jiné znění>, tento text, text ... uprav*, jiná délka, text ... zkrát*, text ... rozšíř*,
    text ... přep*, text ... přelož*, text ... přizpůsob*, text ... dolad*, rozšíř* text, přep* text, přelož* text,
    popis ... uprav*, popis ... zkrát*, popis ... rozšíř*, uprav* popis, zkrát* popis, rozšíř* popis, článek ... zkrát*,
    článek ... rozšíř*, přeformul*, tón, další varianty, meta popis*, meta description, přid* ... sekci,
    dopln* ... sekci, přid* ... odstavec, seo, hashtag*, výzva k akci, cta, klíčová slova, slogan, titulek,
    předmět e-mailu, příspěvek na ... instagram, příspěvek na ... facebook, příspěvek na ... sítě,
    příspěvek pro ... sítě, přelož* do angličtiny, to ... zkrátil, to ... přepsal, to ... rozepsal, něco ... upravil,
    cokoli upravil]
  # A person who sells a service, a customer's question, or copy that tells what a product's assistant says.
  není chat: [objednávka, objednat, zakázka, rezervace, kalkulace, cenová nabídka, příplatek, zdarma, kč, ozvěte se,
    zavolejte, kontaktujte, váš text, váš web ... seo, texty na web, věnování, přáníčko, dort, potisk, gravírování,
    oznámení, barva, odstín, vlasy, mohu si, můžu si, asistent, asistentka, chatbot, se zeptá, fráze]

banned:
  - id: drafts-opener
    pattern:
      # Assent, "here is", and a piece of copy: "Jistě! Zde je návrh popisu". An FAQ presents other things.
      - >-
        (?<=^|[.!?:] )(?:jistě|jasně|samozřejmě|určitě|rozumím|dobře|výborně|skvěl\w+(?: \w+)?|super|ovšem|rozhodně|s
        radostí|ráda?(?: \w+){0,3} pom[oů][hž]u)[^\w?]+(?:[^.!?]{1,80}[.!] )?(?:zde|tady|níže)
        (?:je|jsou|máte|máš|najdete|najdeš|posílám)
        (?:(?!náš|naš|můj|(?:ke?|na|o|s|v|jak)\b)[\w,-]+
        ){0,4}?(?:návrh[yů]?(?! (?:smlouv|rozpočt|cen|řešení|termín|jídelníč|program|tras|zahrad))|koncept|slogan\w*|popis
        produktu|titulk\w+|popis(?:ek|ky)|překlad|text(?! (?:smlouv|zákon|podmín|obchodn|písn))|produktový
        popis|(?:verze|popis|článek|příspěvek|e-?mail|newsletter|odstavec|úvod)(?=:$|
        (?:o|na téma|na blog|vaš\w+|tvého)\s[^.!?]*:$| pro (?:v[aá]š|tv))|(?:variant[ay]?|možnosti)
        (?:textu|popisu|nadpisu))\b(?![^"„“]*["“]\B)
      # Assent, and a writer's adjective: "Jistě! Tady je poutavý newsletter".
      - >-
        (?<=^|[.!?:] )(?:jistě|jasně|samozřejmě|určitě|rozumím|dobře)[^\w?]+(?:zde|tady|níže)
        (?:je|jsou|máte|máš|najdete) (?:(?!náš|naš)[\w,-]+
        ){0,2}(?:upraven|přepracovan|přepsan|vylepšen|zkrácen|poutav|chytlav|údern|reklamn|formálnějš|seo)[\w-]*,?
        (?:[\w,-]+ ){0,2}?(?:verz[ei]|variant[auy]|popis|článek|příspěvek|e-?mail|newsletter|úvod|odstavec|znění)\b(?!
        (?:naš|obchodn|smlouv|cen))(?![^"„“]*["“]\B)
      # No assent, but a draft of copy: "Zde je návrh popisu produktu".
      - >-
        (?<=^|[.!] )(?:(?:zde|tady|níže) (?:je|jsou|máte|máš|najdete|najdeš|posílám)|připravila? jsem(?: pro \w+| vám|
        ti)?) (?:(?!náš|naš)\w+ ){0,2}(?:návrh[yů]?|verz[eií]|variant[auy]?)
        (?:\w+ )?(?:textu|popisu|popisku|článku|příspěvku|newsletteru|e-?mailu|slogan[uů]|titulk[uů]|nadpis[uů])\b(?!
        (?:smlouv|zákon|novel|usnesení|petice|stanov))(?![^"„“]*["“]\B)
      # No assent, but a rewrite: "Tady je upravená verze:".
      - >-
        (?<=^|[.!] )(?:zde|tady|níže) (?:je|máte|máš|najdete|najdeš)
        (?:\w+ )?(?:upraven|přepracovan|přepsan|přeformulovan|zkrácen|přeložen|poutav|požadovan|seo)[\w-]*,?
        (?:[\w,-]+ ){0,2}?(?:verz[ei]|text|popis(?: produktu)?|článek|příspěvek)(?=:|,? (?:pro|podle|dle)
        (?:v[aá]š|tv)| (?:vašeho|tvého) (?:textu|popisu|článku)| [sv] (?:\w+ ){1,2}tón)(?![^"„“]*["“]\B)
      # No assent, but copy to order: "Zde je popis produktu pro váš e-shop".
      - >-
        (?<=^|[.!] )(?:zde|tady|níže) (?:je|máte|máš) (?:\w+ ){0,2}(?:návrh|text|popis(?: produktu)?|článek|příspěvek),?
        (?:pro (?:váš|vaš\w+|tvůj|tv\w+) (?:e-?shop|web\w*|blog|newsletter|instagram|facebook|\w+ stránku)|o který js\w+
        (?:žádal|prosil)\w?|podle (?:vašeho|tvého) zadání)\b(?![^"„“]*["“]\B)
      - >-
        \b(?:certainly|sure|of course|absolutely)[!,.] here(?:['’]s| is| are) (?:(?!our|how)[\w,-]+ ){1,4}(?:draft|copy(?!
        of)|translation|czech version|revised version|product description)\b(?![^"„“]*["“”]\B)
    reason: S textem se zkopíroval i úvod odpovědi z chatu. Smažte ho.
    author: copygate
    passes:
      - "Jistě! Stačí v košíku zvolit osobní odběr."
      - "Samozřejmě! Zde je přehled našich poboček."
      - "Jistě, tady je návrh smlouvy."
      - "Zde je upravená verze obchodních podmínek."
    fails:
      - "Jistě! Zde je návrh popisu produktu pro váš e-shop:"
      - "Jasně, tady máš poutavý newsletter o jarní akci."
      - "Níže najdete tři varianty sloganu:"
      - "Tady je upravená verze:"
      - "Certainly! Here's the Czech translation:"

  - id: drafts-sign-off
    together:
      - nabídky chatu + úpravy textu                   # Chcete, abych text zkrátil?
      - podmínky chatu + ochota chatu + úpravy textu   # Pokud chcete, mohu připravit kratší verzi.
      - výzvy chatu + jiné znění                       # Dejte mi vědět, jestli chcete jiný tón.
    pattern:
      # No question, which in an FAQ is the customer's.
      - >-
        (?<=^|[.!?] )(?:mohu|můžu|ráda?) (?:\w+ ){1,5}(?:verz[ei]|variant[uy])
        (?:textu|popisu|(?:pro|na) (?:instagram|facebook|linkedin|sociální))\b(?![^.!?]*\?)
      - >-
        (?<=^|[.!?] )(?:ráda? (?:text|popis) (?:\w+ )?(?:upravím|zkrátím|rozšířím|přepíšu)|(?:text|popis) (?:ráda?|mohu|můžu)
        (?:\w+ )?(?:uprav|zkrát|rozšíř|přeps)(?:ím|it|at))\b(?![^.!?]*\?)
      - >-
        (?<=^|[.!?] )(?:mám (?:\w+ ){0,2}(?:text|popis) (?:ještě )?(?:zkrátit|rozšířit|přepsat|upravit|přeložit)|(?:mám|chcete|chceš)
        (?:\w+ ){0,3}(?:kratší|delší|formálnější|stručnější|hravější) (?:verzi|variantu)(?= textu| pro
        (?:instagram|facebook|sociální)|(?<=(?:připravit|napsat|vytvořit) .{12,30})\?))[^.!?]*\?
      - >-
        \bdoufám, že (?:\w+ ){0,3}(?:návrh(?: textu)?|text|popis(?: produktu)?)
        (?:(?:vám|ti|bude|se) ){0,2}(?:vyhovuje|vyhovovat|odpovídá|splňuje|(?<=(?:návrh|popis)\s.{0,12})líb\w+)\b
      - >-
        \b(?:let me know if you(?:['’]d| would) like|would you like|do you want) me to [^.!?]{0,40}\b(?:shorter|tone|rewrite|translate
        (?:it|this)|version)\b(?![^"„“]*["“”]\B)(?<!\b(?:assistant|chatbot|asks)\b[^.!?]*)
    unless: [není chat]
    reason: S textem se zkopírovala i nabídka chatu, že ho ještě upraví. Smažte ji.
    author: copygate
    passes:
      - "Dejte nám vědět, rádi vám poradíme."
      - "Pokud budete chtít cokoli upravit, napište nám."
      - "Pokud chcete, mohu sukni zkrátit."
      - "Chcete, abych vám zavolala?"
      - "Mohu upravit text na etiketě?"
    fails:
      - "Chcete, abych text zkrátil?"
      - "Pokud chceš, můžu připravit i verzi pro sociální sítě."
      - "Dejte mi vědět, jestli chcete jiný tón."
      - "Mohu připravit i kratší verzi pro Instagram."
      - "Mám text ještě zkrátit?"
      - "Doufám, že vám tento návrh vyhovuje."
      - "Let me know if you'd like me to adjust the tone."

  - id: drafts-model
    # Each hit runs to the end of its sentence, so that a sentence has one finding.
    pattern:
      - >-
        \bjako(?:žto)? (?:(?:AI |velký )?jazykový model(?: AI| umělé inteligence)?|umělá inteligence|AI(?: model|
        asistent)?|model (?:AI|umělé inteligence)),? (?:(?:od \w+|bohužel|však|ale|si|vám|ti|to|sice)
        ){0,3}(?:nemám|nemohu|nemůžu|nedokážu|nedokáži|neumím|nejsem|nesmím|neznám|nevím|mohu|můžu|jsem
        (?:byla?|omezen\w*))\b[^.!?"“]*+(?![^"„“]*["“]\B)
      # A shop's own assistant introduces itself too, but not so.
      - >-
        \bjsem (?:(?:jen|jenom|pouze) (?:umělá inteligence|AI\b(?! \w{4}))|(?:(?:jen|jenom|pouze|velký|AI) )?jazykový
        model(?=[,.]| a | od | vy)|umělá inteligence,? (?:a|a proto|takže) ne\w+)[^.!?"“]*+(?![^"„“]*["“]\B)
      - >-
        \b(?:(?:mé|moje) (?:znalosti|tréninková data|trénovací data) (?:sahají|končí|jsou (?:aktuální|omezen\w+))
        (?:\w+ ){0,3}20\d\d|(?:mé|mojí) poslední aktualizac[ei] (?:znalostí|dat|v \w+ 20\d\d)|mých (?:tréninkových|trénovacích)
        dat(?= ne))\b[^.!?"“]*+(?![^"„“]*["“]\B)
      - >-
        \b(?:nemám přístup k (?:aktuálním (?:informacím|datům|údajům|cenám)|\w+ v reálném čase)|(?:nemohu|nemůžu|neumím)
        (?:procházet|prohlížet) internet)\b(?![^.!]*\?)[^.!?"“]*+(?![^"„“]*["“]\B)
      - >-
        \b(?:omlouvám se|je mi líto), ale (?:s (?:tím|tímto)(?: požadavkem)?|tomuto požadavku|tento (?:požadavek|obsah|text))
        (?:\w+ ){0,2}(?:nemohu|nemůžu) (?:pomoci|pomoct|vyhovět|splnit|vytvořit|vygenerovat)\b[^.!?"“]*+(?![^"„“]*["“]\B)
      # What is copied from the chat's window along with the answer.
      - >-
        ^chatgpt (?:řekl:|said:|může dělat chyby\. \w+ (?:si )?důležité informace.*)$
      - >-
        \bas (?:an AI language model,? I|of my last knowledge update)\b[^.!?"“”]*+(?![^"„“]*["“”]\B)
    reason: Tady o sobě mluví jazykový model. Smažte to a ověřte údaje kolem.
    author: copygate
    passes:
      - "Shrnutí píše jazykový model a vy ho jen schválíte."
      - "Funguje jako AI asistent, který nemá přístup k heslům."
      - "Dobrý den, jsem AI asistent tohoto obchodu."
      - "Nikdy neodpoví „jako jazykový model nemohu“."
    fails:
      - "Jako jazykový model nemohu čaj ochutnat."
      - "Jsem jen umělá inteligence."
      - "Moje znalosti sahají do roku 2023."
      - "Nemám přístup k aktuálním cenám."
      - "Omlouvám se, ale s tímto požadavkem nemohu pomoci."
      - "ChatGPT řekl:"
      - "As an AI language model, I cannot taste tea."

  - id: drafts-placeholder
    # A link has lost its brackets by the time that it is checked.
    pattern:
      # [DOPLNIT], [vložte odkaz], but not a [Vložit do košíku] button.
      - >-
        [\[<](?<!(?:tlačítk\w+|klikněte na|zvolte|stiskněte) .)(?:(?:zde|sem|nutno|nutné|třeba|prosím)
        )?(?:doplnit|doplň(?:te)?|doplní\w*|vložit|vlož(?:te)?|uvést|uveď(?:te)?|dopsat|ověřit|upřesnit|zkontrolovat|bude
        doplněno|k doplnění|zde bude|sem (?:přijde|patří)|zástupný text)\b(?! do košíku)[^\[\]<>=]{0,100}[\]>](?![(\[])
      - >-
        \((?:zde |sem )?(?:doplnit|dopsat)(?:[!?:][^()]{0,60}| (?:cenu|datum|odkaz|název|text|číslo|zdroj|fotku)[^()]{0,40})?\)
      # [název firmy], [Vaše jméno], <datum akce>
      - >-
        [\[<](?<![\w\]].)(?:(?:váš|vaše|tvůj|tvoje|tvé|\w+(?:ní|cí|ná|ný|né|ový|ová|ové))[ _])?(?:název|nazev|titul
        a jméno|jméno|jmeno|příjmení|adresa|ulice|telefon|číslo|e-?mail|datum|cena|částka|počet|město|místo|odkaz|den
        v týdnu|url|IČO?|DIČ|kontakt|termín|kód|popis|výše|doba|rok|čas)(?:[ _/][^\W\d]+(?:-\w+)?){0,4}(?<!protected)[\]>](?![(\[])
      - \[(?:(?:váš|vaše|tvůj|tvoje)[ _][\w\s-]{1,40}|firma|značka|produkt|web|zdroj\?)\](?![(\[]|[^"„“]*["“]\B)
      - \p{PS}(?<![(\[„‚])(?:doplnit(?:\s\w+)*|(?:název|jméno|adresa)(?:\s\w+)+)\p{PE}  # In braces.
      - ^\[(?:obrázek|fotka|ilustrace|logo)\b[^\[\]]{0,150}\]$
      # XXX Kč, XX %, přes XXX zákazníků. Neither a Roman numeral nor a size stands so.
      - >-
        (?<![\w-])\[?(?:[\dx]{1,3}[ ,.])?(?:xxx*|xyz?|\dxxx*(?= ?Kč))(?:,[\dx-]+)?\]?\+?
        ?(?:%|€|,-|(?:Kč|CZK|EUR|korun|procent|kg|g|ml|km|ks|kusů|let|měsíců|dn[ůí]|hodin|minut|zákazníků|klientů)\b)
      - '(?:\?{2,5}|\[x\]) ?(?:%|€|Kč\b)|\[x\]\+? (?:let|měsíců|dn[ůí]|hodin|minut|kusů|zákazníků|klientů)\b'
      - \b(?<=\b(?:přes|více než|víc než|v roce|od roku) )(?:19|20)?xxx*\b(?!\. ?\w+ (?:ročník|stolet)|\.? (?:ročník|stolet)|[-@])
      - \bxxx+\+? (?!století|výročí)\w+(?:ů|í|ek)\b
      # Volejte +420 XXX XXX XXX. A mask that stands alone, or after "ve tvaru", shows how to fill in a form.
      - >-
        \b(?:(?:za)?volejte(?: nám)?(?: na)?(?: číslo)?|telefon:|tel[.:]+|IČO?:?|DIČ:?|cena:|účtu?:|firma|společnost)
        (?:CZ)?[+\d\s]{0,12}xxx[x\d\s/]*(?<=[x\d])(?![\w@])
      - >-
        (?<=\w )(?<!(?:tvaru|formátu|jako) )(?:xx|\d\d?)\. ?xx\.(?: ?(?:20)?[\dx]{2,4})?
      # These count only in capitals. "TBD" in a sentence is meant to be read.
      - \b(?=\p{CWL}+\b)(?:todo|fixme)\b(?![\s-](?:list|seznam|aplikac|app|item|comment)|\.\w)
      - '\b(?=\p{CWL}+\b)(?<!\p{CWL} )doplnit\b(?! \p{CWL}\p{CWL})'
      - '^(?:todo|xxx):|(?<=^|: |\[)tbd(?=\.?$|\]| Kč)'
      - >-
        ^(?:(?:sem (?:přijde|patří|doplnit|vložit)|(?:zde|tady) bude) (?:\w+ )?(?:text|popis|nadpis|titulek|fotka|obrázek|logo)(?:
        \w+){0,2}[.…]*$|doplnit:)
      - >-
        \[(?<![\w\]]\[|(?:press|click|tap|choose|select) \[)(?:(?:insert|your)[ _][^\[\]=]{1,100}|placeholder|(?:(?:company|product|brand|customer|first)[ _])?name)\](?![(\[])
    reason: V textu zůstalo místo k doplnění nebo poznámka pro autora. Napište tam, co tam patří.
    author: copygate
    passes:
      - "[Doplnit zásoby](/caje) můžete v balení XXL za 449 Kč."
      - "Přijďte na XXX. ročník slavností z XX. století."
      - "Klikněte na [Vložit do košíku]. Hmotnost [kg], viz [1]."
      - "Číslo zadejte ve tvaru +420 XXX XXX XXX."
      - '<input placeholder="Vaše jméno"> <input placeholder="+420 XXX XXX XXX">'
      - "Veďte si TODO list."
    fails:
      - "Otevřeno máme [DOPLNIT]."
      - "Sada stojí (doplnit cenu)."
      - "Vítá vás [název firmy]."
      - "Jsme [vaše motto]."
      - "Sada stojí XXX Kč."
      - "Pražíme od roku 20XX."
      - "Volejte +420 XXX XXX XXX."
      - "Platí do XX. XX. 2027."
      - "TODO: přidat ceny"
      - "Sem přijde popis produktu."
      - "Vítá vás [INSERT NAME]."

  - id: drafts-filler
    # Only the first in a paragraph is reported.
    pattern: >-
      ^.*?\K\b(?:lorem ipsum|dolor sit amet|consectetur adipi?si?cing|consectetur adipiscing|eiusmod tempor|enim ad minim
      veniam|duis aute irure|excepteur sint occaecat|sed ut perspiciatis)\b
    gives_way_to: [drafts-placeholder]
    reason: V textu zůstala výplň. Nahraďte ji skutečným textem.
    author: copygate
    passes: ["Čaj voní po mátě.", "Hledá `lorem ipsum`."]
    fails: ["Lorem ipsum dolor sit amet.", "Ut enim ad minim veniam."]

  - id: drafts-citation
    pattern:
      # ChatGPT. It wraps its marks in private-use characters, which an editor may or may not keep.
      - (?::?contentReference)?\[?(?:oaicite|oai_citation)(?::\d+)?\]?(?:.index=\d+.)?
      - "\ue200[^\ue200\ue201]{1,300}\ue201|【\\d+(?::\\d+)?†[^】]{0,200}】|\\[\\d+(?::\\d+)?†[^\\]]{0,200}\\]"
      - >-
        (?:\p{CO}?(?:file)?cite)?(?:\p{CO}?turn\d+(?:search|news|view|fetch|file|image|product|academia|video|forecast|finance)\d+)+\p{CO}?
      - '[?&]utm_source=(?:chatgpt\.com|openai)\b'
      # Gemini, DeepSeek, Perplexity and Grok.
      - \[(?:cite_start|cite_end|cite:\s?\d[\d\s,–-]*)\]
      - (?:\[(?:citation|web|attached_file):\s?\d+\])+
      - grok_render_citation_card_json|attributableIndex|span_\d+.+?span_\d+
    reason: S textem se zkopírovala i citační značka z chatu. Smažte ji, nebo odkažte na skutečný zdroj.
    author: copygate
    passes: ["Čaj voní.[1] Citujeme [2, 3].", "【Novinka】 Jana Nová (†1998)"]
    fails:
      - "Čaj voní. :contentReference[oaicite:2]{index=2}"
      - "Čaj voní. \ue200cite\ue202turn0search0\ue201"
      - "Čaj voní. citeturn0search0turn0news3"
      - "Čaj voní.【4†source】"
      - "Viz example.com/?utm_source=chatgpt.com"
      - "Čaj voní [cite: 1, 2]."
      - "Čaj voní [citation:3]."
