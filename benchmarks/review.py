"""How long the review queue's first page takes with 1,000,000 replies on PostgreSQL.

python -m benchmarks.review
"""

from .big_forum import big_forum, report

PAGES = {
    "Queue": "/cqa/review/",
    "Queue in the API": "/cqa/api/v1/review/",
    "One category": "/cqa/review/?category=3",
    "Spot check": "/cqa/review/?show=sample",
    "Log": "/cqa/review/log/",
    "Search": "/cqa/review/?search=printer+24999",
    "All history": "/cqa/review/?period=all",
}


def main() -> None:
    with big_forum() as client:
        for name, path in PAGES.items():
            report(client, name, path)


if __name__ == "__main__":
    main()
