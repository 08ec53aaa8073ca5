# The base's value is kept even if the superclass expression reassigns its variable.
# rules: class.evaluation-order
module First
end

module Second
end

home = First
class home::Box < (home = Second; Object)
end

p First.constants, Second.constants
