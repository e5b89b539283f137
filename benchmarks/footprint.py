"""A process's memory with both languages loaded, and what the app adds to `manage.py check`.

python -m benchmarks.footprint
"""

import resource
import statistics
import subprocess
import sys

HEAVY = "numpy", "spacy", "jieba", "sklearn"
SITE = """
import sys
import django
from django.conf import settings
from django.core.management import call_command
from django.urls import include, path

apps = ["django.contrib.auth", "django.contrib.contenttypes", "tests.plainsite"]
ours = "with" in sys.argv
models = {"QUESTIONS": {"model": "plainsite.Problem"}, "ANSWERS": {"model": "plainsite.Remedy"}}
settings.configure(INSTALLED_APPS=apps + ["cqa_plugin"] * ours, ROOT_URLCONF=__name__, CQA_PLUGIN=models)
django.setup()
urlpatterns = [path("cqa/", include("cqa_plugin.urls"))] if ours else []
"""
CHECK = f"""
django.core.checks.run_checks()
print(*(name for name in {HEAVY} if name in sys.modules))
"""
LOAD = """
from resource import RUSAGE_SELF, getrusage
from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.hints import HintRules
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.archives import read_threads
from pathlib import Path

analyzer = Analyzer(starter_models())
for thread in read_threads(Path("cqa_plugin/demo/seed.jsonl")):
    analyzer.analyze(thread, hints=HintRules())
print(getrusage(RUSAGE_SELF).ru_maxrss // 1024)
"""


def run(script: str, app: str) -> tuple[float, str]:
    """Processor seconds, and what it printed."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = subprocess.check_output([sys.executable, "-c", SITE + script, app], text=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, output.strip()


if __name__ == "__main__":
    added = statistics.median(run(CHECK, "with")[0] - run(CHECK, "without")[0] for _ in range(7))
    print(f"Added to a check: {added * 1000:.0f} ms; heavy imports: {run(CHECK, 'with')[1] or 'none'}")
    print(f"Peak memory with both languages loaded: {run(LOAD, 'with')[1]} MB")
