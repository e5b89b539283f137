"""A tiny data folder and tiny pretrained models, made from the project's written threads."""

import gzip
import json
import random
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

import spacy
import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.hints.wording import Wording
from cqa_plugin.analysis.text.markdown import to_html
from cqa_plugin.analysis.text.markup import parse
from cqa_plugin.archives import read_threads
from training import corpus, lexicon, risk, teacher, written
from training.encoders.distil import PLANS

FORUMS = {"en": (*risk.REFERENCE_FORUMS, "redash"), "zh": ("zh-v2ex", "zh-muchong")}
THREADS_A_FORUM = {"en": 45, "zh": 90}


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode()) if path.suffix == ".gz" else text.encode())


def _write_records(path: Path, records) -> None:
    _write(path, "".join(json.dumps(record) + "\n" for record in records))


def _record(thread, number):
    asked = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=3 * number)
    replies = [
        {"id": r.id, "body": to_html(r.body), "author": r.author, "kind": r.kind, "created": asked.isoformat()}
        for r in thread.replies
    ]
    fields = {"id": str(number), "title": thread.title, "body": to_html(thread.body), "author": thread.author}
    return fields | {"created": asked.isoformat(), "answers": replies if number % 3 else []}


def _titles(threads):
    types = zip(threads, cycle(labels.LEVEL2), cycle(labels.ANSWER_TYPES), cycle([True, False, False]))
    return [
        {
            "title": thread.title,
            "level1": level1,
            "level2": [level1],
            "level3": ["specific"],
            "answer_type": answer_type,
        }
        | {"vague": flag, "multiple": flag}
        for thread, level1, answer_type, flag in types
    ]


def write_data(data: Path) -> list[str]:
    """Gives the texts in it."""
    purposes, texts = {"train": [], "test": []}, []
    for language, names in FORUMS.items():
        threads = [row.thread for row in written.read(f"{language}-train-*.txt")]
        random.Random(0).shuffle(threads)
        tests, spare, size = threads[:30], threads[30:], THREADS_A_FORUM[language]
        for place, name in enumerate(names):
            own = spare[place * size : (place + 1) * size]
            records = list(map(_record, own, range(size)))
            _write_records(data / f"forums/{name}.jsonl.gz", records)
            for number, (thread, record) in enumerate(zip(own, records, strict=True)):
                truth = {"purpose": thread.purpose, "state": thread.state, "solution": thread.solution, "asked": []}
                if record["answers"]:
                    row = {"site": name, "id": record["id"], "replies": len(thread.replies), **truth}
                    purposes["train" if number % 5 else "test"].append(row)
        for split, chosen in (("train", spare[-90:]), ("test", tests)):
            _write_records(data / f"replies/{language}-{split}.jsonl.gz", map(_record, chosen, range(len(chosen))))
            _write_records(data / f"intent/{language}-{split}.jsonl", _titles(chosen))
        _write(data / f"titles/{language}.txt.gz", "".join(f"{thread.title}\n" for thread in spare[:40]))
        texts += [post.body for thread in threads for post in (thread, *thread.replies)]
        _write_public(data, language, spare[:30])
    for split, rows in purposes.items():
        _write_records(data / f"threads/{split}.jsonl", rows)
    return texts


def _write_public(data: Path, language: str, threads) -> None:
    posts = [{"body": reply.body, "spam": reply.kind == "spam"} for thread in threads for reply in thread.replies]
    for name in ("en-youtube", "en-reddit-ads") if language == "en" else ("zh-sms",):
        _write_records(data / f"public/spam/{name}.jsonl.gz", posts)
    if language == "zh":
        return
    issues = [{"project": "a", "label": "feature" if t.purpose == "idea" else "bug", **_record(t, 0)} for t in threads]
    for split in ("train", "test"):
        _write_records(data / f"public/nlbse/{split}.jsonl.gz", issues)
        _write(data / f"public/nf-cats/{split}.csv", "question,category\nWhy is the sea salty?,REASON\n")
    for part, split in enumerate(("train", "dev", "2016")):
        records = [_record(thread, number) for number, thread in enumerate(threads) if number // 10 == part]
        _write_records(data / f"forums/semeval-{split}.jsonl.gz", records)
    _write_records(data / "public/follow-ups/en-github-asked.jsonl.gz", [])
    _write(data / "public/mqr/dev.tsv", "ill formed\nhow fix tyre\n")
    for name in ("train_5500", "TREC_10"):
        _write(data / f"public/trec/{name}.label", "LOC:city Where is the longest bridge ?\n")


def write_pretrained(folder: Path, texts: list[str]) -> None:
    """One untrained transformer stands in for them all."""
    pieces = Tokenizer(models.Unigram())
    pieces.pre_tokenizer = pre_tokenizers.Metaspace()
    special = ["<s>", "<pad>", "</s>", "<unk>"]
    pieces.train_from_iterator(
        texts, trainers.UnigramTrainer(vocab_size=6_000, special_tokens=special, unk_token="<unk>")
    )
    pieces.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    torch.manual_seed(0)
    sizes = {"hidden_size": 192, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=pieces.get_vocab_size(), **sizes)).save_pretrained(folder / "tiny")
    PreTrainedTokenizerFast(tokenizer_object=pieces, pad_token="<pad>").save_pretrained(folder / "tiny")
    names = {name for plan in PLANS.values() for name in (plan.teacher, plan.searcher, plan.student)}
    for name in {*names, *teacher.TEACHERS.values(), lexicon.ENGLISH_WORD_LIST}:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).symlink_to(folder / "tiny")
    spacy.blank("en").to_disk(folder / "en_core_web_sm")


def _label_hints(folder: Path, data: Path) -> None:
    drafts, offers = [], []
    for site in ("redash", "zh-v2ex"):
        for number, thread in enumerate(islice(read_threads(data / f"forums/{site}.jsonl.gz"), 40)):
            sentences = Wording.of(parse(thread.body, "html").marked).sentences
            grades = (f"{corpus.digest(each.written.rstrip('.。'))[:4]}={number % 3}" for each in sentences)
            drafts.append(f"{site}\t{thread.id}\t{('f00', 'f33V')[number % 2]}\n")
            offers.append(f"{site}\t{thread.id}\t{' '.join(grades)}\n")
    for name, rows in (("drafts", drafts), ("offers", offers), ("pictures", [])):
        (folder / f"{name}.tsv").write_text("".join(rows))
    for path in (folder / "written-drafts.tsv", folder / "written-pictures.tsv"):
        path.write_text("".join(path.read_text("utf-8").splitlines(keepends=True)[::8]), "utf-8")


def shorten_labels(folder: Path, data: Path) -> None:
    """Those that name threads of the real forums go, and a few of the written ones stay."""
    for path in [*folder.glob("*.tsv"), *folder.glob("threads/*.jsonl"), folder / "hints/requests.tsv"]:
        path.write_text("")
    _label_hints(folder / "hints", data)
    for path in folder.glob("threads/*-endings.txt"):
        path.write_text("\n".join(path.read_text("utf-8").splitlines()[::8]), "utf-8")
    for path in [*folder.glob("written-*.txt"), *folder.glob("threads/*-t*.txt"), *folder.glob("threads/*-spam-*")]:
        count = 3 if "-train-" in path.name or "-spam-" in path.name else 15
        path.write_text("\n\n".join(path.read_text("utf-8").strip().split("\n\n")[:count]), "utf-8")
