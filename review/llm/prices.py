"""Dollars for tokens, from the price list that genai-prices bundles. Nothing is downloaded."""

from review.llm import names, tokens
from review.llm.endpoint import Endpoint
from review.llm.replies import Tokens
from review.llm.schema import Json


class Prices:
    def __init__(self, endpoint: Endpoint, model: str) -> None:
        self._listings: list[tuple[str, str | None]] = []  # (model, the URL that sells it)
        if not endpoint.local:
            self._listings.append((model, endpoint.url))
        if names.is_hosted(model):  # behind a gateway, its maker's price is the best guide
            self._listings.append((names.bare(model), None))

    def of(self, used: Tokens, *, batch: bool = False) -> float | None:
        """The price of one request (rates rise with its length), or None if unknown."""
        for model, url in self._listings:
            from genai_prices import Usage, calc_price

            usage = Usage(
                input_tokens=used.input,
                output_tokens=used.output,
                cache_read_tokens=used.cache_read,
                cache_write_tokens=used.cache_write,
            )
            try:
                price = calc_price(
                    usage,
                    model,
                    provider_api_url=url,
                    price_context={"processing": "batch"} if batch else None,
                )
            except LookupError:
                continue
            return float(price.total_price)
        return None

    def at_worst(self, body: Json, *, batch: bool = False) -> float | None:
        """The most that a request can cost."""
        sent, written = tokens.most_input(body), tokens.most_output(body)
        plain = self.of(Tokens(sent, written), batch=batch)
        stored = self.of(Tokens(sent, written, cache_write=sent), batch=batch)
        return None if plain is None or stored is None else max(plain, stored)
