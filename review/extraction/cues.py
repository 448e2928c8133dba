"""Turns of phrase by which an abstract signals what a sentence is for."""

import re


def cue(*alternatives: str) -> re.Pattern[str]:
    """Matches any of the alternatives as whole words, in either case."""
    # The look ahead spares trying every alternative where a word ends.
    return re.compile(rf"\b(?=\w)(?:{'|'.join(alternatives)})(?!\w)", re.IGNORECASE)


PAPER = (
    r"(?:this|the present|the current|our) (?:\w+ )?"
    r"(?:paper|work|study|article|letter|report|survey|review|thesis|research|trial|note|chapter)"
)
AUTHORS = rf"(?:we|(?-i:I)|the authors|{PAPER})(?: (?:\w+ly|\w+fore|have|also|then|thus|here|now|first|further)){{0,2}}"  # noqa: E501
MAKE = (
    r"(?:propos|introduc|describ|releas|creat|devis|curat|contribut)(?:e|es|ed)"
    r"|(?:present|develop|design|construct|unveil|open-source)(?:s|ed)?|buil(?:d|ds|t)"
)
_STUDY = (
    r"(?:investigat|examin|explor|analy[sz]|evaluat|compar|characteri[sz]|measur|prov|provid"
    r"|deriv|argu|tackl|estimat|hypothesi[sz]|determin|formali[sz]|summari[sz])(?:e|es|ed)"
    r"|(?:assess|address|focus|discuss|establish)(?:es|ed)?|stud(?:y|ies|ied)|sought|re-\w+"
    r"|(?:consider|review|survey|revisit|report|conduct|perform|aim|test|offer|ask|seek)(?:s|ed)?"
)
_OURS = (
    r"(?:our|the proposed|this) (?:\w+ )?(?:method|approach|model|framework|system|algorithm"
    r"|analysis|evaluation|experiments|results?|findings|study|work|technique|sample|data)"
)

OWN = cue("we", "our", PAPER, "the proposed", "(?:is|are) (?:proposed|presented|described)")
PROPOSES = cue(
    rf"{AUTHORS} (?:{MAKE})", "(?:is|are) (?:proposed|presented|introduced|described|developed)"
)
STUDIES = cue(
    rf"{AUTHORS} (?:{_STUDY})",
    r"(?:the|our) (?:\w+ )?(?:aim|goal|purpose|objective)s? (?:of (?:this|the|our) .{1,30})?"
    "(?:is|was|were|are) to",
    rf"^(?:in {PAPER}|here),? we",
    r"^to (?:assess|determine|evaluate|examine|investigate|compare|estimate)\b[^,]*$",
)
OWN_EARLIER_WORK = cue(
    r"^in (?:an?|our|the) (?:previous|earlier|prior|recent|companion) (?:paper|work|study)",
    r"we (?:have )?(?:previously|recently)|(?:previously|recently),? we",
)
GAP = cue(
    r"however|yet|but|although|despite|unfortunately|while|whereas|little|few|rarely|seldom",
    r"lack\w*|limit(?:ed|s|ing|ations?)|challeng\w+|difficult\w*|hard|fail\w*|struggl\w+|suffer\w*",
    r"un(?:clear|known|certain|explored|able|reliable|resolved|derexplored)|under-explored|poor\w*",
    r"costly|expensive|scarce|slow|cannot|not|bottleneck|hinder\w*|gap|problem|controversial|too",
    r"harms?|degrad\w+|prone|debated?|elusive|least|lag|miss(?:es)?|hides?|drops?",
    r"overlook\w*|neglect\w*|ignor\w+|insufficient\w*|inadequate|unanswered|open question|errors?",
)
REPORTS = cue(
    r"we (?:\w+ )?(?:find|found|show|showed|observe|observed|demonstrate|conclude|discover|prove)",
    r"it (?:is|was) (?:\w+ )?(?:shown|found|demonstrated|concluded|observed)",
    r"(?:results?|experiments?|analys[ie]s|findings|evaluations?|data|simulations) (?:\S+ ){0,12}"
    r"(?:show|demonstrate|indicate|suggest|reveal|confirm)(?:s|ed|d)?",
)
# "We find that ..." goes on to say what; "we demonstrate the method" does not.
STATES = re.compile(rf"(?:{REPORTS.pattern})(?:,? \S+){{0,3}},? that\b", re.IGNORECASE)
COMPARES = cue(
    r"(?:outperform|surpass|exceed|attain|reach|boost|lower|gain|yield|match)(?:s|es|ed|ing)?",
    r"(?:achiev|improv|reduc|increas|decreas|rais)(?:e|es|ed|ing)|improvements?|cuts|lifts",
    r"than|compared (?:with|to)|versus|vs|associated with|significantly|fell|falls|rose|drop\w*",
)
FIGURE = re.compile(
    r"\d ?(?:%|×|x\b|-?fold|percent|points?\b|pp\b|times\b|dB|σ)|(?<![\w.-])\d+\.\d|±|\bCI\b"
)
VAGUE = cue(
    r"effectiveness|efficacy of (?:our|the proposed)|superiority|promising|potential|insights?",
    r"validat\w+|hope|guidance|groundwork|valuable|powerful|perspectives?|understanding|avenues?",
    r"pav\w+ the way|shed\w* (?:\w+ )?light|implications|importance|(?:is|are) discussed",
    r"future|(?:path|step|foundation|direction)s? (?:to|toward|towards|for)|underscor\w+",
    r"(?:we|work|study|paper|results|findings) (?:\w+ )?(?:provide|offer|highlight|contribute)s?",
    r"(?:demonstrate|show|confirm|illustrate|verify)s? the (?:\w+ ){1,4}of|we discuss",
)
# Says nothing about the work itself.
BOILERPLATE = re.compile(
    r"https?:|www\.|github\.|©|^(?:\W*abridged|key ?words|index terms|(?:and )?we hope)"
    r"|\b(?:copyright|all rights reserved|trial registration|NCT\d{6}|project page|the link to"
    r"|funded by|supported (?:in part )?by .*grant"
    r"|we (?:will )?(?:\w+ )?(?:release|open.source) (?:our|the|all) (?:code|data|model)"
    r"|(?:code|codes|data|datasets?|models?|weights|software|videos?|demos?)\b.{0,80}"
    r"\b(?:is|are|be|made)\b.{0,20}\b(?:available|released|open.sourced?)"
    r"(?:\.|$| (?:at|on|in|upon)))",
    re.IGNORECASE,
)
# Leans on the sentence before it, so it reads badly when quoted alone.
DANGLES = cue(
    r"^(?:it|its|they|their|th(?:is|ese)(?! (?:paper|work|study|results|findings))|such|both)",
    r"^(?:also|moreover|furthermore|further|additionally|in addition|finally|second|third|then)",
    r"^(?:in contrast|conversely|instead|however|similarly|next|lastly|besides)",
    r"^we (?:also|further)",
)
NEGATION = cue(r"no|not|never|neither|nor|without|cannot|none|\w+n['’]t")

