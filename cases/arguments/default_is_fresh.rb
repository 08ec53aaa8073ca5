# Each call gets its own default object, and nil does not trigger it.
# rules: arguments.defaults
def take(list = []) = list && list << 1
p take, take, take(nil)
