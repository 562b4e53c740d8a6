"""A pytest plugin that installs TEST_LANGUAGE, before any module with messages is imported."""

import os

from puzzles_gui.catalogues import use_language
from puzzles_gui.translation import install_catalogue
from tests.languages.pseudo import pseudo_catalogue

if (language := os.environ["TEST_LANGUAGE"]) == "pseudo":
    install_catalogue(language, pseudo_catalogue())
else:
    use_language(language)
