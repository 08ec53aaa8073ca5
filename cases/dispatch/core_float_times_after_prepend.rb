# A warm call of Float#* sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a * b
end

site(1.5, 3.0)
before = site(1.5, 3.0)

module Front
  def *(*)
    :prepended
  end
end

Float.prepend(Front)

during = site(1.5, 3.0)

Front.remove_method(:*)

p before, during, site(1.5, 3.0)
