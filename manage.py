#!/usr/bin/env python
"""Runs Django's commands on the demo forum. Its data is in .demo/, as for `make demo`."""

import os
import sys
from pathlib import Path

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cqa_plugin.demo.settings")
    os.environ.setdefault("CQA_DEMO_DATA", str(Path(__file__).resolve().parent / ".demo"))
    execute_from_command_line(sys.argv)
