"""Fine-tunes a pretrained encoder on the labelled titles, and has it label many more for the student."""

import random
import time
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from . import corpus, intent_targets

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEACHERS = {"en": "intfloat/e5-small-v2", "zh": MULTILINGUAL}
MOST_TOKENS = 40
EPOCHS = 3
FROZEN_LAYERS = 3


def batches_by_length(lengths: Sequence[int], size: int, shuffler: random.Random | None = None) -> list[list[int]]:
    """Row numbers in batches of like length, so that little time goes on padding."""
    jitter = shuffler.random if shuffler else float
    order = sorted(range(len(lengths)), key=lambda row: lengths[row] * (1 + 0.2 * jitter()) + jitter())
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    if shuffler:
        shuffler.shuffle(batches)
    return batches


class Encoder(torch.nn.Module):
    def __init__(self, name: str = MULTILINGUAL) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        # On a CPU, dropout masks and fused attention each cost more than the matrix products do.
        self.body = AutoModel.from_pretrained(
            name, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0, attn_implementation="eager"
        )
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        return self.tokenizer(list(texts), truncation=True, max_length=MOST_TOKENS)["input_ids"]

    def forward(self, pieces: list[list[int]]) -> torch.Tensor:
        padding = self.tokenizer.pad_token_id
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in pieces], True, padding)
        mask = ids != padding
        with torch.autocast("cpu", torch.bfloat16):
            states = self.body(input_ids=ids, attention_mask=mask).last_hidden_state
        return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    @torch.inference_mode()
    def encode(self, texts: Sequence[str]) -> np.ndarray:
        self.eval()
        pieces = self.pieces(texts)
        vectors = np.zeros((len(texts), self.body.config.hidden_size), dtype=np.float32)
        for rows in batches_by_length(list(map(len, pieces)), 128):
            vectors[rows] = self([pieces[row] for row in rows]).numpy()
        return vectors


def _steps(lengths: list[int]) -> Iterator[list[int]]:
    shuffler = random.Random(0)
    for _ in range(EPOCHS):
        yield from batches_by_length(lengths, 48, shuffler)


def fine_tune(language: str) -> tuple[Encoder, torch.nn.Linear]:
    torch.manual_seed(0)
    rows = corpus.labelled_titles(language, "train")
    encoder = Encoder(TEACHERS[language])
    head = torch.nn.Linear(encoder.body.config.hidden_size, intent_targets.WIDTH)
    pieces, targets = encoder.pieces([row.title for row in rows]), torch.tensor(intent_targets.encode(rows))
    steps = list(_steps(list(map(len, pieces))))
    groups = [{"params": [p for p in encoder.parameters() if p.requires_grad]}, {"params": head.parameters()}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [1.6e-4, 3e-3], len(steps), pct_start=0.08, anneal_strategy="linear", cycle_momentum=False
    )
    started = time.monotonic()
    for number, batch in enumerate(steps):
        loss = intent_targets.loss(head(encoder([pieces[row] for row in batch])), targets[batch])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if number % 100 == 0:
            print(f"teacher: step {number}/{len(steps)}, {time.monotonic() - started:.0f} s, loss {loss.item():.2f}")
    return encoder, head
