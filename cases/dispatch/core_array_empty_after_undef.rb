# A warm call of Array#empty? sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.empty?
rescue NoMethodError
  :undefined
end

site([5, 6])
before = site([5, 6])

class Array
  alias_method :saved, :empty?
  undef_method :empty?
end

during = site([5, 6])

class Array
  alias_method :empty?, :saved
end

p before, during, site([5, 6])
