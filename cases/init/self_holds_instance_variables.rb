# Top self starts with no instance variables and can take some.
# rules: init.top-self
p instance_variables, frozen?
@count = 1
p instance_variables, inspect
