# A warm call of String#<< sees a redefinition, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a, b)
  a.dup << b
end

site("a", "b")
before = site("a", "b")

class String
  alias_method :saved, :<<

  def <<(*)
    :replaced
  end
end

during = site("a", "b")

class String
  alias_method :<<, :saved
end

p before, during, site("a", "b")
