# A warm call of Array#[] sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a[b]
rescue NoMethodError
  :undefined
end

site([5, 6], 1)
before = site([5, 6], 1)

class Array
  alias_method :saved, :[]
  undef_method :[]
end

during = site([5, 6], 1)

class Array
  alias_method :[], :saved
end

p before, during, site([5, 6], 1)
