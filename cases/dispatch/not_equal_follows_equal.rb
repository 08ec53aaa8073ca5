# A warm != on Strings follows a redefined ==.
# rules: dispatch.implicit-calls dispatch.operators
differ = ->(left, right) { left != right }
3.times { differ.call("a", "b") }
class String
  def ==(other)
    true
  end
end
p differ.call("a", "b")
