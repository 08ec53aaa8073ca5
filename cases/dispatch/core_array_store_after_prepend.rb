# A warm call of Array#[]= sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a[b] = 7
  a
end

site([5, 6], 1)
before = site([5, 6], 1)

module Front
  def []=(*)
    :prepended
  end
end

Array.prepend(Front)

during = site([5, 6], 1)

Front.remove_method(:[]=)

p before, during, site([5, 6], 1)
