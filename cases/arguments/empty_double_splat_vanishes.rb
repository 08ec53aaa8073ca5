# An empty double splat passes no Hash, and does not turn the last argument into keywords.
# rules: arguments.keywords-are-not-hashes
def count(*all) = all.size
def split(*all, **keywords) = [all.size, keywords.size]
empty = {}
p count(**empty), count(empty), split({ a: 1 }, **empty)
