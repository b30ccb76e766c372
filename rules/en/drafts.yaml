# What a chat tool or a writer left behind in English copy. Written by a language model.
#
# The lines of a pattern are joined by a space, so each line is the next part of the phrase. A pattern that ends in
# (?![^"“”]*["”]\B) leaves the phrase alone inside quotation marks.
#
# A pattern is compiled only for a page that has its words and signs, unless it holds (?x), (?-i:) or a brace before a
# small letter. So a capital is written \p{CWL}, which holds though patterns ignore case.
#
# cs/drafts knows the commonest of these leftovers too. Each rule gives way to its twin there, so one is reported once.
language: en

lists:
  # One writer offers to go on. A business says "we" and "let us know".
  chat offers: [would you like me to, "let me know if you'd like me to", do you want me to,
    like me to, want me to, need me to, prefer me to, prefer that i, shall i, would it help if i]
  chat conditions: [if you like, "if you'd like", if you would like, if you want, if you wish, if you prefer,
    "if you'd prefer", if you need, if needed, if helpful, if useful, if ... helps, if you tell me, if you share,
    if you give me, just say the word, let me know]
  chat abilities: [i can, i could, "i'll", i will, "i'd be happy to", i would be happy to, "i'm happy to",
    i am happy to, "i'd be glad to"]
  chat questions: ["let me know if you'd like", let me know if you would like, let me know if you want,
    let me know if you need, "let me know if you'd prefer", let me know if you prefer]

  # What is offered is more work on the text, and not on an order or a garment.
  other drafts: [shorter version, longer version, another version, alternative version, alternate version,
    different version, condensed version, formal version, casual version, playful version, concise version,
    seo ... version, few ... versions, two ... versions, three ... versions, more variations, few ... variations,
    alternative headlines, headline options, version for ... instagram, version for ... facebook,
    version for ... linkedin, version for ... social, version for ... email, version for ... newsletter,
    instagram version, linkedin version, social media version, different tone, formal tone, casual tone, playful tone,
    friendlier tone, professional tone, punchier, snappier, catchier, more concise, more persuasive, more formal,
    more conversational, it shorter, it longer, more playful]
  text edits: [<other drafts>, the tone, the wording, the copy, this copy, this text, this draft, this description,
    this post, this article, rewrite, rephrase, reword, make it shorter, make this shorter, make it longer,
    make this longer, make it more, make this more, make it sound, make this sound, shorten it, shorten this,
    shorten the text, condense it, condense this, expand it, expand this, expand on, elaborate on any,
    the length of this, adjust the length, tweak it, tweak this, tweak anything, refine it, refine this,
    refine anything, revise it, revise this, tighten this, polish this, adjust anything, adapt it for, adapt this,
    tailor this, tailor it further, translate it, translate this, turn this into, turn it into ... post, format this,
    format it as, optimize ... seo, optimise ... seo, meta description, meta title, seo title, subject line, tagline,
    a headline, hashtag, call to action, cta, instagram caption, social ... captions, instagram post, linkedin post,
    social media post, faq section, bullet point, a version, generate ... more, suggest ... titles,
    suggest ... headlines, suggest ... keywords, add ... section, add ... paragraph, generate ... alternatives,
    suggest ... alternatives to this]
  # A person who sells a service, or copy that tells what a product's assistant says.
  not a chat: [your order, your booking, your appointment, a quote, an estimate, for a fee, extra charge,
    free of charge, get in touch, contact me, email me, call me, hire me, need help, our assistant, the assistant,
    our ai, the ai, the chatbot, our chatbot, the bot, asks, phrases like, phrases such as, '"would you',
    '"let me know', '"want me', “would you, “let me know, “want me, “do you, “shall i, “if you]

