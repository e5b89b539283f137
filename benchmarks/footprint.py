"""A process's memory with both languages loaded, and what the app adds to `manage.py check`.

python -m benchmarks.footprint
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile

HEAVY = "rest_framework", "numpy", "spacy", "jieba", "sklearn"
SITE = """
import io
import sys
import django
from django.conf import settings
from django.core.management import call_command
from django.urls import include, path

apps = ["django.contrib.auth", "django.contrib.contenttypes", "tests.plainsite"]
ours = "with" in sys.argv
fields = {"body": "text", "author": "writer", "created": "written"}
models = {
    "QUESTIONS": {"model": "plainsite.Problem", "title": "headline", **fields},
    "ANSWERS": {"model": "plainsite.Remedy", "question": "problem", **fields},
}
settings.configure(
    INSTALLED_APPS=apps + ["cqa_plugin"] * ours,
    ROOT_URLCONF=__name__,
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}},
    DEFAULT_AUTO_FIELD="django.db.models.BigAutoField",
    CQA_PLUGIN=models,
)
django.setup()
urlpatterns = [path("cqa/", include("cqa_plugin.urls"))] if ours else []
"""
CHECK = f"""
call_command("check", stdout=io.StringIO())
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


def main() -> None:
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed package has its bytecode compiled. The first run does that.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode
        heavy = run(CHECK, "with")[1] or "none"
        pairs = [(run(CHECK, "with")[0] * 1000, run(CHECK, "without")[0] * 1000) for _ in range(11)]
        added, bare = map(statistics.median, zip(*((ours - bare, bare) for ours, bare in pairs), strict=True))
        print(f"Added to a check of {bare:.0f} ms: {added:.0f} ms")
        print(f"Heavy imports in a check: {heavy}")
        run(LOAD, "with")
        print(f"Peak memory with both languages loaded: {run(LOAD, 'with')[1]} MB")


if __name__ == "__main__":
    main()
