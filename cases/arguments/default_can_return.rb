# A return in a default leaves the method.
# rules: arguments.defaults
def take(first = nil, second = first || (return :no_argument)) = [first, second]
p take, take(1)
