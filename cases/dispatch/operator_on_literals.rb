# Arithmetic on literals is not folded past a redefinition.
# rules: dispatch.operators
def area
  6 * 7
end

before = area
class Integer
  alias saved *
  def *(_)
    :replaced
  end
end

after = area
class Integer
  alias * saved
end

p before, after, area
