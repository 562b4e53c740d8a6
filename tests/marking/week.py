"""The class that most tests of the window mark. Every name here is made up."""

from tests.coder import SEARCH, STOPS_EARLY
from tests.marking.zips import zipped

CODES = {
    "Firstling": SEARCH,
    "Secondling": STOPS_EARLY,
    "Thirdling": STOPS_EARLY + "\nunused = 'longer than the other one'\n",
    "Fourthling": SEARCH.replace("left = m + 1", "left = m"),
}


def download(codes):
    """A student whose code is None has submitted nothing."""
    files = {
        f"{name}_{id}_assignsubmission_file/{name}.py": f"# By {name}\n{code}print('{name}')\n"
        for id, (name, code) in enumerate(codes.items(), 101)
        if code
    }
    return zipped(files | {"Firstling_101_assignsubmission_file/notes.pdf": "%PDF"})
