# A warm call of NilClass#nil? sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.nil?
rescue NoMethodError
  :undefined
end

site(nil)
before = site(nil)

class NilClass
  alias_method :saved, :nil?
  undef_method :nil?
end

during = site(nil)

class NilClass
  alias_method :nil?, :saved
end

p before, during, site(nil)
