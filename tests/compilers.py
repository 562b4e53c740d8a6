"""Runs source text in each language that the listings are written in."""

import subprocess
import sys

from puzzles_gui.checker.languages.table import JAVA, PYTHON
from tests.needs import need


def source_of(listing):
    return "\n".join(line.code for line in listing)


def run_program(language, source, stdin, folder):
    """The lines that the program prints."""
    if language is PYTHON:
        command = [sys.executable, "-c", source]
    elif language is JAVA:
        need("javac", "java")
        (folder / "Main.java").write_text(source)
        command = ["java", folder / "Main.java"]
    else:
        need("g++")
        (folder / "main.cpp").write_text(source)
        # -ftrapv turns a signed overflow, which is undefined, into a crash.
        build = ["g++", "-std=c++17", "-Wall", "-Werror", "-ftrapv", "-o", folder / "main"]
        subprocess.run([*build, folder / "main.cpp"], check=True)
        command = [folder / "main"]
    return subprocess.check_output(command, input=stdin, text=True, timeout=60).splitlines()
