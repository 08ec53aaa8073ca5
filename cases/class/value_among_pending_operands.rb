# A definition in the middle of an expression leaves the other operands intact.
# rules: class.body-value
p [1, (class Box; x = 10; x + 10; end), 3, (module Tool; 4; end)]
