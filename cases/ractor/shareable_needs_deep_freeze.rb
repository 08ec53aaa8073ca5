# A frozen container is shareable only if its contents are.
# rules: ractor.shareable
# requires: Ractor
p [1, :a, nil, String, Ractor.current, "a".freeze, [1].freeze].map { |value| Ractor.shareable?(value) }
p ["a".dup, [1], ["a".dup].freeze, Object.new].map { |value| Ractor.shareable?(value) }
