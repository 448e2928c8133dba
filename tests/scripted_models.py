"""Scripted stand-ins for a model, as `reply` functions for the scripted server."""

import re

from review.grounding import check_value
from review.records import Paper
from review.text.sentences import split_sentences
from tests.scripted_server import schema_of

INVENTION = "ZorbNet reaches 99.97% on the Quuxbench benchmark"


def fill(schema, text=INVENTION, root=None):
    """A schema-valid value in which every string is `text` and every verdict is yes."""
    root = root or schema
    if "$ref" in schema:
        return fill(root["$defs"][schema["$ref"].split("/")[-1]], text, root)
    if "anyOf" in schema:
        return fill(schema["anyOf"][0], text, root)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return schema["enum"][0]
    match schema["type"]:
        case "object":
            return {name: fill(each, text, root) for name, each in schema["properties"].items()}
        case "array":
            return [fill(schema["items"], text, root)] * max(schema.get("minItems", 1), 1)
    return {"string": text, "integer": 1, "number": 99.97, "boolean": True}[schema["type"]]


def inventor(text=INVENTION):
    return lambda body: fill(schema_of(body), text)


def stage(body):
    """Which kind of request this is."""
    asked = set(schema_of(body)["properties"])
    kinds = {"supported": "judge", "sentences": "write", "lines": "plan", "pairs": "compare"}
    if "failed a check" in body["messages"][0]["content"]:
        return "rewrite"
    if "extract fields" in body["messages"][0]["content"]:
        return "extract"
    return next((kind for name, kind in kinds.items() if name in asked), "group")


def sentences_of(text):
    return [span.of(text) for span in split_sentences(text)]


class Competent:
    """Copies fields from the abstract, reports a sentence of each paper, and judges honestly."""

    def __init__(self, opening="One study reports that"):
        self.opening = opening
        self.written = set()

    def __call__(self, body):
        return getattr(self, stage(body))(body["messages"][-1]["content"], schema_of(body))

    def extract(self, prompt, schema):
        abstracts = re.findall(r"^(?:Abstract|_id \d+): (.*)$", prompt, re.M)
        several = "papers" in schema["properties"]
        blank = fill(schema, "not stated")
        answers = []
        for number, abstract in enumerate(abstracts, 1):
            answer = dict(blank["papers"][0], _id=number) if several else dict(blank)
            if "findings" in answer:
                sentences = sentences_of(abstract)
                answer["findings"] = next((s for s in sentences[::-1] if "%" in s), None)
            answers.append(answer)
        return {"papers": answers} if several else answers[0]

    def write(self, prompt, schema):
        sentences = []
        for number, text in re.findall(r"^\[(\d+)\](?:[^:\n]{1,60}:)? (.*)$", prompt, re.M):
            finding = re.sub(r"^We \w+ that ", "", sentences_of(text)[-1])
            sentence = f"{self.opening}, in its own experiments, {finding[0].lower()}{finding[1:]}"
            self.written.add(sentence)
            sentences.append({"papers": [int(number)], "text": sentence})
        return {"sentences": sentences[: schema["properties"]["sentences"]["maxItems"]]}

    def judge(self, prompt, schema):
        verdicts, passage = [], None
        for line in prompt.splitlines():
            if line.startswith("Passage: "):
                passage = Paper(key="passage", abstract=line.removeprefix("Passage: "))
            elif claim := re.match(r"Claim \d+: (.*)", line):
                found = check_value(claim[1], passage)
                verdicts.append(claim[1] in self.written or (found.ok and found.close))
        return {"supported": verdicts}

    def rewrite(self, prompt, schema):
        return {"sentences": []}

    def plan(self, prompt, schema):
        return {"lines": []}

    def compare(self, prompt, schema):
        return {"pairs": [2]}

    def group(self, prompt, schema):
        return fill(schema, "")
