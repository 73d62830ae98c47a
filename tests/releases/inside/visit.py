"""visit.py VISITORS: makes each visitor's requests, and prints the figures in the replies."""

import html
import json
import re
import sys
from pathlib import Path

from django.test import Client

from wordlesite.serving.scheduler import chores

# A row of a table or of a ranked list, or a term with its value.
ROW = re.compile(r'<tr\b.*?</tr>|<li\b[^>]*>\s*<span class="rank".*?</li>|<dt\b.*?</dd>', re.DOTALL)
# "3 days ago" is told by the real clock.
TAG_OR_AGE = re.compile(r"<[^>]*>|(\d+\s\w+,\s)?\d+\s\w+\s(ago|from now)")


def figures_in(response):
    figures = {"status": response.status_code, "location": response.get("Location")}
    kind = response["Content-Type"].partition(";")[0]
    if response.status_code != 200:
        return figures
    text = response.getvalue().decode()
    if kind == "application/json":
        return figures | {"json": json.loads(text)}
    if kind != "text/html":
        return figures | {"text": text}
    rows = (html.unescape(TAG_OR_AGE.sub(" ", row)) for row in ROW.findall(text))
    return figures | {"page rows": [" ".join(row.split()) for row in rows if re.search(r"\d", row)]}


def browser_of(visitor):
    client = Client(SERVER_NAME="localhost", headers=visitor.get("headers"))
    client.cookies.load(visitor.get("cookies", {}))
    return client


def read(visitors):
    return {
        f"{name}: {path}": figures_in(browser_of(visitor).get(path))
        for name, visitor in visitors.items()
        for path in visitor["reads"]
    }


def write(visitors):
    return {
        f"{name}: {path}": figures_in(browser_of(visitor).post(path, fields))
        for name, visitor in visitors.items()
        for path, fields in visitor.get("writes", {}).items()
    }


def main():
    visitors = json.loads(Path(sys.argv[1]).read_text())
    at_once = read(visitors)
    for chore in chores():
        chore.do()
    print(json.dumps({"at once": at_once, "later": read(visitors), "writes": write(visitors)}))


if __name__ == "__main__":
    main()
