"""Does a repeated request once, and gives each repeat the first answer."""

import hmac
import json
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel

from gm.base.errors import Conflict, Invalid
from gm.base.language import _
from gm.server.context import TOKEN_PREFIX, RequestContext, TokenMaker
from gm.store import receipts
from gm.store.tokens import hashed

A = TypeVar("A", bound=BaseModel)


@dataclass(frozen=True)
class Idempotent(Generic[A]):
    key: str
    # What the key is scoped to: the caller's own secret, and what they asked to be done.
    credential: str
    route: str
    body: str
    answer_type: type[A]

    def run(self, context: RequestContext, work: Callable[[RequestContext], A]) -> A | Conflict | Invalid:
        """Its receipt is committed with its work, so no crash can leave one without the other."""
        receipt = receipts.take(context.db, self._scope, hashed(self.body), secrets.token_hex(16))
        if receipt.fingerprint != hashed(self.body):
            raise Invalid("idempotency_key_reused", _("That Idempotency-Key has been used with another body."))
        # The database holds neither the key nor the credential, so it cannot make these tokens again by itself.
        context.mint = TokenMaker(hmac.digest(self._secret.encode(), receipt.nonce.encode(), "sha256"))
        if receipt.answer is not None:
            if self.credential.startswith(TOKEN_PREFIX) and self.credential == context.caller.secret:
                context.known()  # It may have been revoked since.
            return self._recalled(receipt, context.mint)
        try:
            with context.db.begin_nested():
                answer = work(context)
        except (Conflict, Invalid) as refused:
            kind = "Conflict" if isinstance(refused, Conflict) else "Invalid"
            receipts.fill(context.db, self._scope, json.dumps([kind, refused.code, str(refused)]), context.about)
            return refused
        self._keep(context, receipt, answer)
        return answer

    def has_an_answer(self, context: RequestContext) -> bool:
        return receipts.is_answered(context.db, self._scope)

    def amend(self, context: RequestContext, unfinished: A, finished: A) -> A:
        """For an answer that was completed after its transaction. The first to complete it wins."""
        receipt = receipts.take(context.db, self._scope, hashed(self.body), secrets.token_hex(16))
        kept = self._recalled(receipt, context.mint) if receipt.answer else unfinished
        if isinstance(kept, self.answer_type) and kept != unfinished:
            return kept
        self._keep(context, receipt, finished)
        return finished

    @property
    def fingerprint(self) -> str:
        """The same for a repeat, and for no other request."""
        return hashed(f"{self._secret} {self.body}")

    @property
    def _secret(self) -> str:
        return json.dumps([self.credential, self.route, self.key])

    @property
    def _scope(self) -> str:
        return hashed(f"scope {self._secret}")

    def _keep(self, context: RequestContext, receipt: receipts.Receipt, answer: A) -> None:
        text = answer.model_dump_json()
        for number, secret in enumerate(context.mint.made):
            text = text.replace(secret, f"{receipt.nonce}:{number};")
        receipts.fill(context.db, self._scope, text, context.about)

    def _recalled(self, receipt: receipts.Receipt, mint: TokenMaker) -> A | Conflict | Invalid:
        assert receipt.answer
        if receipt.answer.startswith("["):
            kind, code, message = json.loads(receipt.answer)
            return Conflict(code, message) if kind == "Conflict" else Invalid(code, message)
        text = re.sub(rf"{receipt.nonce}:(\d+);", lambda mark: mint.nth(int(mark[1])), receipt.answer)
        return self.answer_type.model_validate_json(text)
