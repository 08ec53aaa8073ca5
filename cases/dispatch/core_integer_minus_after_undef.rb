# A warm call of Integer#- sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a - b
rescue NoMethodError
  :undefined
end

site(6, 3)
before = site(6, 3)

class Integer
  alias_method :saved, :-
  undef_method :-
end

during = site(6, 3)

class Integer
  alias_method :-, :saved
end

p before, during, site(6, 3)
