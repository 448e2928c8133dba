"""Numbered requests, and a script that answers each with its own number."""

import re

from pydantic import BaseModel

from review.llm import Request
from review.progress import Progress

PRICED = "gpt-6-luna"


class Answer(BaseModel):
    text: str


class Listener(Progress):
    def __init__(self):
        self.warnings = []

    def warn(self, message):
        self.warnings.append(message)


def request(number, *, stage="extract", padding="", stand_in=None):
    messages = (("system", "Repeat the number."), ("user", f"Number {number}.{padding}"))
    return Request(stage, messages, Answer, 50, stand_in)


def number_in(body):
    return int(re.search(r"Number (\d+)", str(body["messages"]))[1])


def echo(body):
    return {"text": str(number_in(body))}


def in_turn(*answers):
    """Gives these answers first, then echoes."""
    left = list(answers)
    return lambda body: left.pop(0) if left else echo(body)


def ask(session, count=1, *, model="tiny", fresh=False, **options):
    requests = [request(number, **options) for number in range(count)]
    replies = session.model(model, fresh=fresh).ask(requests, "Asking")
    return [reply and reply.text for reply in replies]


def numbers(count):
    return [str(number) for number in range(count)]
