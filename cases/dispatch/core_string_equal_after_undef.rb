# A warm call of String#== sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a == b
rescue NoMethodError
  :undefined
end

site("a", "b")
before = site("a", "b")

class String
  alias_method :saved, :==
  undef_method :==
end

during = site("a", "b")

class String
  alias_method :==, :saved
end

p before, during, site("a", "b")
