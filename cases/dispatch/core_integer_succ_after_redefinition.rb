# A warm call of Integer#succ sees a redefinition, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.succ
end

site(6)
before = site(6)

class Integer
  alias_method :saved, :succ

  def succ(*)
    :replaced
  end
end

during = site(6)

class Integer
  alias_method :succ, :saved
end

p before, during, site(6)
