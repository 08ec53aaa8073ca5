# Assigning a parameter is local, and mutating its object is not.
# rules: arguments.positional
def change(list)
  list << 2
  list = :other
end
list = [1]
change(list)
p list
