# A warm call of Array#length sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.length
end

site([5, 6])
before = site([5, 6])

module Front
  def length(*)
    :prepended
  end
end

Array.prepend(Front)

during = site([5, 6])

Front.remove_method(:length)

p before, during, site([5, 6])
