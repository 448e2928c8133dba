"""The classes of English words that the rules know. None belongs to one field of research."""

from functools import lru_cache

from review.text.words import stem


def forms(text: str) -> frozenset[str]:
    """Words that must match letter for letter."""
    return frozenset(text.split())


def families(text: str) -> frozenset[str]:
    """Words that match by stem."""
    return frozenset(stem(word) for word in text.split())


NEGATIONS = forms(
    """no not never neither nor none nothing without non fail fails failed failing failure unable
    lack lacks lacked lacking absence hardly barely scarcely rarely seldom"""
)
# Not negations in grammar, but a paraphrase may fairly put them in place of one.
NEAR_NEGATIONS = families(
    """little few poor weak limited struggle difficult hard insufficient instead rather avoid free
    eliminate remove prevent exclude absent unlike only less independent regardless short ignore
    overlook miss gap challenge unclear unknown"""
)
HEDGES = forms(
    """may might could possibly perhaps probably likely unlikely potentially presumably apparently
    suggest suggests suggested suggesting seem seems seemed appear appears hypothesize hypothesise
    hypothesized hypothesised conjecture speculate posit believe believed assume assumed suspect
    thought expect expected hope claimed whether if"""
)
SOFTENERS = HEDGES | forms(
    """can would often sometimes some tend tends partly partially argue argues argued indicate
    indicates possible potential hypothesis hypothesizes hypothesises propose proposes evidence"""
)
# What follows one of these narrows what came before it.
RESTRICTIONS = forms(
    """only unless except if when whenever until provided assuming depending excluding but although
    though albeit however yet whereas while despite respectively solely"""
)
BOUNDS = forms("up least most than over under nearly almost about approximately around roughly")
PREPOSITIONS = forms(
    """in on for with across among at by from under over within between during against via
    through into to of than after before"""
)
SCOPES = forms("in on for across among under within during when")
AUXILIARIES = forms("is are was were has have had does do did can could may might will would")
CONJUNCTIONS = forms("but while whereas although though yet because since which whilst")
POINTERS = forms("it its this these those they their such that both")

# Each scale has two ends. A word from one end reverses a word from the other.
SCALES = tuple(
    (families(one), families(other))
    for one, other in [
        (
            """increase raise rise rose grow boost elevate amplify enhance promote upregulate
            stimulate induce accelerate more higher highest high greater greatest""",
            """decrease reduce reduction lower lowest low drop decline fell diminish shrink
            suppress inhibit downregulate attenuate less fewer""",
        ),
        (
            """improve enhance boost benefit beneficial help gain outperform surpass exceed beat
            outdo overtake superior better best succeed success excel strong stronger good""",
            """worsen degrade harm hurt impair hinder deteriorate underperform trail lag inferior
            worse worst fail failure struggle weak weaker weaken poor poorly badly""",
        ),
        ("large larger largest big bigger", "small smaller smallest tiny"),
        ("long longer prolong lengthen", "short shorter shorten"),
        ("fast faster quicker", "slow slower"),
        ("easy easier simple simpler", "hard harder difficult"),
        ("cheap cheaper inexpensive", "expensive costly"),
        ("early earlier", "late later"),
        ("old older", "young younger"),
        ("deep deeper", "shallow shallower"),
        ("positive", "negative inverse"),
        ("similar close", "different dissimilar distant"),
        ("robust resistant resilient", "brittle fragile vulnerable susceptible sensitive"),
        ("common frequent often", "rare seldom"),
        ("presence", "absence"),
        ("maximize maximum", "minimize minimum"),
        ("alleviate mitigate ease relieve", "aggravate exacerbate worsen"),
    ]
)
DIRECTIONS = frozenset(word for scale in SCALES for end in scale for word in end)
COMPARISONS = families("outperform surpass exceed beat outdo overtake than")


@lru_cache(maxsize=16_384)
def same_end(one: str, other: str) -> tuple[bool, ...]:
    """For each scale that has both stems, whether they are at the same end of it."""
    return tuple((one in up) == (other in up) for up, down in SCALES if {one, other} <= up | down)


