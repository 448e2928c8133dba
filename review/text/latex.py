"""A forgiving reader of LaTeX fragments. pylatexenc supplies the symbols.

Its parser is not used: it takes `%` for a comment, drops unknown macros, and is slow.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

__all__ = ["latex_to_text", "script"]

_MAX_DEPTH = 40  # deeper groups are flattened

_ACCENTS = dict(zip("`'^~=.\"", "\u0300\u0301\u0302\u0303\u0304\u0307\u0308", strict=True))
_ACCENTS |= dict(zip("urHvdck", "\u0306\u030a\u030b\u030c\u0323\u0327\u0328", strict=True))
_ACCENTS |= {"hat": "\u0302", "widehat": "\u0302", "tilde": "\u0303", "widetilde": "\u0303"}
_ACCENTS |= {"bar": "\u0304", "overline": "\u0304", "dot": "\u0307", "ddot": "\u0308"}
_ACCENTS |= {"acute": "\u0301", "mathring": "\u030a", "vec": "\u20d7", "not": "\u0338"}
# These change only the look of their argument, or of what follows them.
_STYLE = re.compile(
    r"(?:text|math)(?:rm|it|bf|tt|sf|sc|sl|up|md|normal|cal|scr|bb|frak|op|rel|bin)|text|emph|[mh]box"
    r"|boldsymbol|bm|underline|operatorname|ensuremath|mkbib(?:emph|bold|italic)|acs?|num|si|c[eh]"
    r"|rm|it|bf|tt|sf|sc|sl|em|cal|tiny|small|[lL]arge|(?:script|footnote|normal)size|substack"
    r"|\w+(?:style|shape|family|series)|left|right|[bB]igg?[lr]?|(?:no)?indent|protect|relax|xspace"
    r"|(?:no)?limits|boldmath|string|NoCaseChange"
)
# A command with arguments -> what it reads as.
_FORMS = {"href": "{1} ({0})", "textcolor": "{1}", "texorpdfstring": "{0}{1:.0}"}
_FORMS |= {"ion": "{0} {1}", "SI": "{0} {1}", "qty": "{0} {1}", "footnote": " ({0})"}
_FORMS |= {"enquote": "“{0}”", "mkbibquote": "“{0}”", "stackrel": "{0}{1}", "ang": "{0}°"}
_FORMS |= dict.fromkeys(("cite", "citep", "citet", "citealt", "citealp"), "[{0}]")
_FORMS |= dict.fromkeys(("label", "color", "vspace", "phantom"), "{0:.0}")
_FORMS |= dict.fromkeys(("begin", "end", "hspace"), " {0:.0}")
# Where pylatexenc has nothing or something rarer, and the macros of astronomy journals.
_SYMBOLS = dict.fromkeys((*" ,;:>\\", "quad", "qquad", "thinspace", "newline", "par", "item"), " ")
_SYMBOLS |= dict.fromkeys("!-/@()[]", "") | dict.fromkeys(("degr", "degree", "arcdeg", "deg"), "°")
_SYMBOLS |= {"sim": "~", "ast": "*", "lt": "<", "gt": ">", "mid": "|", "vert": "|", "to": "→"}
_SYMBOLS |= {"textbackslash": "\\", "textasciitilde": "~", "textasciicircum": "^", "textbar": "|"}
_SYMBOLS |= {"textbraceleft": "{", "textbraceright": "}", "lbrace": "{", "rbrace": "}"}
_SYMBOLS |= {"textless": "<", "textgreater": ">", "textasciigrave": "`", "textquotesingle": "'"}
_SYMBOLS |= {"textunderscore": "_", "textdollar": "$", "textquotedbl": '"', "LaTeX": "LaTeX"}
_SYMBOLS |= {"sun": "⊙", "Msun": "M⊙", "msun": "M⊙", "kms": "km/s", "micron": "μm", "la": "≲"}
_SYMBOLS |= {"ga": "≳", "arcsec": "″", "arcmin": "′", "farcs": ".″", "angstrom": "Å"}
_LETTERS = {"ss", "o", "O", "l", "L", "ae", "AE", "oe", "OE", "aa", "i"}
_FUNCTIONS = {"log", "ln", "lg", "exp", "sin", "cos", "tan", "sinh", "cosh", "tanh", "min", "max"}
_SUPERSCRIPTS = str.maketrans("0123456789+-−∘", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻°")

_COMMAND = r"\\(?:[a-zA-Z]+\*?|.)"
_TEXT_TOKEN = re.compile(
    r"(?=[\\{}$~`'_^]|--|http|ftp|www|text|emph)(?:"  # a quick test, which most text fails
    r"(?P<link>(?:https?://|ftp://|www\.)(?:[^\s{}\\$]|\\[_%&#~])+)"
    r"|(?P<maths>\$\$[^$]{1,600}\$\$|\$(?:[^$\\]|\\.){1,600}\$|\\\(.{1,600}?\\\)|\\\[.{1,600}?\\\])"
    # Some sites strip the backslash and leave the rest.
    rf"|(?P<command>{_COMMAND}|\b(?:text(?:bf|it|tt|sc|rm)|emph)(?=\{{))"
    r"|(?P<script>[_^](?=[{\\]))|(?P<brace>[{}])|(?P<ligature>-{2,}|``|''|~))"
)
_MATHS_TOKEN = re.compile(
    rf"(?P<command>{_COMMAND}|\b(?:text(?:bf|it|tt|sc|rm)|math(?:rm|bf|cal|bb)|emph)(?=\{{))"
    r"|(?P<script>[_^])|(?P<brace>[{}])|(?P<ligature>-{2,}|~)"
)
_ANY_MARKUP = re.compile(r"[\\{}$~`]|--|''")
_SINGLE_QUOTES = re.compile(r"`(?<![\w`\\]`)(\w[^`']{0,80})'(?![\w'])")
_BARE_TIMES = re.compile(r"times(?<=\dtimes)(?![a-z])")  # \times after its backslash was stripped
_RELATION = re.compile(r"( ?)([=<>≈≃≲≳≤≥≪≫∝≡~×±→∈]+)( ?)")
_ONE_TOKEN = re.compile(rf" ?({_COMMAND}|.?)")
_SCOPED_GROUP = re.compile(r"\\(?![%&$#_])")  # {\em like this}, or {\"u}
_ERROR_BARS = re.compile(
    r"\^\{ ?(\+[\d. ]+)\} ?_\{ ?(-[\d. ]+)\}|_\{ ?(-[\d. ]+)\} ?\^\{ ?(\+[\d. ]+)\}"
)


def latex_to_text(text: str, *, bibtex: bool = False) -> str:
    """Convert one line of text."""
    text = _BARE_TIMES.sub("×", _SINGLE_QUOTES.sub(r"‘\1’", text))
    text = text.replace(r"\b{eta}", "β")  # how arXiv's converter spells it
    return _Reader(text, bibtex=bibtex).group() if _ANY_MARKUP.search(text) else text


def script(mark: str, text: str) -> str:
    """A superscript (`^`) or subscript (`_`) as plain text: 10⁻³, 10^0.5, M⊙, T_eff."""
    text = text.strip()
    if mark == "^" and re.fullmatch(r"[-+−0-9]+|∘", text):
        return text.translate(_SUPERSCRIPTS)
    if re.fullmatch(r"[⊙⊕⋆*∙•′″†±°®™]*", text):
        return text
    return mark + (text if re.fullmatch(r"[-+−]?[\w.,]+", text) else f"({text})")


@lru_cache(maxsize=50_000)
def _maths(source: str) -> str:
    source = _ERROR_BARS.sub(lambda bar: f" ({bar[1] or bar[4]}/{bar[2] or bar[3]})", source)
    source = re.sub(r"(?<!\\) +(?=[_^]|$)", "", source.lstrip())
    text = _RELATION.sub(_evenly_spaced, _Reader(source, maths=True).group())
    return re.sub(r"(?<=[(⟨]) | (?=[)⟩])", "", text)


def _evenly_spaced(relation: re.Match[str]) -> str:
    """TeX ignores spaces, so authors leave them anywhere: "z~ 6", "~ 15%"."""
    if relation.start() == 0:
        return relation[1] + relation[2]
    return f" {relation[2]} " if relation[1] or relation[3] else relation[2]


def _is_money(source: str, following: str) -> bool:
    """Whether the text between two dollar signs is prose, as in "$3 to $8"."""
    if re.search(r"\\[a-zA-Z]|[_^{]", source):
        return False
    price_to_price = re.match(r" ?\d", source) and following.isdigit()
    return bool(price_to_price or re.search(r" [a-z]{2,}[ ,.]|[a-z]{3} [a-z]{3}", source))


@cache
def _symbol_table() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()


@lru_cache(maxsize=4096)
def _symbol(name: str) -> str:
    """An unknown macro reads as its name, which is usually what its author abbreviated."""
    if name in _SYMBOLS or not name.isalpha():
        return _SYMBOLS.get(name, name)
    known = getattr(_symbol_table().get_macro_spec(name), "simplify_repl", None)
    return known if isinstance(known, str) and known and "%" not in known else name


class _Reader:
    def __init__(self, source: str, *, bibtex: bool = False, maths: bool = False) -> None:
        self.source = source
        self.at = 0
        self.depth = 0
        self.maths = maths
        self.drops_braces = bibtex or maths
        self.tokens = _MATHS_TOKEN if maths else _TEXT_TOKEN
        self.is_tex = "\\" in source or "$" in source
        self.in_quotation = False

    def group(self) -> str:
        """Read to the brace that closes the current group, or to the end."""
        parts = []
        while token := self.tokens.search(self.source, self.at):
            parts.append(self.source[self.at : token.start()])
            self.at = token.end()
            if token[0] == "}" and self.depth:
                return "".join(parts)
            parts.append(self._convert(token))
        parts.append(self.source[self.at :])
        self.at = len(self.source)
        return "".join(parts)

    def _convert(self, token: re.Match[str]) -> str:
        text, before = token[0], self.source[max(0, token.start() - 12) : token.start()]
        match token.lastgroup:
            case "link":
                return self._link(text.replace("\\", ""))
            case "maths":
                source = text.strip("$") if text[0] == "$" else text[2:-2]
                if text[0] == "$" and _is_money(source, self.source[self.at : self.at + 1]):
                    self.at = token.start() + 1
                    return "$"
                return _maths(source)
            case "command":
                return self._command(text.removeprefix("\\").rstrip("*") or text[-1], before)
            case "script":
                argument = self._argument().strip()
                plain = text == "_" and argument.isdigit() and not before[-1:].isdigit()
                return argument if plain else script(text, argument)  # H2O, σ8
            case "brace":
                return self._brace(text)
        return self._ligature(text, before)

    def _nested(self) -> str:
        if self.depth >= _MAX_DEPTH:
            return ""
        self.depth += 1
        text = self.group()
        self.depth -= 1
        return text

    def _argument(self) -> str:
        token = _ONE_TOKEN.match(self.source, self.at)
        if token is None or token[1] == "}" or self.depth >= _MAX_DEPTH:
            return ""
        self.at = token.end()
        if token[1] == "{":
            return self._nested()
        if len(token[1]) < 2:
            return token[1]
        name = token[1][1:]
        self.depth += 1
        text = self._argument() if _STYLE.fullmatch(name) else self._command(name, "")
        self.depth -= 1
        return text

    def _skip(self, text: str) -> bool:
        found = self.source.startswith(text, self.at)
        self.at += len(text) * found
        return found

    def _command(self, name: str, before: str) -> str:
        if name in _ACCENTS:
            base = self._argument().strip().replace("ı", "i").replace("ȷ", "j")
            if not base:
                return "" if name.isalpha() else name
            return unicodedata.normalize("NFC", base[0] + _ACCENTS[name]) + base[1:]
        if name == "url" or _STYLE.fullmatch(name):
            if self._skip("{"):
                return self._nested()
            if not self.maths or before[-1:] in "{ ":
                self._skip(" ")
            return ""
        if name in _FORMS:
            arguments = [self._argument() for _ in range(2 if "{1" in _FORMS[name] else 1)]
            same = name == "href" and arguments[0] == arguments[1]
            return arguments[0] if same else _FORMS[name].format(*arguments)
        if name in ("frac", "tfrac", "dfrac", "nicefrac"):
            return f"{_bracketed(self._argument())}/{_bracketed(self._argument())}"
        if name == "sqrt":
            return "√" + _bracketed(self._argument())
        if name in ("textsuperscript", "textsubscript"):
            return script("^", self._argument()) if "super" in name else self._argument()
        if name == "unicode":  # MathJax's \unicode{x2013}
            code = re.fullmatch(r"x([\da-fA-F]{2,4})|(\d{2,5})", self._argument())
            return chr(int(code[1], 16) if code[1] else int(code[2])) if code else ""
        if name in _FUNCTIONS:
            runs_on = re.match(r"[^\W_]|\\[a-zA-Z]", self.source[self.at : self.at + 2])
            return " " * before[-1:].isalnum() + name + " " * bool(runs_on)
        symbol = _symbol(name)
        if symbol == name and name.isalpha() and not self._skip("{}") and self._skip("{"):
            return self._nested()  # an author's own style, as in \added{...}
        # The space after a letter's name only ends the name: "Gro\ss e", "\Lambda CDM".
        is_letter = name.isalpha() and len(symbol) == 1 and symbol.isalpha()
        if not self._skip("{}") and is_letter and (self.maths or name in _LETTERS):
            self.at += bool(re.match(r" [^\W\d]", self.source[self.at : self.at + 2]))
        return symbol

    def _link(self, address: str) -> str:
        """`address{label}` is what is left of a half-stripped \\href."""
        if self.drops_braces or not self._skip("{"):
            return address
        label = self._nested()
        return address if label in address else f"{address} ({label})"

    def _brace(self, brace: str) -> str:
        if brace == "}":
            return ""
        scoped = self.drops_braces or _SCOPED_GROUP.match(self.source, self.at)
        text = self._nested()
        # Braces around a list are the author's own, as in "ImageNet-{A,R}"; so is any pair in text
        # that shows no sign of TeX.
        literal = self.source[self.at - 1] == "}" and ("," in text or not self.is_tex)
        return f"{{{text}}}" if literal and len(text) > 1 and not scoped else text

    def _ligature(self, text: str, before: str) -> str:
        after = self.source[self.at : self.at + 1]
        if text == "~":  # a tie in "NGC~1068" and "5~km", but "about" in "z~2" and "~5%"
            joins_words = before[-1:].strip(" (") and after.strip() and not after.isdigit()
            tie = joins_words or re.search(r"(?:[A-Z][a-zA-Z]+|[a-z]\.|\$)$", before)
            return " " if tie or self.maths else text
        if text == "``":
            self.in_quotation = True
            return "“"
        if text == "''":  # on its own it means inches or arcseconds
            closes, self.in_quotation = self.in_quotation, False
            return "”" if closes else text
        is_option = before[-1:] == " " and after.isalpha() and text == "--"
        return text if is_option else {"--": "–", "---": "—"}.get(text, text)


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\w.]*", text) else f"({text})"
