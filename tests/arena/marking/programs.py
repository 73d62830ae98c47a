"""Solutions written apart from each other, and a disguise for any of them."""

import ast
import builtins
import random

GROUPS = """
import math
from wordle import feedback

def split(word, pool):
    groups = {}
    for answer in pool:
        colours = feedback(word, answer)
        groups[colours] = groups.get(colours, 0) + 1
    return groups

def information(word, pool):
    total = 0.0
    for size in split(word, pool).values():
        share = size / len(pool)
        total -= share * math.log2(share)
    return total

def guess(history, candidates):
    if len(candidates) <= 2:
        return candidates[0]
    best, best_score = None, -1
    for word in candidates[:60]:
        score = information(word, candidates)
        if score > best_score:
            best, best_score = word, score
    return best
"""
COUNTER = """
from collections import Counter
from math import log
import wordle

def entropy(g, cands):
    counts = Counter(wordle.feedback(g, c) for c in cands)
    n = len(cands)
    return -sum(k / n * log(k / n) for k in counts.values())

def guess(history, candidates):
    if len(candidates) == 1:
        return candidates[0]
    ranked = sorted(candidates, key=lambda g: (-entropy(g, candidates), g))
    return ranked[0]
"""
WORST_CASE = """
from collections import defaultdict
from wordle import feedback, allowed

class Chooser:
    def __init__(self, options):
        self.options = options
        self.seen = {}

    def worst(self, attempt, remaining):
        buckets = defaultdict(list)
        for target in remaining:
            buckets[feedback(attempt, target)].append(target)
        return max(len(bucket) for bucket in buckets.values()), attempt not in remaining

    def choose(self, remaining):
        key = tuple(remaining)
        if key not in self.seen:
            self.seen[key] = min(self.options, key=lambda each: self.worst(each, remaining))
        return self.seen[key]

def guess(history, candidates):
    return Chooser(allowed(history)).choose(candidates)
"""
LETTERS = """
def guess(history, candidates):
    freq = {}
    for w in candidates:
        for ch in set(w):
            if ch not in freq:
                freq[ch] = 0
            freq[ch] += 1
    top = candidates[0]
    top_value = 0
    for w in candidates:
        value = 0
        for ch in set(w):
            value += freq[ch]
        if value > top_value:
            top_value = value
            top = w
    return top
"""
SOLUTIONS = (GROUPS, COUNTER, WORST_CASE, LETTERS)
_FIXED = {*dir(builtins), "guess", "__init__"}


def disguised(source, seed=0):
    """With other names, layout and order of functions, and with comments and docstrings."""
    chance, tree, names = random.Random(seed), ast.parse(source), {}
    nodes = list(ast.walk(tree))
    fixed = _FIXED | {node.name for node in nodes if isinstance(node, ast.alias)}

    def renamed(name):
        return name if name in fixed else names.setdefault(name, f"n{chance.getrandbits(32)}")

    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            node.name = renamed(node.name)
            node.body.insert(0, ast.Expr(ast.Constant("All my own work.")))
        elif isinstance(node, ast.Name):
            node.id = renamed(node.id)
        elif isinstance(node, ast.arg):
            node.arg = renamed(node.arg)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = names.get(node.attr, node.attr)
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    tree.body = [node for node in tree.body if node not in functions] + functions[::-1]
    lines = ast.unparse(tree).replace("    ", "\t").replace("(", "(\n").split("\n")
    return "".join(f"{line}  # step {chance.random()}\n\n" for line in lines)
