# A later keyword or double splat overrides an earlier one.
# rules: arguments.keywords
def take(a:) = a
other = { a: :splat }
p take(a: :literal, **other), take(**other, a: :literal)
