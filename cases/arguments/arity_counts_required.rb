# arity reflects optional arguments and required keywords.
# rules: arguments.reflection
p [-> {}, ->(a, b) {}, ->(a, b = 1) {}, ->(*a, b, c) {}].map(&:arity)
p [->(k:, l:) {}, ->(a, k: 1) {}, ->(a, k:) {}, ->(**k) {}].map(&:arity)
p [proc { |a = 1| }, proc { |a, b = 1| }, proc { |*a| }].map(&:arity)
