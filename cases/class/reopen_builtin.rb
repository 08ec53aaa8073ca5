# A built-in class is reopened like any other.
# rules: class.reopen
class Integer < Numeric
  def double
    self * 2
  end
end

p 21.double
