# A warm call of Float#* sees a redefinition, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a * b
end

site(1.5, 3.0)
before = site(1.5, 3.0)

class Float
  alias_method :saved, :*

  def *(*)
    :replaced
  end
end

during = site(1.5, 3.0)

class Float
  alias_method :*, :saved
end

p before, during, site(1.5, 3.0)
