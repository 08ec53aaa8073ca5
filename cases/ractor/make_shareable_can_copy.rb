# With copy: true the original stays mutable.
# rules: ractor.shareable
# requires: Ractor
original = ["a".dup]
copy = Ractor.make_shareable(original, copy: true)
p Ractor.shareable?(copy), original.frozen?, original[0].frozen?
