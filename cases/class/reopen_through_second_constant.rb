# Reopening goes by the constant's value, whatever its name.
# rules: class.reopen class.naming
class Box
end

Crate = Box
class Crate
  p self, Module.nesting
end
