# A keyword without a value passes the variable or method of that name.
# rules: arguments.keywords
def take(a:, b:) = [a, b]
def b = :method
a = :local
p take(a:, b:)
