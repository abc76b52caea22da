"""The last layer of each of the judge's decisions."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from gm.models.encoders.runtime import Array


def logistic(name: str, rows: Sequence[tuple[Array, int]], freedom: float = 1) -> dict[str, Array]:
    """Each row is some figures and a label. There is a score for every label, even where there are only two."""
    inputs, labels = zip(*rows, strict=True)
    fitted = LogisticRegression(C=freedom, max_iter=2000).fit(np.stack(inputs), labels)
    parts = {"weight": fitted.coef_, "bias": fitted.intercept_}
    return {
        f"{name}.{part}": np.concatenate([0 * array] * (len(array) == 1) + [array]).astype(np.float32)
        for part, array in parts.items()
    }
