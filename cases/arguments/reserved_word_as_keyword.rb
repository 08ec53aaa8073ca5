# A keyword may be a reserved word, read through the binding.
# rules: arguments.keywords
# requires: Kernel#binding
def take(if:, class: :default) = [binding.local_variable_get(:if), binding.local_variable_get(:class)]
p take(if: 1)
