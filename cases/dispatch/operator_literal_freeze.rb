# Freeze on a string literal calls a redefined freeze.
# rules: dispatch.operators
def text
  "a".freeze
end

p text, text
class String
  def freeze
    :replaced
  end
end

p text
