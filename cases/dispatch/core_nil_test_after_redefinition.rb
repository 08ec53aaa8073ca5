# A warm call of NilClass#nil? sees a redefinition, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.nil?
end

site(nil)
before = site(nil)

class NilClass
  alias_method :saved, :nil?

  def nil?(*)
    :replaced
  end
end

during = site(nil)

class NilClass
  alias_method :nil?, :saved
end

p before, during, site(nil)
