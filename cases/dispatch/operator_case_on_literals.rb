# A case over literals calls a redefined ===.
# rules: dispatch.operators
def kind(value)
  case value
  when 1 then :one
  when 2 then :two
  else :other
  end
end

p kind(2), kind(2)
class Integer
  def ===(_)
    true
  end
end

p kind(2)
