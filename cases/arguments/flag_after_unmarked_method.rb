# A flagged Hash is splatted into a method that is not marked.
# rules: arguments.ruby2-keywords
# requires: Module#ruby2_keywords
def unmarked(*all) = Hash.ruby2_keywords_hash?(all.last)
p unmarked(*[Hash.ruby2_keywords_hash({ k: 1 })])