# A claim that uses a word of one group needs a word of the same group in its source.
STRONG_CLAIMS = (
    forms("prove proves proved proving proven proof provably provable theorem")
    | forms("conclusively definitively guarantee guarantees guaranteed irrefutably"),
    forms("always invariably universally"),
    forms("never impossible"),
    forms("sole solely exclusively"),
    forms("completely entirely totally"),
    forms("perfect perfectly flawless flawlessly"),
    forms("unprecedented groundbreaking revolutionary breakthrough"),
    forms("cure cures cured"),
)
PRAISE = forms(
    """best superior inferior worst groundbreaking revolutionary revolutionize revolutionizes
    breakthrough breakthroughs remarkable remarkably impressive unprecedented promising excellent
    outstanding exceptional innovative pioneering seminal powerful exciting outperform outperforms
    outperforming surpass surpasses surpassing beats dramatically significantly proven flawed"""
)

REPORTING = families(
    """report find found show shown note state write wrote observe demonstrate conclude reveal add
    say said describe explain confirm acknowledge"""
)
# Words with which a survey points at papers. They claim nothing.
FRAME_WORDS = REPORTING | families(
    """author paper study work article abstract result finding conclusion contrast according
    accordingly addition additionally similarly likewise meanwhile elsewhere separately finally
    furthermore al colleagues researchers team group argue propose present introduce put words
    limitation open problem question name point caution related second third next n d"""
)
SURVEY_WORDS = FRAME_WORDS | families(
    """method methodology approach technique model system framework tool strategy analysis analyse
    evaluation evaluate application apply research topic theme area field line direction issue
    challenge foundation theory theoretical empirical experiment experimental practice practical
    benchmark dataset data measure measurement metric assess assessment design develop development
    examine explore investigate address focus cover concern consider compare comparison discuss
    include involve use based aim ask test build make understand survey review overview general
    various different diverse range kind type aspect role effect impact factor way new recent
    miscellaneous further remaining specific context setting task perspective outcome evidence
    mechanism property behaviour behavior look seek deal share common together like disagree"""
)
# Everyday academic English, which any paraphrase may bring in. It says little about the subject.
PLAIN_WORDS = (
    SURVEY_WORDS
    | DIRECTIONS
    | NEAR_NEGATIONS
    | families(" ".join(NEGATIONS | SOFTENERS | BOUNDS | RESTRICTIONS))
    | families(
        """ability able account achieve act actual adapt adopt advance advantage affect agree allow
        alone alongside already alternative amount answer approximate arise associate attain attempt
        available average basic become begin behind belong bring broad broaden built call came
        capable capability capture carry case cause central certain change choice choose claim clear
        combine combination come comparable competitive complete complex component comprise
        condition consist consistent construct contain continue contribute control conventional core
        cost create crucial current cut define degree deliver depend derive detail determine differ
        difference direct distinct draw drive earlier effective efficient emerge employ enable
        encourage end enough ensure entire equal especially essential establish example exhibit
        exist expand expose extend extensive extent extra face fact familiar far feature final first
        fit follow form full fully fundamental gave get give given go goal great guide half hand
        handle held highlight hold idea identify important indeed individual influence initial
        insight instance keep kept key know known largely last lead learn leave led left let level
        leverage lie lift link main mainly maintain major manage many mark match matter mean meet
        mere modest mostly move multiple narrow near necessary need notable now number obtain occur
        offer ones operate order ordinary original otherwise overall overcome pair part particular
        pattern perform performance place play plus prefer preserve previous primary prior procedure
        process produce progress provide purpose quality quite reach real reason receive recover
        reflect relate relationship relative relevant reliable rely remain
        fall activate repeat replace represent
        require respond response rest retain return rival run scale score see seen separate serve
        set shape sharp side significant simply single slight solution solve sort source stand
        standard start stay steady step stop stem substantial suffer sufficient suit supply support
        tackle take taken target teach term themselves thing time took total toward track treat try
        turn typical underlying unfamiliar usual value variant variety vary version view whatever
        whole wide yield percent"""
    )
)
