from solver.trees import Tree, walk


def first_candidate(history, candidates):
    return candidates[0]


def test_long_games_count_in_the_histogram():
    assert Tree.of(walk(first_candidate)).histogram == (1, 56, 407, 861, 722, 210, 44, 13, 1)


def test_the_walk_asks_once_for_each_history():
    asked = []

    def strategy(history, candidates):
        asked.append(history)
        return candidates[0]

    list(walk(strategy))
    assert len(asked) == len(set(asked)) == 2315


def test_a_tree_survives_its_text_form():
    tree = Tree.of(walk(first_candidate, ["scare", "snare", "spare"]))
    assert tree.to_text() == "scare\nscare,snare\nscare,snare,spare\n"
    assert Tree.from_text(tree.to_text()) == tree


def test_a_probe_that_drops_a_green_breaks_hard_mode():
    assert Tree.of(walk(first_candidate)).obeys_hard_mode()
    assert not Tree.of([("share", "scent", "snare")]).obeys_hard_mode()
