"""English cue words for amounts. `cs/cues.py` explains the tables."""

WORD_CLASSES = {
    "filler": """only|just|now|today|still|currently|mere|merely|exactly|also|then|already|even|simply|flat|you|the|an?
        |yours""",
    "joint": "and|or|but|while|whereas|plus|versus|vs",
    "preposition": """at|for|from|of|in|on|to|with|without|by|per|over|under|above|below|than|like|unlike|including
        |after|before|during|until|between|into|as|instead""",
    "function": r"""i|we|it|its|they|them|he|she|us|our|your|my|their|this|that|these|those|which|who|what|when|if|so
        |not|no|all|each|every|any|both|either|here|there|up|down|back|out|off|about|around|more|less|very|too|always
        |again|free|vat|tax|s|ll|re|x|better|right|upfront|together|total|little|low|\w{3,}ly""",
    "verb": r"""is|are|was|were|be|been|has|have|had|will|would|can|could|do|does|\w{3,}ed|paying|starting
        |(?:cost|come|start|run|sell|get|work|stay|remain|drop|set|need|want|offer|bring|cover|pick|order|book|add|join
        |grab|enjoy|pay|buy|try|goe?|charge|take|give|include|choose|upgrade|switch|move|subscribe|renew|sign|register
        |make|retail|begin|treat|reserve|keep|throw|look|sleep|use|carry|fit|weigh|last|hold|put|turn|lock|snap|meet
        |find|see|own|ship|round|cut|budget)s?""",
    "generic": r"""(?:price|pricing|rate|piece|unit|item|pack|package|bag|bottle|box|jar|tin|tube|size|version|variant
        |model|plan|tier|edition|product|service|subscription|licen[cs]e|membership|session|ticket|night|person|user
        |seat|sale|deal|billing|payment|term|option|colou?r|name|amount|list|stock|bestseller|sku|code)s?""",
    "praise": """new|popular|classic|standard|regular|normal|usual|great|favou?rite|famous|full|current|special|best
        |selling|single|whole""",
    "adjective": r"\w{3,}(?:ful|ous|ive|able|ible|less|est)|small\w*|large\w*|big\w*",
}

_COSTS = r"""costs?|is|are|s|pay\w*|charge\w*|priced|billed|comes?|runs?|sells?|retails?|goes|sets? back|stays?|remains?
    |works? out|adds? up"""

ROLES = {
    "lowest": (r"lowest (?:\w+ )?price… (?:#|before)… ¤|# low\w*… ¤",),
    "saving": (
        r"""(?:sav(?:e|es|ing|ings)|discount\w*|rebate|refund\w*|cashback|difference|minus)
        (?: (?:§|#|of|up to|over|about|on|is))* ¤""",
        r"by ¤|− ¤|¤ (?:(?:/ |per )?# )?(?:off|back|less|cheaper|discount|credit|bonus|savings?|cashback|rebate)",
    ),
    "fee": (
        r"(?:(?<!§ )fees?|surcharges?|deposits?|penalt\w+|fines?|instal+ments?|extra|additional|overage|another)… ¤",
        r"¤ (?:# )?(?:\w+ ){0,2}(?:fees?|surcharge|deposit|extra|more|penalty|charge)",
    ),
    "gift": (
        r"(?:vouchers?|coupons?|gift cards?|credits?|donat\w+|raised?|prizes?|win|won|rewards?)… ¤",
        r"(?:earn\w*|salar\w+|wages?|budget (?:of|is)|revenue|invest\w+|grants?|insur\w+|commission)… ¤",
        r"¤ (?:\w+ ){0,2}(?:vouchers?|coupons?|gift|credits?|goes|prize|reward|donation)|includes? ¤",
    ),
    "elsewhere": (
        r"(?:elsewhere|competit\w+|rivals?|others?|similar|comparable|typical\w*|average|msrp|rrp|agenc\w+)… ¤",
        r"¤ (?:# )?elsewhere",
    ),
    "history": (
        r"(?:last #|back in|in (?:19|20)\d\d|used to|ago|will (?:rise|go up|increase)|next #)… ¤",
        r"(?:rose|raised|increased|up)… from ¤",
    ),
    "threshold": (
        r"(?:orders?|spend\w*|purchases?|basket|cart|free)… (?:over|above|from|of|at least|than|under|below) ¤",
        r"spend ¤|above ¤",
    ),
    "worth": (r"(?:worth|valued at|value of) ¤|¤ value",),
    "rough": (
        r"""(?:about|around|roughly|approx\w*|nearly|almost|under|over|below|than|within|exceeds?
        |(?<!add )(?<!adds )up to|sub|~|<) ¤""",
    ),
    "cut": (r"from ¤ (?:(?:/ |per )?\S+ )?(?:down )?to \$|¤ (?:→|->) \$",),
    "old": (
        r"""(?:was|were|instead of|normally|usually|regularly|originally|previously|(?:down|reduced|cut|dropped) from
        |(?:regular|list|usual|normal|full|original)(?: price)?)(?: (?:§|#|of|at|is|costs?|priced))* ¤""",
    ),
    "extra": (r"(?:\+|adds?) ¤",),
    "from": (r"(?:from|as (?:little|low) as) ¤|(?:start\w*|begin\w*)… at ¤|cheapest… ¤",),
    "price": (
        rf"(?:for|at|total) ¤|(?:{_COSTS}|price\w*|drop\w*|reduced|down)… ¤",
        r"[§#$/→^] ¤|\$ (?:# )?to ¤|¤ (?:# )?§",
    ),
}

PIECES = "x pcs piece unit item pack bag bottle box jar tin tube copy copies person night user seat"

PATTERNS = {
    "without vat": r"(?:excl?|ex|excluding|without|before|plus|\+) (?:vat|tax)|net",
    "with vat": r"(?:incl?|including|with) (?:vat|tax)",
    "all without vat": r"prices[^.\n]{0,40} (?:exclude|excluding|without|before) (?:vat|tax)",
    "unit": r"""\^ (?:(?:per|/|each|every) (?:#|\w+) ){0,2}(?:(?:for |- )?# |each )?
        (?:(?:\+|plus|ex\w*|inc\w*) (?:vat|tax) )?\^""",
    "together": r"together|total\w*|bundle\w*|combined|combo|both|in all|altogether",
    "meant for": r"for|of|to|on",
    "added to": r"with",
    "one of them": r"one|each|apiece|(?:per|/) \S+",
    "respectively": r"respectively",
    "past": r"was|were|ended|back in|last",
    "governs the subject": r"for",
    "another thing": r"repairs?|replacements?|fitting|installation|case|cover|refills?|hire|rental|cup|serving|sample",
    "other terms": r"""students?|seniors?|members?|for (?:non ?profits|charities|groups|kids|children)|wholesale
        |resellers?|express|international
        |bulk|with code|first|second|trial|introductory|used|refurbished|replacement|spare|custom""",
    "ours": r"(?:with us|we charge|ours)(?: \S+){0,4} [$¤]",
    "threshold row": r"free|threshold|minimum",
}
