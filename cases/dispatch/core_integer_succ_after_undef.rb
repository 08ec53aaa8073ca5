# A warm call of Integer#succ sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.succ
rescue NoMethodError
  :undefined
end

site(6)
before = site(6)

class Integer
  alias_method :saved, :succ
  undef_method :succ
end

during = site(6)

class Integer
  alias_method :succ, :saved
end

p before, during, site(6)
