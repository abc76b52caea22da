"""The two models that the judge reads with, and how much of each it needs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    folder: str
    repository: str
    revision: str
    embeddings: str
    # Most of each model is its vocabulary, commonest first. Rarer words are spelled out in the pieces that are kept.
    vocabulary: int
    # Of each file as we store it.
    sizes: tuple[int, int]
    hashes: tuple[str, str]


FILES = ("tokenizer.json", "model.safetensors")

SIMILARITY = Source(
    "similarity",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "embeddings.word_embeddings.weight",
    120_000,
    (9_081_518, 270_906_408),
    (
        "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "f6aef69caabb706f965de3f85ee77831690abb11ae4107cc9425420a6c19c2b8",
    ),
)
ENTAILMENT = Source(
    "entailment",
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    "deberta.embeddings.word_embeddings.weight",
    40_000,
    (8_656_624, 148_033_052),
    (
        "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
        "4b10c8a71974d86bb4ac2a3e1590b1736f84d738938c7b084301da18e366450e",
    ),
)
SOURCES = (SIMILARITY, ENTAILMENT)
DOWNLOAD_BYTES = sum(sum(source.sizes) for source in SOURCES)
DOWNLOAD_MB = round(DOWNLOAD_BYTES / 10**6)
