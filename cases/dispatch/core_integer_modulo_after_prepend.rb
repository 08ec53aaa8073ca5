# A warm call of Integer#% sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a % b
end

site(7, 3)
before = site(7, 3)

module Front
  def %(*)
    :prepended
  end
end

Integer.prepend(Front)

during = site(7, 3)

Front.remove_method(:%)

p before, during, site(7, 3)
