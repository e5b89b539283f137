import json
import sys
from pathlib import Path

from cqa_plugin.analysis.blas import one_thread
from cqa_plugin.analysis.forum import score_forum
from cqa_plugin.analysis.hints import HintRules
from cqa_plugin.analysis.similar.replay import offers
from cqa_plugin.archives import read_threads

from .errors import CommandError
from .scoring import load_analyzer, progress_bar


@one_thread()
def run(file: Path | None, models: Path | None, related: bool) -> None:
    if file is None and sys.stdin.isatty():
        raise CommandError("name a file of threads, or pipe one in. `cqa analyze --help` shows the format.")
    threads, analyzer = read_threads(file), load_analyzer(models)
    with score_forum(threads, analyzer, hints=HintRules(), progress=progress_bar, with_lives=related) as forum:
        offered = offers(forum.lives)
        for place, (thread, result) in enumerate(forum):
            line = result.as_json(forum.threshold, forum.mixes.get(thread.category))
            print(json.dumps(line | offered[place] if related else line, ensure_ascii=False))
