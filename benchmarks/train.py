"""`cqa_train` on PostgreSQL with over 100,000 threads: `python -m benchmarks.train [POSTS]`."""

import sys
import tempfile
from pathlib import Path

from tests.services.servers import postgres

from .backfill import timed
from .unscored_forum import unscored_forum

# These forums kept no accepted answers, and without some there would be no quality to learn. Only the cost is of use.
_GRADES = """
UPDATE cqa_demo_question question
SET accepted_answer_id = (SELECT min(id) FROM cqa_demo_answer WHERE question_id = question.id) WHERE mod(id, 2) = 0;
UPDATE cqa_demo_answer SET votes = -1 WHERE mod(id, 10) = 0;
"""


def main(posts: int = 1_000_000) -> None:
    with tempfile.TemporaryDirectory() as folder, postgres() as database:
        forum = unscored_forum(Path(folder, "forum"), database, None, posts)
        forum.sql(_GRADES)
        seconds, peak, output = timed(forum, "cqa_train")
        assert "Too little data" not in output, output
        ((threads,),) = forum.sql("SELECT count(*) FROM cqa_demo_question")
        print(f"{threads:,} threads: {seconds:.0f} s and {peak} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
