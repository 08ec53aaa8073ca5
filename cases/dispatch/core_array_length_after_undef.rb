# A warm call of Array#length sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.length
rescue NoMethodError
  :undefined
end

site([5, 6])
before = site([5, 6])

class Array
  alias_method :saved, :length
  undef_method :length
end

during = site([5, 6])

class Array
  alias_method :length, :saved
end

p before, during, site([5, 6])
