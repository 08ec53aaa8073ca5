# A missing base may be supplied by const_missing.
# rules: class.base-type
module Home
end

def Object.const_missing(_)
  Home
end

class Absent::Box
end

p Home.constants
