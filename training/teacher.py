"""Fine-tunes a pretrained encoder on labelled titles or replies, so that it can label many more for a student."""

import random
from collections.abc import Callable, Sequence

import numpy as np
import torch
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEACHERS = {"en": "intfloat/e5-small-v2", "zh": MULTILINGUAL}
MOST_TOKENS = 40
FROZEN_LAYERS = 3
Pieces = list[list[int]]
Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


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

    def pieces(self, texts: Sequence[str], most: int = MOST_TOKENS) -> Pieces:
        return self.tokenizer(list(texts), truncation=True, max_length=most)["input_ids"]

    def forward(self, pieces: Pieces) -> torch.Tensor:
        padding = self.tokenizer.pad_token_id
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in pieces], True, padding)
        mask = ids != padding
        with torch.autocast("cpu", torch.bfloat16):
            states = self.body(input_ids=ids, attention_mask=mask).last_hidden_state
        return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    @torch.inference_mode()
    def encode(self, pieces: Pieces) -> np.ndarray:
        self.eval()
        vectors = np.zeros((len(pieces), self.body.config.hidden_size), dtype=np.float32)
        for rows in batches_by_length(list(map(len, pieces)), 128):
            vectors[rows] = self([pieces[row] for row in rows]).numpy()
        return vectors


class Teacher(torch.nn.Module):
    """`context` has a row of further measures for each text, and may have no column."""

    def __init__(self, language: str, outputs: int, context_width: int = 0) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.encoder = Encoder(TEACHERS[language])
        self.head = torch.nn.Linear(self.encoder.body.config.hidden_size + context_width, outputs)

    def fit(self, pieces: Pieces, context: np.ndarray, targets: np.ndarray, loss: Loss, epochs: int) -> None:
        shuffler, lengths = random.Random(0), list(map(len, pieces))
        steps = [batch for _ in range(epochs) for batch in batches_by_length(lengths, 48, shuffler)]
        tuned = [parameter for parameter in self.encoder.parameters() if parameter.requires_grad]
        groups = [{"params": tuned}, {"params": self.head.parameters()}]
        optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, [1.6e-4, 3e-3], len(steps), pct_start=0.08, anneal_strategy="linear", cycle_momentum=False
        )
        for batch in tqdm(steps, "teacher", mininterval=30):
            seen = torch.cat([self.encoder([pieces[row] for row in batch]), torch.tensor(context[batch])], dim=1)
            optimiser.zero_grad()
            loss(self.head(seen), torch.tensor(targets[batch])).backward()
            optimiser.step()
            schedule.step()

    @torch.inference_mode()
    def logits(self, pieces: Pieces, context: np.ndarray) -> torch.Tensor:
        return self.head(torch.tensor(np.hstack([self.encoder.encode(pieces), context])))
