# A warm call of Integer#succ sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.succ
end

site(6)
before = site(6)

module Front
  def succ(*)
    :prepended
  end
end

Integer.prepend(Front)

during = site(6)

Front.remove_method(:succ)

p before, during, site(6)
