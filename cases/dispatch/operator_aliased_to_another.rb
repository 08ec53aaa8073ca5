# An operator that is made an alias of another core operator runs that one.
# rules: dispatch.operators dispatch.alias
def combine(left, right)
  left | right
end
p combine(6, 3)
class Integer
  alias | &
end
p combine(6, 3)
