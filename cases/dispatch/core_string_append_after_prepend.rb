# A warm call of String#<< sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a.dup << b
end

site("a", "b")
before = site("a", "b")

module Front
  def <<(*)
    :prepended
  end
end

String.prepend(Front)

during = site("a", "b")

Front.remove_method(:<<)

p before, during, site("a", "b")
