# The default != follows a later ==.
# rules: dispatch.implicit-calls
class Box
end

def differ
  Box.new != Box.new
end

p differ, differ
class Box
  def ==(_)
    true
  end
end

p differ
