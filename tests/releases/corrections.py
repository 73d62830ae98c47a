"""What was changed on purpose since a release. Its kept files are never edited."""

import json


def _since_1_0_0(reads):
    # The review's bot did not know which turn it was.
    mine = reads["signed in: /me/"]["page rows"]
    mine[:] = [row for row in mine if not row.startswith(("Choice", "Luck"))]
    # An invitation is shown before signing in.
    [invitation] = [reply for request, reply in reads.items() if "/leagues/join/" in request]
    invitation.update(status=200, location=None)


def _since_1_1_0(reads):
    # A board's page left no gap after a tie, so it showed another rank than the entry's own page.
    board = reads["anonymous: /arena/golf/"]["page rows"]
    board[-1] = "3" + board[-1].removeprefix("2")


_CORRECTIONS = {"1.0.0": _since_1_0_0, "1.1.0": _since_1_1_0}


def corrected_figures(release):
    figures = json.loads(release.figures.read_text())
    if correct := _CORRECTIONS.get(release.version):
        correct(figures["reads"])
    return figures


def reads_after_the_chores(release):
    reads = corrected_figures(release)["reads"]
    if release.version == "1.1.0":
        # The scheduler now asks for the line to reach of an open contest that has members.
        reads["signed in: /api/v1/contests/3/standings/"]["json"]["optimum"] = "pending"
    return reads


# The second release changed the arguments of these, and only its form is kept. They are compiled
# kernels, the tables that are passed to those, and a tuple that no public function takes or gives.
CALLS_NOT_KEPT = {
    "1.0.0": {
        "arena.house_entries:HouseBot",
        "solver.entropy.lexicon:Lexicon",
        "solver.exact.bounds:Search",
        "solver.exact.bounds:floor_of",
        "solver.exact.choices:list_choices",
        "solver.exact.clashes:block_clashes",
        "solver.exact.clashes:fewest_clashes",
        "solver.exact.dominance:Dominance",
        "solver.exact.memo:key_of",
        "solver.exact.search:cost_of",
        "solver.exact.search:find_best_guesses",
    }
}
