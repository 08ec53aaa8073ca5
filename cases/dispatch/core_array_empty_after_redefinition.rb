# A warm call of Array#empty? sees a redefinition, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.empty?
end

site([5, 6])
before = site([5, 6])

class Array
  alias_method :saved, :empty?

  def empty?(*)
    :replaced
  end
end

during = site([5, 6])

class Array
  alias_method :empty?, :saved
end

p before, during, site([5, 6])
