# A warm Integer#times site runs its replacement.
# rules: dispatch.operators
def repeat
  2.times { |n| p n }
end

repeat
class Integer
  def times
    yield(:replaced)
  end
end

repeat