LIMITATION = cue(
    r"(?:a|one|the|another) (?:\w+ )?(?:limitation|caveat|drawback|weakness|shortcoming)"
    rf"(?: of (?:{_OURS}|{PAPER}|the study))? (?:is|was)",
    rf"^(?:\w+ ){{0,2}}limitations(?: of (?:{_OURS}|{PAPER}|the study))? (?:include|are|were)d?",
    rf"(?:{_OURS}|the (?:study|trial|evidence|analysis)) (?:is|was|are|were|remains?) (?:\w+ )?"
    r"(?:(?:limited|restricted|confined) (?:to|by)|unable|underpowered)",
    rf"{_OURS} (?:still |currently )?(?:struggles|fails|underperforms|cannot(?! confirm)|assumes"
    r"|(?:covers?|considers?|appl(?:y|ies)|holds?) only|only (?:covers?|considers?|appl(?:y|ies))"
    r"|do(?:es)? not (?:yet )?"
    r"(?:handle|help|support|address|scale|cover|apply|generali[sz]e|extend|account|capture))",
    r"we (?:have )?(?:only (?:tested|evaluated|studied)|(?:could|did) not (?:assess|measure|test))",
    r"(?:interpreted|treated|viewed) (?:with caution|cautiously)",
)
# "However, our planner is too slow": a concession about something of the authors' own.
CONCESSION = re.compile(
    r"^(?:however|nevertheless|nonetheless|unfortunately|that said),? (?:our|the proposed) "
    r"(?!results?|findings?|analys[ie]s|experiments?|data|study|work|observations|simulations)"
    r".*\b(?:too \w+|still|cannot|fails?|struggles?|limited|requires|(?:under|over)estimates)\b",
    re.IGNORECASE,
)
OPEN_PROBLEM = cue(
    r"(?:remains?|is still|are still) (?:\w+ ){0,3}open(?![- ]\w*(?:source|ended|world|set))",
    r"remains? (?:\w+ly )?(?:unclear|unknown|unsolved|unresolved|unexplained|uncertain)",
    r"remains? to be (?:\w+ )?\w+(?:ed|en|wn|ood)",
    r"(?:leave|left|defer|deferred)\b.{0,120} (?:future|further|later) (?:work|research|study)",
    r"(?:future|further|additional|more|larger|longer|prospective|follow-up|randomi[sz]ed) "
    r"(?:[\w,-]+ ){0,5}?"
    r"(?:work|research|stud(?:y|ies)|trials?|investigations?|observations|efforts|data)"
    r"(?: [\w,-]+){0,8}? (?:should|must|(?:is|are|will be) (?:\w+ )?(?:needed|required|warranted))",
    r"(?:warrants?|requires?|merits?|deserves?) further (?:study|research|investigation|work)",
)
