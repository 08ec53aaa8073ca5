# Redefining Integer#* leaves Float#* and Integer#+ alone.
# rules: dispatch.operators
class Integer
  def *(_)
    :replaced
  end
end

p 2 * 3, 2.0 * 3, 2 + 3
