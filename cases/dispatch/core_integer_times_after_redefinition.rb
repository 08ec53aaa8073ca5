# A warm call of Integer#* sees a redefinition, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a * b
end

site(6, 3)
before = site(6, 3)

class Integer
  alias_method :saved, :*

  def *(*)
    :replaced
  end
end

during = site(6, 3)

class Integer
  alias_method :*, :saved
end

p before, during, site(6, 3)
