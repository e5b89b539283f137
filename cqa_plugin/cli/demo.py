from pathlib import Path

from cqa_plugin.demo import launch


def run(port: int, data: Path | None, archive: Path | None) -> None:
    launch.run(port=port, data=data, archive=archive)
