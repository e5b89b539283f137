"""Quality on the test replies, on SemEval after `cqa train`, and on Stack Exchange's accepted answers."""

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.evaluation import evaluate_threads
from cqa_plugin.analysis.evaluation.bootstrap import Figure
from cqa_plugin.analysis.forum import score_forum
from cqa_plugin.analysis.learning import learn
from cqa_plugin.analysis.results import is_low_quality

from .. import corpus
from .section import Section, count_of

MEASURES = {
    "low_quality_precision": "`low_quality`: precision",
    "low_quality_recall": "`low_quality`: recall",
    "low_quality_at_5_percent_precision": "Where 5% are non-answers: precision",
    "low_quality_at_5_percent_recall": "Where 5% are non-answers: recall",
    "kind_macro_f1": "Kind, macro F1",
    "ece": "Calibration error of `quality`",
}


def _figures(threads, analyzer: Analyzer) -> dict[str, Figure]:
    return evaluate_threads(threads, analyzer)["quality"]["all"].figures


def _semeval(analyzer: Analyzer) -> dict[str, Figure]:
    threads = corpus.threads("forums/semeval-train") + corpus.threads("forums/semeval-dev")
    learned = learn(lambda: threads, analyzer.models)
    return _figures(corpus.threads("forums/semeval-2016"), Analyzer(learned.models or analyzer.models))


def _accepted_flags(analyzer: Analyzer) -> list[bool]:
    flags = []
    for name in (name for name in corpus.forum_names() if name.startswith("se-")):
        with score_forum(corpus.measured(name)[-500:], analyzer) as forum:
            pairs = [pair for thread, result in forum for pair in zip(thread.replies, result.replies, strict=True)]
            flags += [
                is_low_quality(own.non_answer, forum.threshold, own.spam) for reply, own in pairs if reply.accepted
            ]
    return flags


def measure(analyzer: Analyzer) -> Section:
    english, chinese = (_figures(corpus.labelled_threads(language, "test"), analyzer) for language in corpus.LANGUAGES)
    return Section(
        {
            **{name: [english.get(key), chinese.get(key)] for key, name in MEASURES.items()},
            "Accepted answers of Stack Exchange flagged": [count_of(_accepted_flags(analyzer)), None],
        },
        {
            "en_non_answer_auc": ("Non-answers, AUC, English", english["non_answer_auc"].value),
            "zh_non_answer_auc": ("Non-answers, AUC, Chinese", chinese["non_answer_auc"].value),
            "semeval_map": ("MAP on SemEval-2016, after `cqa train`", _semeval(analyzer)["map"].value),
        },
    )
