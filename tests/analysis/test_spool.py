from cqa_plugin.analysis.spool import Spool


def test_readers_do_not_disturb_each_other_or_a_writer():
    items = ["a", "b" * 100_000, "c"]
    with Spool() as spool:
        spool.extend(items[:2])
        assert next(iter(spool)) == "a"
        spool.append(items[2])
        assert len(spool) == 3
        assert [(one, other) for one in spool for other in spool] == [(one, other) for one in items for other in items]
