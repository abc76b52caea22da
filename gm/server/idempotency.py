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
from gm.server.context import TOKEN_PREFIX, Mint, Visit
from gm.store import receipts
from gm.store.tokens import hashed

A = TypeVar("A", bound=BaseModel)


@dataclass(frozen=True)
class Once(Generic[A]):
    key: str
    # What the key is scoped to: the caller's own secret, and what they asked to be done.
    credential: str
    route: str
    body: str
    answer_type: type[A]

    def run(self, visit: Visit, work: Callable[[Visit], A]) -> A | Conflict | Invalid:
        """Its receipt is committed with its work, so no crash can leave one without the other."""
        receipt = receipts.take(visit.db, self._scope, hashed(self.body), secrets.token_hex(16))
        if receipt.fingerprint != hashed(self.body):
            raise Invalid("idempotency_key_reused", _("That Idempotency-Key has been used with another body."))
        # The database holds neither the key nor the credential, so it cannot make these tokens again by itself.
        visit.mint = Mint(hmac.digest(self._secret.encode(), receipt.nonce.encode(), "sha256"))
        if receipt.answer is not None:
            if self.credential.startswith(TOKEN_PREFIX) and self.credential == visit.caller.secret:
                visit.known()  # It may have been revoked since.
            return self._recalled(receipt, visit.mint)
        try:
            with visit.db.begin_nested():
                answer = work(visit)
        except (Conflict, Invalid) as refused:
            kind = "Conflict" if isinstance(refused, Conflict) else "Invalid"
            receipts.fill(visit.db, self._scope, json.dumps([kind, refused.code, str(refused)]), visit.about)
            return refused
        self._keep(visit, receipt, answer)
        return answer

    def amend(self, visit: Visit, unfinished: A, finished: A) -> A:
        """For an answer that was completed after its transaction. The first to complete it wins."""
        receipt = receipts.take(visit.db, self._scope, hashed(self.body), secrets.token_hex(16))
        kept = self._recalled(receipt, visit.mint) if receipt.answer else unfinished
        if isinstance(kept, self.answer_type) and kept != unfinished:
            return kept
        self._keep(visit, receipt, finished)
        return finished

    @property
    def _secret(self) -> str:
        return json.dumps([self.credential, self.route, self.key])

    @property
    def _scope(self) -> str:
        return hashed(f"scope {self._secret}")

    def _keep(self, visit: Visit, receipt: receipts.Receipt, answer: A) -> None:
        text = answer.model_dump_json()
        for number, secret in enumerate(visit.mint.made):
            text = text.replace(secret, f"{receipt.nonce}:{number};")
        receipts.fill(visit.db, self._scope, text, visit.about)

    def _recalled(self, receipt: receipts.Receipt, mint: Mint) -> A | Conflict | Invalid:
        assert receipt.answer
        if receipt.answer.startswith("["):
            kind, code, message = json.loads(receipt.answer)
            return Conflict(code, message) if kind == "Conflict" else Invalid(code, message)
        text = re.sub(rf"{receipt.nonce}:(\d+);", lambda mark: mint.nth(int(mark[1])), receipt.answer)
        return self.answer_type.model_validate_json(text)
