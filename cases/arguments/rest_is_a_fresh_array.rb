# Changing a rest parameter affects neither the caller's Array nor the next call.
# rules: arguments.positional
def grow(*rest) = rest << :added
list = [1].freeze
p grow(*list), list, grow, grow
