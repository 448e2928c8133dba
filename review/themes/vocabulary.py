"""English that scientific prose uses whatever its subject, and that therefore names no topic."""


def _listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _with_endings(verbs: str) -> frozenset[str]:
    forms = set()
    for verb in verbs.split():
        if verb.endswith("y") and verb[-2] not in "aeiou":
            forms |= {verb, verb[:-1] + "ies", verb[:-1] + "ied", verb + "ing"}
        else:
            root = verb.removesuffix("e")
            forms |= {verb, verb + "s", root + "es", root + "ed", root + "ing"}
    return frozenset(forms)


# These are never part of a key phrase.
PROSE_WORDS = _with_endings(
    """
    accompany achieve address adopt affect aim allow analyse analyze appear apply argue arise assess
    associate assume attain avoid become believe bring call carry cause characterize collect combine
    come compare comprise concern conclude conduct confirm consider consist constitute contain
    continue contribute create decrease define deliver demonstrate depend derive describe determine
    develop differ discover discuss eliminate emerge employ enable encourage enhance ensure
    establish evaluate examine exceed exhibit exist expect explain exploit explore extend facilitate
    fail fall find follow get give go help highlight identify illustrate imply improve include
    incorporate increase indicate introduce investigate involve keep lack leave let leverage lower
    maintain make mitigate motivate need observe obtain occur offer outperform overcome perform pose
    present prevent produce promise propose prove provide raise reach receive reduce relate rely
    remain report represent require retain reveal rise see seek seem serve show struggle suffer
    suggest surpass tackle take tend treat try undergo underscore understand use utilise utilize
    validate vary verify want yield
    """
) - {"understanding"} | _listed(
    """
    able additional al almost already always available based became best better built challenging
    comparable competitive comprehensive considerable consistent critical crucial current different
    difficult diverse due effective eight entire essential excellent extensive fell fewer first five
    found four fundamental gave given good great greater half held high higher highest important
    impressive instead key kept known larger largest least led less like likely low lowest made main
    major many multiple necessary never new nine notable novel now numerous often overall particular
    poor possible previous prior recent relevant remarkable respective rose second seen seven shown
    significant similar simple six smaller specific state-of-the-art strong stronger substantial
    successful suitable superior taken ten third three together took twelve twenty twice two typical
    underwent unclear unique unknown unlike useful various versa versus vice vs worse
    """
)

# Nouns of reporting. No phrase ends in one: "experimental results", "recent advances".
REPORTING_NOUNS = _listed(
    """
    ability abstract accuracy addition advance advancement advantage amount approach art article
    aspect author average background baseline basis benefit capability case challenge code
    comparison conclusion contrast contribution day degree difference difficulty effect
    effectiveness effort end evidence example experiment extent fact figure finding focus gain gap
    goal group hour idea impact implication importance improvement insight interest issue kind level
    limitation literature majority manner mean method minute month need number objective order page
    paper paradigm part participant patient percent percentage performance period point potential
    presence problem progress purpose quality question range researcher respect result role scenario
    set setting solution step study subject success table term total type value variety version way
    week work year
    """
)

# These can end a phrase ("diffusion models"), but say nothing alone.
VAGUE_NOUNS = _listed(
    """
    algorithm analysis application area benchmark change component condition context control cost
    data dataset design detail development domain efficiency error estimate evaluation factor
    feature field form framework function information input large line measure measurement mechanism
    metric model module observation outcome output parameter pattern pipeline process property rate
    ratio real research response robust sample scale score size source stage state strategy
    structure system task technique test time tool training treatment world
    """
)
