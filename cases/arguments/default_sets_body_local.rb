# A variable assigned in a default tells the body that the argument was omitted.
# rules: arguments.defaults
def take(value = (omitted = true; nil)) = [value, omitted]
p take, take(nil)
