# A warm call of Array#empty? sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.empty?
end

site([5, 6])
before = site([5, 6])

module Front
  def empty?(*)
    :prepended
  end
end

Array.prepend(Front)

during = site([5, 6])

Front.remove_method(:empty?)

p before, during, site([5, 6])