banned:
  - id: en-drafts-opener
    pattern:
      # Assent, "here is", and a piece of copy: "Certainly! Here's a draft". An FAQ presents other things.
      - >-
        (?<=^|[.!?:] )(?:certainly|sure(?: thing)?|of course|absolutely|okay|ok|alright|got it|no problem|great(?:
        \w+)?|happy to help)[^\w?]+(?:[^.!?]{1,80}[.!] )?(?:here['’]s|here is|here are|below is|below are)
        (?:(?!(?:our|my|how|what|why|where|to|of|in|on|with)\b)[\w'’,-]+
        ){0,6}?(?:drafts?(?! (?:contract|agreement|agenda))|rewrite|copy(?! of)|taglines?|slogans?|headlines?|subject
        lines?|captions?|blurb|translation|variations|(?:product|meta) descriptions?|(?:landing|about|about us)
        page|(?:blog|instagram|facebook|linkedin|media) posts?(?! (?:we|that explains|explaining))|press
        release|(?:text|version|description|post|article|email|newsletter|message|paragraph|intro|bio|announcement)(?=:$|
        (?:for your|about|announcing|promoting|that sounds)\s[^.!?]*:$| you
        (?:asked|requested))|an?(?=…|\.\.\.))\b(?![^"“”]*["”]\B)
      # Assent, and a writer's adjective: "Sure! Here's a friendly newsletter".
      - >-
        (?<=^|[.!?:] )(?:certainly|sure(?: thing)?|of course|absolutely|okay|got it)[^\w?]+(?:here['’]s|here is|here
        are|below is) (?:(?!our\b)[\w,-]+ ){0,3}(?:revised|rewritten|polished|refined|improved|shorter|concise|catchy|more
        \w+|punch\w+|engaging|compelling|persuasive|friendly|professional|playful|suggested|possible|seo[\w-]*),?
        (?:[\w,-]+ ){0,3}?(?:version|text|description|post|article|e-?mail|newsletter|intro\w*|paragraph|bio|ad|FAQ
        section|take on|announcement)s?\b(?![^"“”]*["”]\B)
      # Assent, and where the copy is to go: "Sure! Here are three options for your homepage".
      - >-
        (?<=^|[.!?:] )(?:certainly|sure(?: thing)?|of course|absolutely)[^\w?]+here(?:['’]s| is| are)
        (?:[\w,-]+ ){1,5}(?:description|text|post|article|newsletter|intro\w*|paragraph|section|options|ideas|version)s?
        (?:for|of) (?:your|the) (?:[\w-]+ ){0,2}(?:homepage|(?:landing|product|pricing|about) page|blog|newsletter|hero|online
        store|text|tagline|headline|slogan|copy)\b(?![^"“”]*["”]\B)
      # Assent, and the writing itself: "Sure, I can help you write that".
      - >-
        ^(?:certainly|sure|of course|absolutely)[!,.] I(?:['’]d|['’]ll|['’]m|['’]ve| would| can| have)
        (?:be )?(?:happy to )?(?:help )?(?:you )?(?:write|draft(?:ed)?|rewrite|rewritten|craft|rephrased?|revised)
        (?:that|this|it|an?|(?:the|your) (?:text|copy|description))\b
      # No assent, but a rewrite: "Here's a revised version of your text".
      - >-
        (?<=^|[.!] )(?:here['’]s|here is|here are|below is|below are|I(?:['’]ve| have) (?:written|drafted|prepared))
        (?:an?|the|your|some|a few|two|three|five|\d+)
        (?:\w+ )?(?:revised|rewritten|reworked|polished|refined|edited|shorter|shortened|translated|punchier|more
        \w+|suggested|seo[\w-]*|draft(?: of (?:an?|the|your))?),?
        (?:[\w,-]+ ){0,2}?(?:(?:versions?|draft) of (?:your|the) (?:\w+ )?(?:text|copy|description|paragraph|post)|copy(?!
        of)|product description|(?:version|draft|text|description|post|article|email|paragraph|headline|tagline)s?(?=:|
        for your| (?:with|in) an? (?:\w+ ){1,2}tone))\b(?![^"“”]*["”]\B)
      # No assent, but copy to order: "Here's a product description for your tea:".
      - >-
        (?<=^|[.!] )(?:here['’]s|here is|here are|below is) (?:an?|the|two|three|five|\d+)
        (?:[\w,-]+ ){0,3}(?:(?:product|meta) description|draft|rewrite|(?:page|marketing|website|ad) copy|caption|blog
        post|(?:headline|tagline|slogan) options) (?:for your|you (?:asked for|requested|can use)|based on (?:your|the \w+
        you))\b[^.!?]*(?::|\.$)
    gives_way_to: [drafts-opener]
    reason: A chat tool's introduction was pasted in with the text. Delete it.
    author: copygate
    passes:
      - "Sure! Add an authorization header. Here's a checklist to get you started."
      - "Of course! Here is our returns policy."
      - "Absolutely. Here's how to write a draft."
      - "Here is the revised version of our terms."
    fails:
      - "Certainly! Here's a product description for your store:"
      - "Sure, here is a friendly newsletter about the spring sale."
      - "Absolutely! Here are three options for your homepage:"
      - "Here's a revised version of your text:"
      - "Below is the blog post you asked for:"
      - "Of course! I'd be happy to help you write that."

  - id: en-drafts-sign-off
    together:
      - chat offers + text edits                        # Would you like me to make this shorter?
      - chat conditions + chat abilities + text edits   # If you'd like, I can adjust the tone.
      - chat questions + other drafts                   # Let me know if you want a shorter version.
    pattern:
      - \blet me know if you(?:['’]d| would) like me to ?(?:…|\.\.\.)(?![^"“”]*["”]\B)
      - >-
        \blet me know if you(?:['’]d like| would like| want| need) (?:me to make )?(?:any|some) (?:further |other
        |more )?(?:changes|edits|tweaks|adjustments|revisions|modifications)(?=[.!]|$| or | to the
        (?:tone|text|copy|wording))
      - >-
        (?<=^|[.!?] )(?:I can also|would you (?:also )?like|want) (?:\w+ )?an? (?:shorter|longer|punchier|more \w+) version
        (?:for (?:social|instagram|facebook|linkedin)|of this (?:text|copy|description)|as well|too)\b
      - >-
        \bwould you like an? (?:shorter|longer|more \w+) version,? or [^.!?]*\b(?:tone|version)\?(?![^"“”]*["”]\B)
      - (?<=^|[.!?] )(?:I['’]m )?happy to (?:tweak|adjust|refine) (?:the|its) (?:tone|wording|copy)\b
      - >-
        \bfeel free to (?:adjust|tweak|modify|edit|adapt|customi[sz]e) (?:the (?:tone|wording)|this
        (?:copy|draft|description)|[^.!?]{1,50} your brand(?:['’]s)? (?:voice|tone))\b
      - >-
        \bhope (?:this|the) (?:draft|copy|description|rewrite|revised version)
        (?:helps|works|fits|meets|captures|is what)\b
    unless: [not a chat]
    gives_way_to: [drafts-sign-off]
    reason: A chat tool's offer to go on with the text was pasted in with it. Delete it.
    author: copygate
    passes:
      - "Let us know if you have any questions. We're happy to help."
      - "Let me know if you'd like me to call you back."
      - "If you like, I can shorten the sleeves."
      - "The assistant then asks: “Would you like me to make it shorter?”"
      - "I hope this helps!"
    fails:
      - "Let me know if you'd like me to make this shorter or adjust the tone."
      - "If you want, I can also write a meta description."
      - "Let me know if you need a shorter version."
      - "Let me know if you'd like any changes!"
      - "I can also create a shorter version for Instagram."
      - "Feel free to tweak it to match your brand voice."
      - "I hope this description helps."

  - id: en-drafts-model
    # Each hit runs to the end of its sentence, so that a sentence has one finding.
    pattern:
      - >-
        \b(?:as|being) an? (?:(?:AI |large |AI-based )?language model|AI(?: model)?|LLM|artificial intelligence)(?:
        (?:developed|trained|created) by \w+)?,? (?:I|my)\b[^.!?"”]*+(?![^"“”]*["”]\B)
      # A shop's own assistant introduces itself too, so this one must go on to say what it cannot do.
      - >-
        \b(?:as|I['’]m|I am) (?:just |only )?an? (?:text-based )?(?:AI(?: assistant| model| language model)?|(?:large
        )?language model),? (?:(?:and|so|but) )?(?:I )?(?:can['’]?t|cannot|don['’]t|do not|lack|have no|am not able|am
        unable)\b[^.!?"”]*+(?![^"“”]*["”]\B)
      - \bI(?:['’]m| am) (?:just |only )?an? (?:AI|large) language model\b[^.!?"”]*+(?![^"“”]*["”]\B)
      - >-
        \b(?:as of my (?:last|latest|most recent) (?:knowledge |training )?update|my knowledge was last updated|my (?:last )?(?:knowledge|training)(?:
        data)? cut-?off|my training data (?:only |doesn['’]t |does not )?(?:goes|go|extends?|ends|runs) (?:up
        to|to|until|in|beyond))\b[^.!?"”]*+(?![^"“”]*["”]\B)
      - >-
        \bI(?: do not have| don['’]t have| have no| cannot| can['’]t|(?:['’]m| am) (?:unable|not able) to) (?:the ability to
        )?(?:(?:access to |access |provide )?(?:real-time|current) (?:data|information|pric\w+|updates|access)|browse the
        (?:internet|web)|access external (?:websites|links))\b[^.!?"”]*+(?![^"“”]*["”]\B)
      - >-
        \bI(?: cannot| can['’]t|(?:['’]m| am) (?:unable|not able) to) (?:(?:fulfill?|complete|comply with|assist with|help with)
        (?:this|that) request|(?:assist|help) with that(?<=sorry, but .{20,35})|(?:generate|create|write|provide) (?:\w+
        )?(?:content|copy) that)\b[^.!?"”]*+(?![^"“”]*["”]\B)
      # What is copied from the chat's window along with the answer.
      - ^(?:(?:chatgpt|copilot|gemini) said:|chatgpt can make mistakes\. check important info.*)$
    gives_way_to: [drafts-model]
    reason: A language model speaks of itself here. Delete this, and check the facts around it.
    author: copygate
    passes:
      - "Upwick uses a language model to draft each summary."
      - "As an AI company, we take privacy seriously."
      - "As an AI researcher, I read a lot."
      - "Hi, I'm an AI assistant. Ask me about your order."
      - "It never opens with “As an AI language model, I…”."
    fails:
      - "As an AI language model, I cannot taste tea."
      - "I'm just an AI and can't check prices."
      - "I am a large language model."
      - "As of my last update, the plan was free."
      - "I don't have access to real-time data."
      - "I'm sorry, but I cannot fulfill this request."
      - "ChatGPT said:"

  - id: en-drafts-placeholder
    # A link has lost its brackets by the time that it is checked.
    pattern:
      # [INSERT NAME], but not the [Insert] key or an [Add to cart] button.
      - >-
        \[(?<!(?:press|click|tap|choose|select)(?: on| the)? \[)(?:(?:insert|add(?! (?:to|new)\b)|enter|include|describe|specify|fill
        in|replace with|mention|verify|confirm|paste)[\s_:][^\[\]=]{1,100}|insert|verify|fill in|(?:placeholder|todo|doplnit|to
        be (?:added|written|completed|filled)|citation needed|source needed)\b[^\[\]=]{0,100})\](?![(\[]| key| button)
      # [Company Name], [Your city], [link to the shop]
      - >-
        \[(?<![\w\]]\[)(?!(?:the|this|that|his|her|their|an?|by|no|in)\b)(?:[\w'’/-]+[ _]){0,3}(?:name|address|opening
        hours|phone|number|date|price|amount|city|location|url|here|placeholder)\](?![(\[])
      - >-
        \[(?<![\w\]]\[)(?:(?:your|brief|short)[ _][\w\s'’/-]{1,40}(?<!video|film|story)|(?:name|number|link|url|date)
        (?:of|to) [\w\s'’-]{1,40}|(?:(?:contact|support|customer|product|discount|promo|target|key)[ _])?(?:call to
        action|company|brand|product|e-?mail|website|link|code|job
        title|audience|benefit|feature|testimonial|description|info\w*|details|industry|year|time|cta)(?:[ _]\d)?)\](?![(\[])
      # $XX, XX%, [X] years, over XXX customers. Neither a Roman numeral nor a size stands so.
      - '[$£€] ?(?:\[?(?:[\dx]+[,.])?\d*xx+(?:[,.][\dx]+)?\b\]?|\?{2,5}|\[x\]|x/\w+)'
      - >-
        (?<![\w-])\[?(?:[\dx]+[,.])?xxx*\]?\+? ?(?:%|[€£]|(?:percent|USD|EUR|GBP|CZK|Kč|dollars|euros|pounds|kg|ml|GB)\b)
      - (?<![\w-])\[?xxx*\]?\+? (?=(?:year|month|week|day|hour|minute|customer|client|user)s\b)\w+
      - \[x\]\+?%|\[x\]\+|\[x\] (?:year|month|week|day|hour|minute|customer|client|user)s\b
      - \bx+,xxx\b
      - ^\[(?:image|photo|screenshot|logo)\b[^\[\]]{0,150}\]$
      - \b(?<=\b(?:over|more than|up to|since|founded in|established in|trusted by|join) )(?:[\dx]+,|19|20)?xxx*\b(?![-@])
      # Call +44 XXX XXX XXXX. A mask that stands alone, or after "format", shows how to fill in a form.
      - >-
        (?<=\b(?:call(?: us)?(?: at| on)?|phone:|tel[.:]+|price:) )[+(\d\s)-]{0,12}xxx[x\d\s)-]*(?<=[x\d])(?!\w)
      - \b(?=\p{CWL}+\b)(?:todo|fixme|tktk)\b(?![\s-](?:list|app|item|comment)s?\b|\.\w)
      # "TBD" in a sentence is meant to be read.
      - '^(?:todo|xxx):|(?<=^|: |[\[$£€])tbd(?=\.?$|\]|/)'
      - >-
        ^(?:your )?(?:\w+ )?(?:headline|heading|title|tagline|description|copy|content|caption|testimonial|(?<!your )text) goes
        here\b
      - ^insert (?:\w+ ){0,2}(?:headline|tagline|description|copy|testimonial|image|photo|logo|link|price) here\b
    gives_way_to: [drafts-placeholder]
    reason: A placeholder or a note to the writer is still in the text. Put the real thing in its place.
    author: copygate
    passes:
      - "[Insert a table](/docs/tables) or press [Insert]."
      - "Super Bowl XXX shirts come in XXL and XXX-Large."
      - "They [the company] said so [sic], see [1]."
      - "Write the number as XXX-XXX-XXXX."
      - '<input placeholder="Your name here"> <input placeholder="+44 XXXX XXXXXX">'
      - "Keep a TODO list in our todo app."
    fails:
      - "Dear [INSERT NAME],"
      - "Welcome to [Company Name]."
      - "Made in [your town]."
      - "From $XX a month."
      - "Save XX% today."
      - "Trusted by XXX teams."
      - "Call us at (XXX) XXX-XXXX."
      - "TODO: add prices"
      - "Headline goes here"
      - "Insert customer testimonial here."

  - id: en-drafts-filler
    # Only the first in a paragraph is reported.
    pattern: >-
      ^.*?\K\b(?:lorem ipsum|dolor sit amet|consectetur adipi?si?cing|consectetur adipiscing|eiusmod tempor|enim ad minim
      veniam|duis aute irure|excepteur sint occaecat|sed ut perspiciatis)\b
    gives_way_to: [drafts-filler, drafts-placeholder, en-drafts-placeholder]
    reason: Filler text was left in. Replace it with the real copy.
    author: copygate
    passes: ["The tea smells of mint.", "It looks for `lorem ipsum`."]
    fails: ["Lorem ipsum dolor sit amet.", "Ut enim ad minim veniam."]

  - id: en-drafts-citation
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
    gives_way_to: [drafts-citation]
    reason: A chat tool's citation mark was pasted in with the text. Delete it, or link to the real source.
    author: copygate
    passes: ["Uptime matters.[1] We cite [2, 3].", "Turn 2 searches into one.", "【New】 Jane Roe (†1998)"]
    fails:
      - "It matters. :contentReference[oaicite:2]{index=2}"
      - "It matters. \ue200cite\ue202turn0search0\ue201"
      - "It matters. citeturn0search0turn0news3"
      - "It matters.【4†source】"
      - "See example.com/?utm_source=chatgpt.com"
      - "It matters [cite: 1, 2]."
      - "It matters [citation:3]."
